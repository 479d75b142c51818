import { attach, despawn, emit, get, query, sole, spawn, type World } from '../../components/world';
import { systemsIn } from '../../components/world/system';
import type { Consequence, Tale, TaleOption } from '../../content/schema/world';
import type { Action } from '../../core/actions';
import { at, clamp } from '../../core/lists';
import { Random } from '../../core/random';
import { applyEffects } from '../effects';
import { elementOf, isStanding, livingWizards, relicsOf, theHero } from '../roster';
import { depthOf, draw, runEntity, seedOf } from '../run';
import { changeGold, satchelOf, spendItem } from '../satchel';
import { dealDraft } from './drafts';
import { relicDealer } from './loot';
import { partyPosition } from './sightings';
import { visitedSite } from './sites';
import { routeOf } from './ways';

/* Tales: which one a floor holds, what the party may do about it, and what comes of that. */

const system = systemsIn('descent/tales.ts');

const D20 = { min: 1, max: 20 };
/** What each of a wizard's levels adds to a test of their element. */
const PER_LEVEL = 3;
const FLOORS_TO_SEQUEL = 2;

/** The next tale for the last floor of the route: the first of its region's that no floor has held. */
export function taleFor(world: World): string | undefined {
  const { tales, regions, floors } = world.ruleset;
  const { Thing } = world.components;
  const deck = Random.stream(seedOf(world), 'tales').shuffled(Object.keys(tales));
  // Those found anywhere are shared out among the acts, so that they do not crowd out a region's own.
  const acts = floors.flatMap(({ fork }) =>
    fork?.branches.some(({ sites }) => sites.includes('tale')) ? fork.act : [],
  );
  const shares = [...new Set(acts)];
  const told = Array.from(query(world, [Thing]), (thing) => get(Thing, thing))
    .filter(({ kind }) => kind === 'tale')
    .map(({ what }) => what);
  const nextIn = (region: string, gone: readonly unknown[]): string | undefined =>
    deck.find((id, place) => {
      const { isSequel, regions: homes } = world.ruleset.tale(id);
      const here =
        homes?.includes(region) ?? shares[place % shares.length] === regions[region]?.act;
      return here && !isSequel && !gone.includes(id);
    });
  const route = routeOf(world);
  const earlier: unknown[] = [];
  for (const { region, sites } of route.slice(0, -1))
    for (const site of sites) if (site === 'tale') earlier.push(nextIn(region, earlier));
  return nextIn(route.at(-1)?.region ?? '', [...earlier, ...told]);
}

/** What an earlier choice set going meets the party at the foot of the stairs, one to a floor. */
export function meetSequel(world: World, depth: number): void {
  const due = sole(world, world.components.Sequels)?.due ?? [];
  const what = (due[0] && due[0].depth <= depth ? due.shift() : undefined)?.tale;
  if (!what) return;
  spawn(world, 'sequel', world.ruleset.tale(what).name, {
    Thing: { kind: 'tale', what, gold: 0 },
    Position: { ...partyPosition(world) },
    Visited: {},
  });
}

export const visitedTale = (world: World): string =>
  get(world.components.Thing, visitedSite(world)).what;

const optionsOf = (world: World): Tale['options'] => world.ruleset.tale(visitedTale(world)).options;

type Test = NonNullable<TaleOption['test']>;

/** What is added to the d20, or `null` if the wizard whom it takes is not there to try. */
function bonusFor(world: World, { of }: Test): number | null {
  const { Attributes, Level } = world.components;
  if (of === 'strength' || of === 'agility') return get(Attributes, theHero(world))[of];
  const wizard = world.byId.get(of);
  return wizard !== undefined && isStanding(world, wizard)
    ? get(Level, wizard).level * PER_LEVEL
    : null;
}

function testResult(world: World, test: Test, rolled: number): number {
  const add = bonusFor(world, test) ?? 0;
  const figure = { base: rolled, terms: [{ source: test.of, add }] };
  world.tracer?.reckoned({ what: `Test against ${test.against}`, from: 'd20', figure });
  return rolled + add;
}

/** The bonus and the exact chance of each option's test, where it has one that can be tried. */
export function testsOf(world: World): ({ bonus: number; chance: number } | null)[] {
  return optionsOf(world).map(({ test }) => {
    const bonus = test ? bonusFor(world, test) : null;
    if (!test || bonus === null) return null;
    return { bonus, chance: clamp(D20.max + 1 - (test.against - bonus), 0, D20.max) / D20.max };
  });
}

function isOpen(world: World, { needs = {}, test }: TaleOption): boolean {
  const { gold, items } = satchelOf(world);
  return (
    (!test || bonusFor(world, test) !== null) &&
    (!needs.class || world.components.Class[theHero(world)]?.id === needs.class) &&
    (!needs.wizard || livingWizards(world).some((it) => elementOf(world, it) === needs.wizard)) &&
    (!needs.relic || relicsOf(world).includes(needs.relic)) &&
    (!needs.item || Boolean(items[needs.item])) &&
    gold >= (needs.gold ?? 0)
  );
}

export function taleChoices(world: World): Action[] {
  return optionsOf(world).flatMap((it, option): Action[] =>
    isOpen(world, it) ? [{ type: 'answer', option }] : [],
  );
}

function befall(world: World, { effects, relic, draft, sequel }: Consequence): void {
  const { Offer, Sequels } = world.components;
  const [run, depth] = [runEntity(world), depthOf(world)];
  applyEffects(world, effects, { owner: theHero(world) });
  if (draft) dealDraft(world, [draft]);
  const relics = relic ? relicDealer(world, depth)(world.ruleset.descent.relicsOffered) : [];
  if (relics.length > 0) attach(world, run, Offer, { relics });
  if (!sequel) return;
  const later = Math.min(depth + FLOORS_TO_SEQUEL, world.ruleset.floors.length);
  attach(world, run, Sequels, {
    due: [...(Sequels[run]?.due ?? []), { tale: sequel, depth: later }],
  });
}

/** A tale lasts for one choice. */
export const answer = system('answer', (world, option: number): void => {
  const tale = visitedTale(world);
  const { needs = {}, test, outcome } = at(optionsOf(world), option);
  const rolled = test && draw(world, 'map', (dice) => dice.between(D20.min, D20.max));
  const failed = test && testResult(world, test, rolled ?? 0) < test.against;
  despawn(world, visitedSite(world));
  emit(world, { type: 'answered', tale, option, ...(rolled && { rolled }), passed: !failed });
  if (needs.gold) changeGold(world, -needs.gold);
  if (needs.item) spendItem(world, needs.item);
  befall(world, failed ? test.failure : outcome);
});
