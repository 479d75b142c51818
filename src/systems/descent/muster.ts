import type { Components } from '../../components';
import { detach, emit, sole, spawn, the, type World } from '../../components/world';
import { systemsIn } from '../../components/world/system';
import type { Ruleset } from '../../content/ruleset';
import type { ActionOf } from '../../core/actions';
import { ELEMENTS } from '../../core/elements';
import { at, best } from '../../core/lists';
import type { DescentSetup, HeroStats } from '../../core/modes';
import { heroParts, rollHero } from '../heroes';
import { runEntity, runOf, spawnRun } from '../run';
import { gainItem } from '../satchel';
import { dealWeaknesses } from '../weaknesses';
import { enrol, heroNameOf } from './party';

/* Before the first floor: a class, the wizards, and one of the rolled heroes. */

const system = systemsIn('descent/muster.ts');

type Candidate = Components['Candidates']['heroes'][number];

/** From so many rolls, heroes of three different shapes can be picked. */
const ROLLS = 9;

/** The weakest roll carries the best item. */
function unevenHeroes(ruleset: Ruleset, seed: string): Candidate[] {
  const { startingItems } = ruleset.descent;
  const heroes = startingItems.map((_, index) => rollHero(ruleset, seed, `candidate-${index}`));
  // Strength is used more often than agility, so it counts twice.
  const ranked = heroes.toSorted((a, b) => 2 * (b.strength - a.strength) + b.agility - a.agility);
  return heroes.map((hero) => ({ ...hero, item: at(startingItems, ranked.indexOf(hero)) }));
}

/** The one who leans most to strength, the most agile and the weakest, with health to even them out. */
function evenHeroes(
  ruleset: Ruleset,
  seed: string,
  { usual, rates }: Record<'usual' | 'rates', HeroStats>,
): Candidate[] {
  const { health } = ruleset.heroes;
  const rolls = Array.from({ length: ROLLS }, (_, index) =>
    rollHero(ruleset, seed, `candidate-${index}`),
  );
  const healthOf = ({ strength, agility }: HeroStats): number =>
    health +
    (usual.strength - strength) * rates.strength +
    (usual.agility - agility) * rates.agility;
  const shapes = [
    (it: HeroStats) => it.strength - it.agility,
    (it: HeroStats) => it.agility,
    healthOf,
  ];
  const heroes: Candidate[] = [];
  for (const shape of shapes) {
    const unlike = rolls.filter((it) =>
      heroes.every(({ strength, agility }) => strength !== it.strength || agility !== it.agility),
    );
    const hero = best(unlike, shape) ?? at(rolls, 0);
    heroes.push({ ...hero, health: healthOf(hero), item: at(ruleset.descent.startingItems, 0) });
  }
  return heroes;
}

export function rollCandidates(ruleset: Ruleset, seed: string): Candidate[] {
  const { evening } = ruleset.heroes;
  return evening ? evenHeroes(ruleset, seed, evening) : unevenHeroes(ruleset, seed);
}

export function createDescent(world: World, setup: DescentSetup): void {
  const { ruleset } = world;
  const { builds, startingRevives } = ruleset.descent;
  spawnRun(world, setup, {
    Weaknesses: dealWeaknesses(ruleset, setup.seed),
    Candidates: { heroes: rollCandidates(ruleset, setup.seed) },
    Revives: { count: startingRevives },
    Satchel: { gold: 0, hasKey: false, items: {} },
    Muster: builds && {
      class: setup.class ?? null,
      wizards: [...new Set(setup.wizards)].slice(0, builds.wizards),
    },
  });
}

export function candidatesOf(world: World): Candidate[] {
  return the(world, world.components.Candidates).heroes;
}

/** What is still to be chosen before the hero is. */
export function musterChoices(world: World): ActionOf<'pick-class' | 'pick-wizard'>[] {
  const { classes, descent } = world.ruleset;
  const muster = sole(world, world.components.Muster);
  if (muster?.class === null)
    return Object.keys(classes).map((id) => ({ type: 'pick-class', class: id }));
  if (!muster || muster.wizards.length >= (descent.builds?.wizards ?? 0)) return [];
  return ELEMENTS.filter((it) => !muster.wizards.includes(it)).map((wizard) => ({
    type: 'pick-wizard',
    wizard,
  }));
}

export const enlist = system(
  'enlist',
  (world, action: ActionOf<'pick-class' | 'pick-wizard'>): void => {
    const muster = the(world, world.components.Muster);
    if (action.type === 'pick-class') muster.class = action.class;
    else muster.wizards.push(action.wizard);
  },
);

export const pickHero = system('pickHero', (world, index: number): void => {
  const { ruleset } = world;
  const { Candidates, Muster } = world.components;
  const { item, health, ...hero } = at(candidatesOf(world), index);
  const { class: id, wizards = [ruleset.descent.firstWizard] } = sole(world, Muster) ?? {};
  for (const store of [Candidates, Muster]) detach(world, runEntity(world), store);
  const name = heroNameOf(world);
  const { setup } = runOf(world);
  const rung = setup.mode === 'descent' ? setup.difficulty : undefined;
  spawn(world, 'hero', name, {
    ...heroParts(ruleset, hero, health),
    Level: { level: 1, progress: 0 },
    Growth: { track: 'descent-hero' },
    Statuses: {},
    Difficulty: rung ? { rung } : undefined,
    ...(id && { Class: { id }, Book: { keys: [ruleset.heroClass(id).technique] } }),
  });
  emit(world, { type: 'hero-made', unit: 'hero', name, ...hero });
  for (const wizard of wizards) enrol(world, wizard);
  gainItem(world, item);
});
