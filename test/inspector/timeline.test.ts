import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { MODES } from '../../src/core/modes';
import { compare } from '../../src/inspector/changes';
import { Cursor } from '../../src/inspector/cursor';
import { warningAt } from '../../src/inspector/explain/turn';
import { KEPT_TURNS, type Turn } from '../../src/inspector/timeline';
import { Failure } from '../../src/storage/failure';
import { MAX_SNAPSHOT_GAP } from '../../src/storage/journal/format';
import { RECENT_STEPS } from '../../src/storage/session';
import { afterOneBlow, sessionOf, turnsOf, watch, watchReplay } from '../support/inspector';
import { playOn, recordRun, setupOf } from '../support/runs';
import { scratchFolder } from '../support/scratch';
import { continueRun, openReplay, startRun } from '../support/storage';

/** All of a turn but bitECS's numbers, which a restored game gives out afresh. */
const unnumbered = (turn: Turn) =>
  JSON.parse(JSON.stringify(turn), (key, value) => (key === 'eid' ? 0 : value));

const idle = ({ actions }) => actions.find(({ type }) => type === 'wait') ?? actions[0];

it('tells what came, went and changed, and shares what did not', () => {
  const entity = (id: string, components = {}) => ({ id, eid: 1, components });
  const before = [
    entity('same'),
    entity('gone'),
    entity('imp', { Health: { current: 6, max: 6 }, Mark: {} }),
  ];
  const after = [
    entity('same'),
    entity('imp', { Health: { current: 0, max: 6 }, Down: {} }),
    entity('new'),
  ];
  const changes = compare(before, after);
  expect(changes.map(Object.values)).toEqual([
    ['imp', 'Health', 'changed', 'current 6 → 0'],
    ['imp', 'Mark', 'removed', ''],
    ['imp', 'Down', 'added', ''],
    ['new', null, 'added', ''],
    ['gone', null, 'removed', ''],
  ]);
});

describe('a recording', () => {
  it('has each brief state, with the changes that were made in it', () => {
    const { instants } = afterOneBlow().timeline.turn(2);
    const leaves = instants.map(({ active }) => active.at(-1)?.replace('battle.round.', ''));
    expect(leaves).toEqual(['resolving', 'monsterMoving', 'ending', 'starting', 'wizardChoosing']);
    const hurt = instants.map(({ changes }) => changes.some((it) => it.component === 'Health'));
    expect(hurt).toEqual([false, true, false, false, false]);
  });

  it('shows the game as it was in the middle of a turn, with the events so far', () => {
    const { timeline, session } = afterOneBlow();
    const [early, late, last] = [0, 1, 4].map((index) =>
      timeline.framesAt({ step: 2, index }).at(-1),
    );
    expect(early?.view).not.toEqual(late?.view);
    expect(early?.events.length).toBeLessThan(late?.events.length ?? 0);
    expect(late?.actions).toEqual([]);
    expect(last).toBe(session.shown());
  });

  it('that begins late has the same turns as one that was there from the start', () => {
    const session = sessionOf('campaign');
    session.submit({ type: 'deploy', wizard: 'fire' });
    session.submit({ type: 'skip' });
    const [late, live] = [watch(session), afterOneBlow()].map(({ timeline }) => turnsOf(timeline));
    expect(late.map(unnumbered)).toEqual(live.map(unnumbered));
  });

  it('that begins far into a run has the last turns as a replay has them', () => {
    const file = join(scratchFolder(), 'run.jsonl');
    const session = startRun(file, setupOf('descent'));
    playOn(session, 2 * RECENT_STEPS, idle);
    const turns = turnsOf(watch(session).timeline);
    session.close();
    const stored = watchReplay(openReplay(file)).timeline;
    expect(turns).toHaveLength(20);
    expect(turns.map(unnumbered)).toEqual(turns.map(({ step }) => unnumbered(stored.turn(step))));
  });

  it('forgets the oldest turns, and says so of a cursor that was on one', () => {
    const { session, timeline, cursor } = watch(sessionOf('descent'));
    cursor.pause();
    playOn(session, KEPT_TURNS + 5, idle);
    expect([timeline.first, timeline.last]).toEqual([6, KEPT_TURNS + 5]);
    expect(cursor.place).toEqual({ step: 6, index: 0 });
    expect(warningAt(cursor)).toContain('Step 0 is no longer kept');
  });

  it.each(MODES)('leaves a %s as it would have been', (mode) => {
    const [plain, { session, recording, timeline }] = [sessionOf(mode), watch(sessionOf(mode))];
    const cursor = new Cursor(timeline);
    recording.onTurn = () => {
      cursor.back();
      timeline.framesAt(cursor.place);
      while (cursor.behind) cursor.forward();
    };
    expect(playOn(session, 40)).toEqual(playOn(plain, 40));
    expect(session.game.snapshot()).toEqual(plain.game.snapshot());
  });
});

it('steps a cursor through every instant, both ways, and no further', () => {
  const cursor = new Cursor(afterOneBlow().timeline);
  const walk = (move: () => void) =>
    Array.from({ length: 9 }, () => (move(), `${cursor.place.step}.${cursor.place.index}`)).join(
      ' ',
    );
  expect(walk(() => cursor.back())).toBe('2.3 2.2 2.1 2.0 1.1 1.0 0.1 0.0 0.0');
  expect(walk(() => cursor.forward())).toBe('0.1 1.0 1.1 2.0 2.1 2.2 2.3 2.4 2.4');
  expect([cursor.paused, cursor.behind]).toEqual([true, false]);
});

describe('a continued run', () => {
  it.each(MODES)('of a %s begins with its stored turns, and goes on from them', (mode) => {
    const { session, timeline } = watch(continueRun(recordRun(mode, 3).file));
    const live = watch(sessionOf(mode));
    playOn(live.session, 4);
    playOn(session, 1);
    session.close();
    expect([timeline.first, timeline.last]).toEqual([0, 4]);
    expect(turnsOf(timeline).slice(1).map(unnumbered)).toEqual(
      turnsOf(live.timeline).slice(1).map(unnumbered),
    );
  });

  it('has whole paths, though only the end of a long file is read', () => {
    const file = join(scratchFolder(), 'run.jsonl');
    const first = startRun(file, setupOf('descent'));
    playOn(first, MAX_SNAPSHOT_GAP + RECENT_STEPS + 1, idle);
    first.close();
    const { session, timeline } = watch(continueRun(file));
    session.close();
    const whole = watchReplay(openReplay(file)).timeline;
    const turns = turnsOf(timeline);
    expect(turns.length).toBeGreaterThan(10);
    expect(turns.map(unnumbered)).toEqual(turns.map(({ step }) => unnumbered(whole.turn(step))));
  });
});

describe('a replay', () => {
  it.each(MODES)('of a %s has every instant that the live game had', (mode) => {
    const stored = watchReplay(openReplay(recordRun(mode, 30).file)).timeline;
    const { session, timeline } = watch(sessionOf(mode));
    playOn(session, 30);
    expect(turnsOf(stored).slice(1).map(unnumbered)).toEqual(
      turnsOf(timeline).slice(1).map(unnumbered),
    );
  });

  it('still has the path of a step whose world is damaged', () => {
    const replay = openReplay(recordRun('campaign', 2).file);
    const game = (step: number) => {
      if (step === 0) return replay.game(0);
      throw new Failure('damaged');
    };
    const { instants } = watchReplay({ ...replay, game }).timeline.turn(1);
    expect(instants[0]).toMatchObject({ transition: { event: 'DEPLOY' } });
  });
});
