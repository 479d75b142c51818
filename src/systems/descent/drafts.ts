import { getRelationTargets } from 'bitecs';
import { Knows } from '../../components/relations';
import {
  attach,
  despawn,
  detach,
  emit,
  entityOf,
  get,
  idOf,
  inOrder,
  query,
  sole,
  the,
  type Entity,
  type World,
} from '../../components/world';
import { bookOf, learnSpells } from '../../components/world/links';
import { systemsIn } from '../../components/world/system';
import { idIn, improvedKey, isImproved, naming } from '../../content/forms';
import { suits } from '../../content/needs';
import type { DraftKind } from '../../content/schema/dungeon';
import { levelOf } from '../../content/schema/entries';
import type { Action, ActionOf } from '../../core/actions';
import { at, clamp } from '../../core/lists';
import { Random } from '../../core/random';
import { modified } from '../figures';
import { experienceNeeded, gainLevel } from '../levelling';
import { isStanding, theHero, wizards } from '../roster';
import { depthOf, runEntity, runOf, seedOf } from '../run';
import { changeGold } from '../satchel';
import { buildOf } from './build';

/* After a victory: a technique, a spell, or a level to give to someone. */

const system = systemsIn('descent/drafts.ts');

const LARGEST_DRAFT = 6;

/** The keys that could come into a book: what it lacks, and the improved form of what it has. */
function novelties(
  book: readonly string[],
  table: Record<string, { improved?: object }>,
): string[][] {
  const ids = Object.keys(table);
  const fresh = ids.filter((id) => !book.some((key) => idIn(key) === id));
  return [fresh, ids.filter((id) => book.includes(id) && table[id]?.improved).map(improvedKey)];
}

function choicesOf(world: World, kind: DraftKind, waiting: number): string[] {
  const { ruleset } = world;
  const { Book, Growth, Level } = world.components;
  if (kind === 'level') {
    const learners = inOrder(world, query(world, [Growth])).filter(
      (it) => experienceNeeded(world, it) !== null,
    );
    return learners.map((unit) => idOf(world, unit));
  }
  const [owner, build] = [theHero(world), buildOf(world)];
  const canCast = (key: string): boolean => {
    const spell = ruleset.spell(key);
    const wizard = world.byId.get(spell.element);
    if (wizard === undefined || !isStanding(world, wizard)) return false;
    if (!(spell.drafted || isImproved(key))) return false;
    // It cannot build on the spell whose place it would take.
    const replaced = ruleset.spell(at(bookOf(world, wizard), levelOf(spell) - 1));
    const entries = build.entries.filter((entry) => entry !== replaced);
    return get(Level, wizard).level >= spell.needsLevel && suits(spell, { ...build, entries });
  };
  const canUse = (key: string): boolean =>
    ruleset.move(key).class !== undefined && suits(ruleset.move(key), build);
  const pools =
    kind === 'spell'
      ? novelties(
          wizards(world).flatMap((it) => bookOf(world, it)),
          ruleset.spells,
        )
      : novelties(Book[owner]?.keys ?? [], ruleset.techniques);
  const random = Random.stream(seedOf(world), `draft:${runOf(world).step}:${waiting}`);
  const [fresh = [], improved = []] = pools.map((keys) =>
    random.shuffled(keys.filter(kind === 'spell' ? canCast : canUse)),
  );
  const usual = ruleset.descent.builds?.draftSize ?? 0;
  const size = clamp(modified(world, 'draft-size', usual, { owner }), 1, LARGEST_DRAFT);
  // One choice is an improvement, where there is any to make.
  const last = improved.slice(0, Math.max(1, size - fresh.length));
  // A plain newcomer could never displace what a late build has already improved.
  const isLate = depthOf(world) >= (ruleset.descent.builds?.improvedFrom ?? Infinity);
  const table = kind === 'spell' ? ruleset.spells : ruleset.techniques;
  const formOf = (id: string): string => (isLate && table[id]?.improved ? improvedKey(id) : id);
  return [...fresh.slice(0, size - last.length).map(formOf), ...last];
}

