import { isDeepStrictEqual } from 'node:util';
import { describe, expect, it } from 'vitest';
import type { Action } from '../../src/core/actions';
import { restoreGame } from '../../src/game/game';
import type { Snapshot } from '../../src/game/snapshot';
import type { Game } from '../../src/game/types';
import { whatIf } from '../../src/inspector/sandbox';
import { playTraced } from '../../src/inspector/trace/play';
import { cast, stage } from '../support/campaign';
import { RIGGABLE, withDice } from '../support/dice';
import { erraticGame } from '../support/games';
import { afterOneBlow, sessionOf, textOf, turnsOf, watch, watchFrom } from '../support/inspector';
import { VARIANTS } from '../support/rules';
import { playOn } from '../support/runs';
import { withOtherSecrets } from '../support/secrets';
import { scaled, STRESS_TIMEOUT } from '../support/stress';
import { duel } from '../support/table';

/** Every answer but the sandbox's is made from the turns alone, so what they lack cannot be told. */
function played({ ruleset }: Game, snapshot: Snapshot, action: Action) {
  const inspector = watchFrom({ snapshot: () => snapshot, ruleset });
  const { session, timeline } = inspector;
  session.submit(action);
  const seen = [session.frame(), session.game.entities()];
  return { ...inspector, seen, turn: timeline.turn(timeline.last) };
}

describe.each(VARIANTS)('in a %s', (variant) => {
  /** Every third step, from as many games as it takes. */
  function* steps(wanted: number) {
    for (let [seed, count] = [0, 0]; ; seed++) {
      for (const step of erraticGame(variant, `trace-${seed}`, 30)) {
        if (count >= 3 * wanted) return;
        if (count++ % 3 === 2) yield step;
      }
    }
  }

  it(
    'two turns that look the same have the same guards, systems, queries, writes and sums',
    () => {
      let compared = 0;
      for (const { game, snapshot, action } of steps(scaled(60))) {
        const other = withOtherSecrets(snapshot);
        // With other dice in the fight, the two would hardly ever look the same.
        other.entities.run.Dice.combat = snapshot.entities.run.Dice.combat;
        const [real, twin] = [snapshot, other].map((world) => played(game, world, action));
        expect(real.turn.coarse).toBe(false);
        if (!isDeepStrictEqual(real.seen, twin.seen)) continue;
        expect(twin.turn).toEqual(real.turn);
        if (++compared === scaled(7)) break;
      }
      expect(compared).toBe(scaled(7));
    },
    STRESS_TIMEOUT,
  );

  it(
    'nothing that happens in the sandbox depends on a secret',
    () => {
      for (const { game, snapshot, action, before } of steps(scaled(2))) {
        const asked = { step: before.step + 1, choice: before.step % before.actions.length };
        const [real, twin] = [snapshot, withOtherSecrets(snapshot)].map((world) => {
          const told = textOf(whatIf(played(game, world, action).timeline, asked, 'fresh'));
          return told.replace(/\n(In the run|Afterwards)[^]*/, '');
        });
        expect(twin).toBe(real);
      }
    },
    STRESS_TIMEOUT,
  );
});

describe('a doubled, a plain and a halved roll that do the same damage', () => {
  const trace = (vulnerability: string, resistance: string, face: number, known = false) => {
    const families = { 'level-2': { vulnerability, resistance } };
    const table = stage({ monsters: [2] }).set('run', 'Weaknesses', families);
    const { game } = known ? table.set('run', 'Lore', { families }) : table;
    const open = (options) =>
      restoreGame(game.snapshot(), game.ruleset, { ...options, ...RIGGABLE });
    return JSON.stringify(withDice([face, 1], () => playTraced(open, cast('fire')))?.hops);
  };

  it('have the same trace', () => {
    expect(trace('fire', 'ice', 1)).toBe(trace('ice', 'radiant', 2));
    expect(trace('ice', 'fire', 5)).toBe(trace('ice', 'radiant', 2));
  });

  it('are told apart once the weakness has been checked', () => {
    expect(trace('fire', 'ice', 1, true)).toContain('1 on a roll of 1-6, then + 100% fear = 2');
  });
});

it("the trace of a bot's sealing is the same whichever move it seals", () => {
  const { game } = duel({ opponent: 'random' });
  const sealed = new Set<unknown>();
  const turns = [...'abcdef'].map((seed) => {
    const snapshot = game.snapshot();
    snapshot.entities.run.Dice.opponent = duel({ seed }).entity('run').Dice.opponent;
    const { session, turn } = played(game, snapshot, { type: 'attack' });
    sealed.add(session.game.snapshot().entities.b.SealedMove?.move);
    return JSON.stringify(turn);
  });
  expect([...sealed].sort()).toEqual(['attack', 'defend']);
  expect(new Set(turns).size).toBe(1);
});

it("a check in the Campaign's sandbox does not tell the real weakness", () => {
  const { timeline } = afterOneBlow();
  const choice = timeline.turn(2).choices.findIndex((words) => words.includes('vulnerability'));
  const learned = [...'abcdefgh'].map(
    (seed) =>
      /Learned: .* fear (\w+)/.exec(textOf(whatIf(timeline, { step: 2, choice }, seed)))?.[1],
  );
  expect(learned).not.toContain(undefined);
  expect(new Set(learned).size).toBeGreaterThan(2);
});

describe('a timeline', () => {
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
