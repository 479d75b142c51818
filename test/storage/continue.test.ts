import { statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { makeBot } from '../../src/bots/registry';
import { SHIPPED } from '../../src/content/shipped';
import type { Setup } from '../../src/core/modes';
import { startGame } from '../../src/game/game';
import type { Frame, Game } from '../../src/game/types';
import { MAX_SNAPSHOT_GAP } from '../../src/storage/journal/format';
import { readLatest } from '../../src/storage/journal/reader';
import { RECENT_STEPS } from '../../src/storage/session';
import { rulesFor, VARIANTS } from '../support/rules';
import { anyAction, playOn, readLines, recordRun, setupOf } from '../support/runs';
import { scratchFolder } from '../support/scratch';
import { continueRun, startRun, verifyRun } from '../support/storage';

function situationOf({ view, seat }: Frame) {
  return [view.scene, 'phase' in view ? view.phase : seat].join(' ');
}

/** Quits and continues every so often, and in each new situation, beside a game that never stops. */
function playWithPauses(
  setup: Setup,
  choose: (frame: Frame, game: Game) => unknown,
  met: Set<string>,
) {
  const file = join(scratchFolder(), 'run.jsonl');
  const unbroken = startGame(setup, rulesFor(setup));
  let session = startRun(file, setup);
  while (!unbroken.frame().outcome && unbroken.frame().step < 1500) {
    const situation = situationOf(unbroken.frame());
    if (!met.has(situation) || unbroken.frame().step % 97 === 0) {
      met.add(situation);
      session.close();
      session = continueRun(file);
    }
    expect(JSON.stringify(session.frame())).toBe(JSON.stringify(unbroken.frame()));
    const action = choose(unbroken.frame(), unbroken);
    unbroken.submit(action);
    session.submit(action);
  }
  expect(session.game.snapshot()).toEqual(unbroken.snapshot());
  expect(verifyRun(file).difference).toBeNull();
}

describe('continuing gives the very game that playing on would have given', () => {
  it.each([
    ['duel', ['duel a', 'duel b']],
    ['campaign', ['battle deploy', 'battle wizard', 'battle fall']],
    ['descent', ['map player', 'battle hero', 'battle fall', 'shop player', 'relic-choice player']],
    ['standard', ['muster player', 'battle deploy', 'battle hero', 'draft player', 'shop player']],
  ] as const)('in a %s', (mode, wanted) => {
    const met = new Set<string>();
    for (let run = 0; run < 40 && !wanted.every((situation) => met.has(situation)); run++) {
      const setup = setupOf(mode, `pause-${run}`);
      const bot = makeBot(setup.mode, run % 2 ? 'random' : 'naive', setup);
      const sightseer = ({ view, actions }: Frame, game: Game) => {
        const unmet = view.scene === 'map' && !met.has('shop player') ? view.things : [];
        const merchant = unmet.find((thing) => thing.kind === 'merchant');
        const visit = actions.find((it) => it.type === 'travel' && it.target === merchant?.id);
        return visit ?? bot(game);
      };
      playWithPauses(setup, sightseer, met);
    }
    expect([...met]).toEqual(expect.arrayContaining([...wanted]));
  });

  it("against a bot, whose dice are the game's too", () => {
    playWithPauses({ ...setupOf('duel'), opponent: 'random' }, anyAction, {
      has: () => false,
      add() {},
    });
  });
});

describe.each(VARIANTS)('a stored %s', (mode) => {
  it('brings back its last frames, for the log', () => {
    const { file, frames } = recordRun(mode, 5);
    expect(continueRun(file).recentFrames()).toMatchObject(frames);
  });

  it('cannot be continued once it is over', () => {
    const session = continueRun(recordRun(mode, 2).file);
    session.submit({ type: session.game.setup.mode === 'descent' ? 'abandon' : 'forfeit' });
    playOn(session, Infinity);
    expect(() => continueRun(session.file)).toThrow('is finished');
  });
});

it.each([
  ['descent', { format: 1, rules: 1 }],
  ['standard', { format: 2, rules: 2 }],
] as const)('writes a %s run with the header %j', (variant, header) => {
  expect(JSON.parse(readLines(recordRun(variant, 1).file)[0])).toMatchObject(header);
});

it('takes no action after it is closed, since none would be stored', () => {
  const session = continueRun(recordRun('duel', 1).file);
  session.close();
  expect(session.submit({ type: 'attack' }).accepted).toBe(false);
});

it('keeps 4,000 steps by hand under 2 MB, and continues from the last few hundred', () => {
  let steps = 0;
  let bytes = 0;
  for (let run = 0; steps < 4000; run++) {
    const file = join(scratchFolder(), 'run.jsonl');
    const bot = makeBot('descent', 'naive', { seed: 'oak' });
    const session = startRun(file, setupOf('descent', `walk-${run}`));
    const frames = playOn(session, 4000 - steps, (frame) => {
      const moves = frame.actions.filter(({ type }) => type === 'move');
      const byHand = moves.length > 0 && frame.step % 20 !== 0;
      return byHand ? anyAction({ ...frame, actions: moves }) : bot(session.game);
    });
    steps += frames.length - 1;
    bytes += statSync(file).size;
    const { length } = readLatest(file, RECENT_STEPS, SHIPPED).steps;
    expect(length).toBeLessThanOrEqual(MAX_SNAPSHOT_GAP + RECENT_STEPS);
  }
  expect(bytes).toBeLessThan(2_000_000);
});
