import { query } from 'bitecs';
import type { Components } from '../../components';
import {
  despawn,
  detach,
  emit,
  get,
  inOrder,
  spawn,
  the,
  type Entity,
  type World,
} from '../../components/world';
import type { Ruleset } from '../../content/ruleset';
import { ELEMENTS } from '../../core/elements';
import { at } from '../../core/lists';
import type { DescentSetup } from '../../core/modes';
import { heroParts, rollHero } from '../heroes';
import { partyHero, wizards } from '../roster';
import { runEntity, runOf, spawnRun } from '../run';
import { gainItem } from '../satchel';
import { dealWeaknesses } from '../weaknesses';
import { recruitWizard } from '../wizards';

type Candidate = Components['Candidates']['heroes'][number];

function rollCandidates(ruleset: Ruleset, seed: string): Candidate[] {
  const { startingItems } = ruleset.descent;
  const heroes = startingItems.map((_, index) => rollHero(ruleset, seed, `candidate-${index}`));
  // Strength is used more often than agility, so it counts twice.
  const ranked = heroes.toSorted((a, b) => 2 * (b.strength - a.strength) + b.agility - a.agility);
  return heroes.map((hero) => ({ ...hero, item: at(startingItems, ranked.indexOf(hero)) }));
}

export function createDescent(world: World, setup: DescentSetup): void {
  const { ruleset } = world;
  spawnRun(world, setup, {
    Weaknesses: dealWeaknesses(ruleset, setup.seed),
    Candidates: { heroes: rollCandidates(ruleset, setup.seed) },
    Revives: { count: ruleset.descent.startingRevives },
    Satchel: { gold: 0, hasKey: false, items: {} },
  });
}

export function hasHero(world: World): boolean {
  return partyHero(world) !== undefined;
}

export function heroNameOf(world: World): string {
  const { setup } = runOf(world);
  return setup.mode === 'descent' ? setup.name : '';
}

export function candidatesOf(world: World): Candidate[] {
  return the(world, world.components.Candidates).heroes;
}

export function pickHero(world: World, index: number): void {
  const { item, ...hero } = at(candidatesOf(world), index);
  detach(world, runEntity(world), world.components.Candidates);
  const name = heroNameOf(world);
  spawn(world, 'hero', name, {
    ...heroParts(world.ruleset, hero),
    Level: { level: 1, progress: 0 },
    Growth: { track: 'descent-hero' },
    Statuses: {},
  });
  emit(world, { type: 'hero-made', unit: 'hero', name, ...hero });
  recruitWizard(world, world.ruleset.descent.firstWizard, 'descent-wizard');
  gainItem(world, item);
}

export function heldCaptive(world: World): Entity | undefined {
  const { Thing } = world.components;
  return inOrder(world, query(world, [Thing])).find(
    (thing) => get(Thing, thing).kind === 'captive',
  );
}

/** A captive joins as seasoned as the first wizard, and so is worth fielding at once. */
export function freeCaptive(world: World, captive: Entity): void {
  const { Level, Thing } = world.components;
  const element = ELEMENTS.find((each) => each === get(Thing, captive).what);
  despawn(world, captive);
  if (element === undefined) return;
  recruitWizard(world, element, 'descent-wizard', get(Level, at(wizards(world), 0)));
}
