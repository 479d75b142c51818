import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { MODES } from '../../src/core/modes';
import { compare } from '../../src/inspector/changes';
import { Cursor } from '../../src/inspector/cursor';
import { chartOf } from '../../src/inspector/definitions';
import { Recording } from '../../src/inspector/recording';
import { StoredTimeline } from '../../src/inspector/stored';
import { KEPT_TURNS, type Timeline } from '../../src/inspector/timeline';
import { Failure } from '../../src/storage/failure';
import { MAX_SNAPSHOT_GAP } from '../../src/storage/journal/format';
import { RECENT_STEPS } from '../../src/storage/session';
import { sessionOf } from '../support/inspector';
import { playOn, recordRun, setupOf } from '../support/runs';
import { scratchFolder } from '../support/scratch';
import { continueRun, openReplay, startRun } from '../support/storage';

function watch(session = sessionOf('campaign')) {
  const recording = new Recording(session);
  return { session, recording, timeline: recording.timeline };
}

/** A Campaign in which a wizard has been deployed, and has let the monster strike. */
function afterOneBlow(game = watch()) {
  game.session.submit({ type: 'deploy', wizard: 'fire' });
  game.session.submit({ type: 'skip' });
  return game;
}

/** As plain data, without the ruleset and odds that come with a frame and are no part of a turn. */
const turnsOf = (timeline: Timeline) =>
  JSON.parse(
    JSON.stringify(
      Array.from({ length: timeline.last - timeline.first + 1 }, (_, index) =>
        timeline.turn(timeline.first + index),
      ),
      (key, value) => (key === 'ruleset' || key === 'odds' ? undefined : value),
    ),
  );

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
    const { recording, session } = afterOneBlow();
    const [early, late, last] = [0, 1, 4].map((index) =>
      recording.framesAt({ step: 2, index }).at(-1),
    );
    expect(early?.view).not.toEqual(late?.view);
    expect(early?.events.length).toBeLessThan(late?.events.length ?? 0);
    expect(late?.actions).toEqual([]);
    expect(last).toBe(session.shown());
  });

  it('that begins late has the path and the changes of the turns before it', () => {
    const session = sessionOf('campaign');
    session.submit({ type: 'deploy', wizard: 'fire' });
    session.submit({ type: 'skip' });
    const recording = new Recording(session);
    const { instants } = recording.timeline.turn(2);
    const live = afterOneBlow().timeline.turn(2).instants;
    expect(instants.map(({ active }) => active)).toEqual(live.map(({ active }) => active));
    expect(instants).toHaveLength(5);
    expect(instants[4].changes).toContainEqual(expect.objectContaining({ component: 'Health' }));
    expect(recording.framesAt({ step: 2, index: 1 }).at(-1)?.step).toBe(1);
  });

  it('that begins far into a run has the last turns as a replay has them', () => {
    const file = join(scratchFolder(), 'run.jsonl');
    const session = startRun(file, setupOf('descent'));
    const idle = ({ actions }) => actions.find(({ type }) => type === 'wait') ?? actions[0];
    playOn(session, 2 * RECENT_STEPS, idle);
    const turns = turnsOf(watch(session).timeline);
    session.close();
    const stored = new StoredTimeline(openReplay(file), chartOf('descent'));
    const summary = ({ instants }) =>
      instants.map(({ transition, active, changes }) => ({ transition, active, changes }));
    expect(turns).toHaveLength(20);
    expect(turns.map(summary)).toEqual(turns.map(({ step }) => summary(stored.turn(step))));
  });

  it('forgets the oldest turns, and moves a cursor that was on one', () => {
    const session = sessionOf({ mode: 'descent', seed: 'oak', name: 'Ada' });
    const { timeline } = watch(session);
    const turn = timeline.turn(0);
    const cursor = new Cursor(timeline);
    cursor.pause();
    for (let step = 1; step <= 1000; step++) timeline.add({ ...turn, step });
    expect(turnsOf(timeline)).toHaveLength(KEPT_TURNS);
    expect(cursor.place).toEqual({ step: 1001 - KEPT_TURNS, index: 0 });
  });

  it.each(MODES)('leaves a %s as it would have been', (mode) => {
    const [plain, { session, recording, timeline }] = [sessionOf(mode), watch(sessionOf(mode))];
    const cursor = new Cursor(timeline);
    recording.onTurn = () => {
      cursor.back();
      recording.framesAt(cursor.place);
      while (cursor.behind) cursor.forward();
    };
    expect(playOn(session, 250)).toEqual(playOn(plain, 250));
    expect(turnsOf(timeline).length).toBeLessThanOrEqual(KEPT_TURNS);
    expect(session.game.snapshot()).toEqual(plain.game.snapshot());
  });
});

