import type { Candidate } from '../../components/run';
import {
  despawn,
  detach,
  each,
  emit,
  entityOf,
  get,
  read,
  spawn,
  type Entity,
  type World,
} from '../../components/world';
import { STARTING_ITEMS, STARTING_REVIVES } from '../../content/heroes';
import { ELEMENTS } from '../../core/elements';
import { at } from '../../core/lists';
import type { DescentSetup } from '../../core/modes';
import { heroParts, rollHero } from '../heroes';
import { wizards } from '../roster';
import { spawnRun } from '../run';
import { gainItem } from '../satchel';
import { dealWeaknesses } from '../weaknesses';
import { recruitWizard } from '../wizards';

function rollCandidates(seed: string): Candidate[] {
  const heroes = STARTING_ITEMS.map((_, index) => rollHero(seed, `candidate-${index}`));
  // Strength is used more often than agility, so it counts twice.
  const ranked = heroes.toSorted((a, b) => 2 * (b.strength - a.strength) + b.agility - a.agility);
  return heroes.map((hero) => ({ ...hero, item: at(STARTING_ITEMS, ranked.indexOf(hero)) }));
}

export function createDescent(world: World, setup: DescentSetup): void {
  spawnRun(world, setup, {
    Weaknesses: dealWeaknesses(setup.seed),
    Candidates: { heroes: rollCandidates(setup.seed) },
    Revives: { count: STARTING_REVIVES },
    Satchel: { gold: 0, hasKey: false, items: {}, relics: [] },
  });
}

export function hasHero(world: World): boolean {
  return world.byId.has('hero');
}

export function heroNameOf(world: World): string {
  const { setup } = read(world, 'run', 'Run');
  return setup.mode === 'descent' ? setup.name : '';
}

export function candidatesOf(world: World): Candidate[] {
  return read(world, 'run', 'Candidates').heroes;
}

export function pickHero(world: World, index: number): void {
  const { item, ...hero } = at(candidatesOf(world), index);
  detach(world, entityOf(world, 'run'), 'Candidates');
  const name = heroNameOf(world);
  spawn(world, 'hero', name, {
    ...heroParts(hero),
    Level: { level: 1, progress: 0 },
    Growth: { track: 'descent-hero' },
    Statuses: {},
  });
  emit(world, { type: 'hero-made', unit: 'hero', name, ...hero });
  recruitWizard(world, 'fire', 'descent-wizard');
  gainItem(world, item);
}

/** A captive joins as seasoned as the first wizard, and so is worth fielding at once. */
export function heldCaptive(world: World): Entity | undefined {
  return each(world, 'Thing').find((thing) => get(world, thing, 'Thing').kind === 'captive');
}

export function freeCaptive(world: World, captive: Entity): void {
  const element = ELEMENTS.find((each) => each === get(world, captive, 'Thing').what);
  despawn(world, captive);
  if (element === undefined) return;
  recruitWizard(world, element, 'descent-wizard', get(world, at(wizards(world), 0), 'Level'));
}
