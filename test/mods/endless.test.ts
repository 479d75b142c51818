import { expect, it } from 'vitest';
import { makeBot, makeCoach } from '../../src/bots/registry';
import { MOST_MODDED_STEPS, playOut } from '../../src/bots/simulator/play';
import { LARGEST } from '../../src/core/figure';
import { restoreGame } from '../../src/game/game';
import { playFrom } from '../../src/mods/showcase';
import { checkWorld } from '../../src/storage/schema/world';
import { faultsOf } from '../support/invariants';
import { modded, NEWT, showcaseOf } from '../support/mods';

/* Mods that are written to go round and round. Each would hang this test if nothing stopped it. */

const on = (moment: string, ...effects: object[]) => ({ on: moment, effects });
const give = (to: string, status: string, more = {}) => ({
  do: 'status',
  to,
  status,
  amount: 1,
  ...more,
});
const summon = { do: 'summon', kind: 'newt' };
const slay = (to: string) => ({ do: 'wound', to, percent: 100 });

/** A battle between one newt and a knight. */
function battle({ knight = {}, newt = {}, statuses = {} }) {
  const ruleset = modded({
    classes: { knight },
    monsters: { newt: { ...NEWT, ...newt } },
    statuses,
  });
  return playFrom(showcaseOf(ruleset, { kind: 'monsters', id: 'newt' }), ruleset);
}

const HARMLESS = { modifiers: [{ stat: 'damage', percent: -100 }], hpPercent: 5000 };

it.each(
  Object.entries({
    'every turn gives another': {
      knight: {
        triggers: [
          ...['attack', 'technique', 'rest'].map((it) => on(it, { do: 'encore', turn: 'hero' })),
          on('cast', { do: 'encore', turn: 'wizard' }),
        ],
      },
      newt: HARMLESS,
    },
    'a monster dies as it arrives, and summons two as it dies': {
      newt: { triggers: [on('arrival', slay('self')), on('death', summon, summon)] },
    },
    'a status raises its bearer, kills it and is given again': {
      newt: { triggers: [on('arrival', give('self', 'a'), slay('self'))] },
      statuses: Object.fromEntries(
        ['ab', 'ba'].map(([id, other]) => {
          const again = on('dying', { do: 'rise', percent: 1 }, give('self', other), slay('self'));
          return [id, { name: id, harmful: false, triggers: [again] }];
        }),
      ),
    },
    'thirty statuses each set all the others off': {
      knight: {
        triggers: [
          on('round-start', ...Array.from({ length: 30 }, (_, n) => give('hero', `s${n}`)), {
            do: 'rest',
            amount: 1,
          }),
        ],
      },
      statuses: Object.fromEntries(
        Array.from({ length: 30 }, (_, n) => [
          `s${n}`,
          { name: 'echo', harmful: false, triggers: [on('rest', { do: 'rest', amount: 1 })] },
        ]),
      ),
    },
  }),
)('goes on, with odds, bots and advice, when %s', (_, mod) => {
  const game = battle(mod);
  const expert = makeBot('descent', 'expert', { seed: 'oak' });
  for (let step = 0; step < 3 && !game.frame().outcome; step++) {
    const action = step === 1 ? makeCoach('descent').advise(game)[0].action : expert(game);
    game.odds().forecast(action);
    expect(game.submit(action).accepted).toBe(true);
    expect(faultsOf(game.frame())).toEqual([]);
    checkWorld(JSON.parse(JSON.stringify(game.snapshot())), undefined, game.ruleset);
  }
});

it('stops a number that multiplies itself', () => {
  const growth = { amount: 1, per: { status: 'riposte', on: 'hero' }, times: 1000 };
  const swell = give('hero', 'riposte', growth);
  const game = battle({ knight: { triggers: [on('battle-start', ...Array(20).fill(swell))] } });
  expect(game.frame().view.hero.statuses.riposte).toBe(LARGEST);
});

it('has the simulator give up a battle that nobody can win or lose', () => {
  const begun = battle({ newt: { moves: [{ kind: 'idle', name: 'basks' }] } });
  const snapshot = begun.snapshot();
  snapshot.entities.run.Run.step = MOST_MODDED_STEPS - 20;
  const game = restoreGame(snapshot, begun.ruleset);
  const idle = ({ frame }) =>
    frame().actions.find(
      ({ type, technique }) => ['deploy', 'skip'].includes(type) || technique === 'rest',
    );
  expect(playOut(game, idle)).toMatchObject({
    step: MOST_MODDED_STEPS + 1,
    ending: { cause: 'abandoned' },
  });
});
