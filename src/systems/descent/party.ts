import { despawn, emit, get, read, spawn, type Entity, type World } from '../../components/world';
import { STARTING_ITEMS, STARTING_REVIVES } from '../../content/heroes';
import { ELEMENTS } from '../../core/elements';
import { at } from '../../core/lists';
import type { DescentSetup } from '../../core/modes';
import { heroParts, rollHero, type RolledHero } from '../heroes';
import { wizards } from '../roster';
import { seedOf, spawnRun } from '../run';
import { gainItem } from '../satchel';
import { dealWeaknesses } from '../weaknesses';
import { recruitWizard } from '../wizards';

export function createDescent(world: World, setup: DescentSetup): void {
  spawnRun(world, setup, {
    Weaknesses: dealWeaknesses(setup.seed),
    Revives: { count: STARTING_REVIVES },
    Satchel: { gold: 0, hasKey: false, items: {}, relics: [] },
  });
}

export function heroNameOf(world: World): string {
  const { setup } = read(world, 'run', 'Run');
  return setup.mode === 'descent' ? setup.name : '';
}

export function candidatesOf(world: World): (RolledHero & { item: string })[] {
  return STARTING_ITEMS.map((item, index) => ({
    ...rollHero(seedOf(world), `candidate-${index}`),
    item,
  }));
}

export function pickHero(world: World, index: number): void {
  const { item, ...hero } = at(candidatesOf(world), index);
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
export function freeCaptive(world: World, captive: Entity): void {
  const element = ELEMENTS.find((each) => each === get(world, captive, 'Thing').what);
  despawn(world, captive);
  if (element === undefined) return;
  recruitWizard(world, element, 'descent-wizard', get(world, at(wizards(world), 0), 'Level'));
}
