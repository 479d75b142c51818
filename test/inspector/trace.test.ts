import { existsSync, readFileSync } from 'node:fs';
import { parse } from 'jsonc-parser';
import { describe, expect, it } from 'vitest';
import type { World } from '../../src/components/world';
import { startGame } from '../../src/game/game';
import { sumsIn, warningAt } from '../../src/inspector/explain/turn';
import { deedsIn, type Work } from '../../src/inspector/trace/types';
import { applyMods } from '../../src/mods/apply';
import { RunSession } from '../../src/storage/session';
import { cast, SKIP, stage } from '../support/campaign';
import { BRUTE } from '../support/content';
import { arena } from '../support/descent';
import {
  afterOneBlow,
  ask,
  sessionOf,
  turnsOf,
  watch,
  watchFrom,
  watchReplay,
} from '../support/inspector';
import { CLASSIC_RULES, STANDARD_RULES, VARIANTS } from '../support/rules';
import { playOn, recordRun, setupOf } from '../support/runs';
import { scaled } from '../support/stress';
import { openReplay } from '../support/storage';
import { only, standardSetup } from '../support/table';

const callsIn = (work: Work[]) =>
  work.flatMap((it) => (it.kind === 'call' ? [it, ...callsIn(it.work)] : []));

/** A Campaign in which Fire's spell ends one battle, and the next begins. */
function afterVictory() {
  const inspector = watchFrom(stage({ battle: 1 }).setHp('m1', 1).game);
  inspector.session.submit(cast('fire'));
  return inspector;
}

it('names each turn in the words of the game, with its payload', () => {
  const { session, timeline } = watchFrom(stage({ monsters: [3] }).game);
  for (const action of [cast('fire'), SKIP]) session.submit(action);
  const [casting, skipping] = turnsOf(timeline).slice(-2);
  expect(casting.title).toMatch(/^Fire casts Firebolt at \w/);
  expect([casting.action, skipping.action, skipping.title]).toEqual([
    cast('fire'),
    SKIP,
    'Skip the turn',
  ]);
});

it('traces only copies: the game in play has no tracer, however closely it is looked at', () => {
  let world: World;
  const instrument = (own: World, machine) => ((world = own), machine);
  const open = (options) =>
    startGame(setupOf('campaign'), CLASSIC_RULES, { ...options, instrument });
  const { timeline } = afterOneBlow(watch(new RunSession(open, null)));
  expect(timeline.turn(2).instants[1].guards).not.toEqual([]);
  expect(world.tracer).toBeUndefined();
});

it('gives the sum behind a hit: the die, and each change to it with its source', () => {
  const inspector = watchFrom(
    arena([BRUTE], { armour: 2 }).set('hero', 'Attributes', { strength: 7 }).game,
  );
  inspector.session.submit({ type: 'hero-attack', target: 'm1' });
  const { events } = inspector.session.frame();
  const [die, [{ amount }]] = [only(events, 'move')[0].dice[0].value, only(events, 'damage')];
  const told = ask(inspector, { about: 'turn' });
  expect(told).toContain(`${die} on the d20 + 7 strength = ${die + 7}`);
  expect(told).toContain(`${die + 7} attack - 2 armour = ${amount}`);
});

it('nests the systems as they called each other, with their queries and writes', () => {
  const { work } = afterOneBlow().timeline.turn(2).instants[1];
  const blow = deedsIn(work).find(
    (it) => it.work.kind === 'write' && it.work.change.component === 'Health',
  );
  expect(blow?.within.map(({ name }) => name)).toEqual(['moveNextMonster', 'strike', 'hurt']);
  expect(blow?.within[0]).toMatchObject({ file: 'battle/monster-turns.ts', queries: ['Queued'] });
});

it('tells each guard that was tried, its answer and what it read, and those that were not reached', () => {
  const inspector = afterVictory();
  const { step } = inspector.cursor.place;
  inspector.cursor.moveTo({ step, index: 1 });
  expect(inspector.cursor.instant.guards.map(({ name, passed }) => [name, passed])).toEqual([
    ['isDecided', true],
  ]);
  expect(ask(inspector, { about: 'instant' })).toMatch(
    /isDecided: yes[^]*m1\.Health current: 0[^]*isHerosTurn: not reached/,
  );
});