describe('secrets', () => {
  it('looks the same whichever move was sealed', () => {
    const [attack, defend] = ['attack', 'defend'].map((type) => {
      const { session, timeline } = watch(sessionOf('duel'));
      session.submit({ type });
      return turnsOf(timeline);
    });
    expect(JSON.stringify(attack)).toContain('SealedMove');
    expect(attack).toEqual(defend);
  });

  it('holds no weakness before one is learned', () => {
    const { session, timeline } = afterOneBlow();
    const truth = Object.values(session.game.snapshot().entities.run.Weaknesses ?? {});
    expect(truth).not.toEqual([]);
    expect(JSON.stringify(turnsOf(timeline))).not.toMatch(/"(vulnerability|resistance)":"/);
  });

  it('holds nothing of the floor that has not been seen', () => {
    const { session, timeline } = watch(sessionOf('descent'));
    playOn(session, 1);
    const { entities } = session.game.snapshot();
    const unseen = Object.keys(entities).filter((id) => entities[id].Thing && !entities[id].Seen);
    const shown = JSON.stringify(turnsOf(timeline).map(({ instants }) => instants));
    expect(unseen).not.toEqual([]);
    expect([...unseen, 'terrain', 'stairs'].filter((word) => shown.includes(`"${word}"`))).toEqual(
      [],
    );
  });
});

it('steps a cursor through every instant, both ways, and no further', () => {
  const cursor = new Cursor(afterOneBlow().timeline);
  const walk = (move: () => void) =>
    Array.from({ length: 8 }, () => (move(), `${cursor.place.step}.${cursor.place.index}`)).join(
      ' ',
    );
  expect(walk(() => cursor.back())).toBe('2.3 2.2 2.1 2.0 1.1 1.0 0.0 0.0');
  expect(walk(() => cursor.forward())).toBe('1.0 1.1 2.0 2.1 2.2 2.3 2.4 2.4');
  expect([cursor.paused, cursor.behind]).toEqual([true, false]);
});

describe('a continued run', () => {
  const summary = ({ step, instants }) => ({
    step,
    path: instants.map(({ transition, active }) => ({ transition, active })),
    changes: instants.flatMap(({ changes }) => changes).length > 0,
  });

  it.each(MODES)('of a %s begins with its stored turns, and goes on from them', (mode) => {
    const { session, timeline } = watch(continueRun(recordRun(mode, 3).file));
    const live = watch(sessionOf(mode));
    playOn(live.session, 4);
    playOn(session, 1);
    session.close();
    expect([timeline.first, timeline.last]).toEqual([0, 4]);
    expect(turnsOf(timeline).slice(1).map(summary)).toEqual(
      turnsOf(live.timeline).slice(1).map(summary),
    );
  });

  it('has whole paths, though only the end of a long file is read', () => {
    const file = join(scratchFolder(), 'run.jsonl');
    const first = startRun(file, setupOf('descent'));
    const idle = ({ actions }) => actions.find(({ type }) => type === 'wait') ?? actions[0];
    playOn(first, MAX_SNAPSHOT_GAP + RECENT_STEPS + 1, idle);
    first.close();
    const { session, timeline } = watch(continueRun(file));
    session.close();
    const whole = new StoredTimeline(openReplay(file), chartOf('descent'));
    const turns = turnsOf(timeline);
    expect(turns.length).toBeGreaterThan(10);
    expect(turns.map(summary)).toEqual(turns.map(({ step }) => summary(whole.turn(step))));
  });
});

describe('a replay', () => {
  it.each(MODES)('of a %s has the path and the worlds that the live game had', (mode) => {
    const stored = new StoredTimeline(openReplay(recordRun(mode, 90).file), chartOf(mode));
    const { session, timeline } = watch(sessionOf(mode));
    playOn(session, 90);
    const summary = ({ instants }) => ({
      path: instants.map(({ transition, active }) => ({ transition, active })),
      world: instants.at(-1).entities.map(({ id, components }) => ({ id, components })),
    });
    expect(turnsOf(stored).slice(1).map(summary)).toEqual(turnsOf(timeline).slice(1).map(summary));
  });

  it('still has the path of a step whose world is damaged', () => {
    const replay = openReplay(recordRun('campaign', 2).file);
    const game = () => {
      throw new Failure('damaged');
    };
    const { instants } = new StoredTimeline({ ...replay, game }, chartOf('campaign')).turn(1);
    expect(instants[0]).toMatchObject({ transition: { event: 'DEPLOY' }, entities: [] });
  });
});