/** Deals the first of these drafts that has anything to offer. Each sees the choices before it. */
export const dealDraft = system(
  'dealDraft',
  (world, [kind, ...waiting]: readonly DraftKind[]): void => {
    const [run, { Draft }] = [runEntity(world), world.components];
    if (!kind) return detach(world, run, Draft);
    const choices = choicesOf(world, kind, waiting.length);
    if (choices.length > 0) attach(world, run, Draft, { kind, choices, waiting });
    else dealDraft(world, waiting);
  },
);

export const poolExperience = system('poolExperience', (world, amount: number): void => {
  const [run, { Renown }] = [runEntity(world), world.components];
  const { progress = 0, levels = 0 } = Renown[run] ?? {};
  attach(world, run, Renown, { progress: progress + amount, levels });
});

/** Spends the pooled experience. Each level that it pays for is a draft. */
function claimLevels(world: World): DraftKind[] {
  const renown = sole(world, world.components.Renown);
  const costs = world.ruleset.descent.builds?.levels ?? [];
  const earned: DraftKind[] = [];
  while (renown && renown.progress >= (costs[renown.levels] ?? Infinity)) {
    renown.progress -= at(costs, renown.levels++);
    earned.push('level');
  }
  return earned;
}

/** The levels that are due come first, since one may open a place for a spell. */
export const rewardVictory = system('rewardVictory', (world): void => {
  const { rewards } = world.ruleset.descent.builds ?? {};
  if (!rewards) return;
  const reward = rewards[(the(world, world.components.Tally).battles - 1) % rewards.length];
  dealDraft(world, [...claimLevels(world), ...(reward ? [reward] : [])]);
});

export function hasDraft(world: World): boolean {
  return sole(world, world.components.Draft) !== undefined;
}

export function draftChoices(world: World): Action[] {
  const { Book, Draft } = world.components;
  const { kind, choices } = the(world, Draft);
  const carried = Book[theHero(world)]?.keys ?? [];
  const full =
    kind === 'technique' && carried.length >= (world.ruleset.descent.builds?.mostTechniques ?? 0);
  const picks = choices.flatMap((choice): Action[] =>
    full && !carried.includes(idIn(choice))
      ? carried.map((key) => ({ type: 'draft', choice, replace: idIn(key) }))
      : [{ type: 'draft', choice }],
  );
  return kind === 'level' ? picks : [...picks, { type: 'pass' }];
}

/** Puts a key in a place of a unit's book, which may be the first empty one. */
function write(
  world: World,
  unit: Entity,
  book: readonly string[],
  place: number,
  key: string,
): void {
  const old = book[place];
  attach(world, unit, world.components.Book, { keys: book.toSpliced(place, 1, key) });
  const replaced = old !== undefined && old !== idIn(key) && { replaced: old };
  emit(world, { type: 'drafted', unit: idOf(world, unit), ...naming(key), ...replaced });
}

function learnTechnique(world: World, key: string, replace = idIn(key)): void {
  const hero = theHero(world);
  const { keys } = get(world.components.Book, hero);
  const place = keys.findIndex((it) => idIn(it) === replace);
  write(world, hero, keys, place < 0 ? keys.length : place, key);
}

/** A spell's level is its place. */
function learnSpell(world: World, key: string): void {
  const spell = world.ruleset.spell(key);
  const wizard = entityOf(world, spell.element);
  write(world, wizard, bookOf(world, wizard), levelOf(spell) - 1, key);
  for (const known of getRelationTargets(world, wizard, Knows)) despawn(world, known);
  learnSpells(world, wizard);
}

export const draft = system('draft', (world, action: ActionOf<'draft' | 'pass'>): void => {
  const { kind, waiting } = the(world, world.components.Draft);
  if (action.type === 'pass') {
    emit(world, { type: 'passed' });
    changeGold(world, world.ruleset.descent.builds?.passGold ?? 0);
  } else if (kind === 'level') gainLevel(world, entityOf(world, action.choice));
  else if (kind === 'spell') learnSpell(world, action.choice);
  else learnTechnique(world, action.choice, action.replace);
  dealDraft(world, waiting);
});
