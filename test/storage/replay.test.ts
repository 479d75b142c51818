import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { MODES } from '../../src/core/modes';
import { Random } from '../../src/core/random';
import { restoreGame } from '../../src/game/game';
import type { Transition } from '../../src/game/types';
import { rulesetWith } from '../support/content';
import { CLASSIC_RULES } from '../support/rules';
import { anyAction, forge, playOn, recordRun, setupOf } from '../support/runs';
import { scratchFolder } from '../support/scratch';
import { continueRun, openReplay, startRun, verifyRun } from '../support/storage';

const roll = { min: 0, max: 0 };
const { attack, defend } = CLASSIC_RULES.heroes.moves;
const OTHER_DICE = rulesetWith({
  heroes: { moves: { attack: { ...attack, roll }, defend: { ...defend, roll } } },
  spells: Object.fromEntries(
    Object.entries(CLASSIC_RULES.spells).map(([id, it]) => [id, { ...it, roll }]),
  ),
});

describe.each(MODES)('the replay of a %s', (mode) => {
  it('gives the frames that were shown, in any order, and rolls no die', () => {
    const { file, frames } = recordRun(mode, 300);
    const shuffled = Random.stream('oak', 'order').shuffled(frames);
    // Were the run played again, and not read, these dice would make another game of it.
    const replay = openReplay(file, OTHER_DICE);
    for (const frame of shuffled) {
      expect(replay.frame(frame.step)).toEqual(frame);
      restoreGame(replay.game(frame.step).snapshot(), CLASSIC_RULES, {
        dice: () => expect.unreachable(),
      });
    }
    expect([replay.action(0), replay.action(1)]).toEqual([null, anyAction(frames[0])]);
  });

  it('keeps the transitions of each step, across sittings', () => {
    const file = join(scratchFolder(), 'run.jsonl');
    startRun(file, setupOf(mode)).close();
    const seen: Transition[][] = [];
    for (let sitting = 0; sitting < 2; sitting++) {
      const session = continueRun(file);
      session.onTransition((transition) => seen.at(-1).push(transition));
      for (let step = 0; step < 3; step++) {
        seen.push([]);
        playOn(session, 1);
      }
      session.close();
    }
    const replay = openReplay(file);
    expect(seen.flat().length).toBeGreaterThanOrEqual(6);
    expect(seen.map((_, index) => replay.transitions(index + 1))).toEqual(seen);
  });

  it('has chapters that lead to what they name', () => {
    const replay = openReplay(recordRun(mode, 300).file);
    expect(replay.chapters.length).toBeGreaterThan(0);
    for (const { kind, number, step } of replay.chapters) {
      const { view, events } = replay.frame(step);
      if (kind === 'battle') expect(events.map(({ type }) => type)).toContain('battle-began');
      else expect(view).toMatchObject(kind === 'floor' ? { depth: number } : { round: number });
    }
  });
});

describe('a run from other rules', () => {
  function withOtherHealth() {
    const { file } = recordRun('duel', 0);
    forge(file, 2, (line) => {
      line.rules += 1;
      line.state.entities.a.Health.current = 77;
      line.events.push({ type: 'retired-event' });
    });
    return file;
  }

  it("is watched as it was stored, and plays on under today's", () => {
    const file = withOtherHealth();
    expect(openReplay(file).frame(0).view.heroes[0].health).toBe(77);
    const session = continueRun(file);
    session.submit({ type: 'attack' });
    session.submit({ type: 'defend' });
    expect(session.frame().view).toMatchObject({ round: 2, heroes: [{ health: 77 }, {}] });
  });

  it('fails to verify at the step that differs', () => {
    const { otherRules, difference } = verifyRun(withOtherHealth());
    expect(otherRules).toHaveLength(1);
    expect(difference).toEqual({ step: 0, what: 'it leaves another state' });
  });
});