describe('a monster whose id is used again', () => {
  it('is removed and another added, and is never seen to heal', () => {
    const { instants } = afterVictory().cursor.turn;
    const own = instants.flatMap(({ changes }) => changes.filter(({ entity }) => entity === 'm1'));
    expect(own.filter(({ component }) => !component).map(({ kind }) => kind)).toEqual([
      'removed',
      'added',
    ]);
    expect(
      own.filter(({ component }) => component === 'Health').map(({ detail }) => detail),
    ).toEqual(['current 1 → 0']);
  });

  it("has none of the other's history", () => {
    const inspector = afterVictory();
    expect(ask(inspector, 'm1.Health')).toMatch(
      /newest first\n {2}Step \d+: m1 is added, by \w+\nWho has it/,
    );
  });
});

it("lists a component's writes up to the cursor, newest first", () => {
  const inspector = afterOneBlow();
  inspector.session.submit(SKIP);
  expect(ask(inspector, 'fire.Health')).toMatch(
    /hurt in src\/systems\/health\.ts[^]*Step 3: [^]*Step 2: /,
  );
  inspector.cursor.moveTo({ step: 3, index: 0 });
  expect(ask(inspector, 'fire.Health')).not.toContain('Step 3');
});

describe.each(VARIANTS)('every turn of a %s', (variant) => {
  it('has a trace that accounts for its changes, its events and its damage', () => {
    const { session, timeline } = watch(sessionOf(variant));
    const frames = playOn(session, Math.min(100, scaled(15)));
    const systems = new Map<string, string>();
    for (const turn of turnsOf(timeline).slice(1)) {
      const deeds = turn.instants.flatMap(({ work }) => deedsIn(work).map((deed) => deed.work));
      const { events } = frames[turn.step];
      expect(turn.coarse).toBe(false);
      expect(deeds.filter(({ kind }) => kind === 'event')).toHaveLength(events.length);
      const written = deeds.flatMap((it) => (it.kind === 'write' ? it.change.entity : []));
      for (const { entity } of turn.instants.flatMap(({ changes }) => changes))
        expect(written).toContain(entity);
      const results = sumsIn(turn).map(({ text }) => Number(text.split('= ').at(-1)));
      for (const { amount } of only(events, 'damage')) expect(results).toContain(amount);
      for (const { name, file } of turn.instants.flatMap(({ work }) => callsIn(work)))
        systems.set(name, file);
    }
    expect(systems.size).toBeGreaterThan(3);
    for (const [name, file] of systems) {
      const path = `src/systems/${file}`;
      expect(existsSync(path) && readFileSync(path, 'utf8'), path).toContain(`'${name}'`);
    }
  });
});

it('traces a game with mods, whose turns come out the same again', () => {
  const mod = parse(readFileSync('examples/bombardier.json', 'utf8'));
  const ruleset = applyMods(STANDARD_RULES, [mod]);
  const [own] = Object.keys(mod.classes);
  const { session, timeline } = watchFrom(startGame(standardSetup('oak', own), ruleset));
  playOn(session, 12);
  expect(turnsOf(timeline).filter(({ coarse }) => coarse)).toEqual([]);
  expect(JSON.stringify(timeline.turn(12))).toContain(own);
});

describe('a replay', () => {
  const healthAt = ({ entities }, id: string) =>
    entities.find((it) => it.id === id).components.Health.current;

  it('of a released run has the values of each instant: a slain imp has no health in `victory`', () => {
    const { timeline } = watchReplay(
      openReplay('test/fixtures/runs/campaign-finished-format1-rules1.jsonl'),
    );
    const instants = [1, 2, 3, 4, 5].flatMap((step) => timeline.turn(step).instants);
    const victory = instants.find(({ active }) => active.includes('battle.victory'));
    expect(healthAt(victory, 'm1')).toBe(0);
  });

  it('under other rules says that it has no trace, and that values in mid-turn are old', () => {
    const { file } = recordRun('duel', 2);
    const other = Object.create(CLASSIC_RULES, {
      move: { value: (key: string) => ({ ...CLASSIC_RULES.move(key), cost: 1, effects: [] }) },
    });
    const inspector = watchReplay(openReplay(file, other));
    inspector.cursor.moveTo({ step: 2, index: 0 });
    expect(warningAt(inspector.cursor)).toContain('the values are from before this turn');
    expect(ask(inspector, { about: 'turn' })).toContain(
      'does not come out the same under the present rules',
    );
    expect(inspector.cursor.instants.at(-1)?.changes).not.toEqual([]);
  });
});
