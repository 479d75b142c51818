import { describe, expect, it } from 'vitest';
import { cast, SKIP } from '../../support/campaign';
import { POST, STALKER } from '../../support/content';
import { arena, attack, BLOW, floor, move, pack, type Party } from '../../support/descent';
import { damageTo, only } from '../../support/table';

const PARTY: Party = { heroClass: 'knight', wizards: ['fire', 'ice', 'radiant'] };
const deploy = (wizard: string) => ({ type: 'deploy', wizard }) as const;

function meeting(party: Party = {}) {
  const legend = { P: pack({ monsters: [STALKER] }) };
  const table = floor(['@P'], { ...PARTY, ...party, legend });
  table.play(move('e'));
  return table;
}

describe('a wizard is deployed', () => {
  it('after the monsters have shown their moves, and takes the blow that was shown', () => {
    const table = meeting();
    const [{ amount }] = table.view.monsters[0].intent.blows;
    expect([table.view.phase, table.offered('deploy').length]).toEqual(['deploy', 3]);
    expect(table.game.odds().forecast(deploy('ice'))).toContainEqual(
      expect.objectContaining({ unit: 'ice', mean: amount }),
    );
    for (const action of [deploy('ice'), attack()])
      table.play(action, ...(action.target ? [1] : []));
    expect(damageTo(table.play(SKIP), 'ice')).toBe(amount);
  });

  it('without a question when only one is left', () => {
    expect(meeting({ wizards: ['ice'] }).view).toMatchObject({
      phase: 'hero',
      wizards: [{ deployed: true }],
    });
  });

  it('after the next moves are shown, too, when another has fallen', () => {
    const table = arena([STALKER], PARTY).setHp('fire', BLOW);
    table.idle();
    expect(table.view).toMatchObject({ round: 2, monsters: [{ intent: { kind: 'strike' } }] });
    expect(table.offered('deploy')).toEqual([deploy('ice'), deploy('radiant')]);
  });

  it('before what waits for the start of the round', () => {
    const table = meeting({ relics: ['vanguard-banner'] });
    const warded = only(table.play(deploy('radiant')), 'status').map(({ unit }) => unit);
    expect(warded).toEqual(['hero', 'radiant']);
  });
});

it('a reaction grows with the spell that sets it off, and not with the wizard', () => {
  const reactionTo = (spell: 1 | 2 | 3, level: number) => {
    const table = arena([POST], { ...PARTY, level }).set('m1', 'Mark', { element: 'ice' });
    const hits = only(table.wizard(cast('fire', spell)), 'damage');
    return hits.find(({ cause }) => cause === 'reaction').amount;
  };
  const free = reactionTo(1, 3);
  expect([reactionTo(1, 5), reactionTo(2, 3), reactionTo(3, 3)]).toEqual([
    free,
    2 * free,
    3 * free,
  ]);
});

it('frost gives out in a long battle, so that no monster can be held off for ever', () => {
  const blowIn = (round: number) => {
    const table = arena([STALKER], PARTY).set('m1', 'Statuses', { frost: BLOW });
    return table.set('battle', 'Battle', { round }).monster().intent.blows[0].amount;
  };
  expect([1, 20].map(blowIn)).toEqual([1, BLOW]);
});

it('a delayed move comes a round later, and a stunned one is lost', () => {
  const nextMove = (heroClass: string, id: string) => {
    const table = arena(['tusker'], { heroClass, techniques: [id] });
    table.idle();
    const shown = table.monster().intent.name;
    table.play({ type: 'technique', technique: id, target: 'm1' });
    expect(damageTo(table.play(SKIP), 'hero')).toBe(0);
    return table.monster().intent.name === shown;
  };
  expect([nextMove('knight', 'pommel'), nextMove('berserker', 'headbutt')]).toEqual([true, false]);
});

it('a monster that has lost its move is only shaken in the next round, and can lose it after that', () => {
  const table = arena([STALKER], { heroClass: 'berserker', techniques: ['headbutt'] });
  const moves = [1, 2, 3].map(() => {
    table.hero({ type: 'technique', technique: 'headbutt', target: 'm1' }, 1);
    const { intent, statuses } = table.monster();
    table.idle();
    return [intent.kind, statuses.shaken ?? 0];
  });
  expect(moves).toEqual([
    ['idle', 0],
    ['strike', 1],
    ['idle', 0],
  ]);
});

it("a sweeping spell spends the wizard's focus on the monster that it was aimed at", () => {
  const table = arena([POST, POST], { heroClass: 'knight', spells: ['sparks'] });
  const events = table.set('fire', 'Statuses', { focus: 40 }).wizard(cast('fire', 1, 'm2'));
  expect(damageTo(events, 'm2') - damageTo(events, 'm1')).toBeGreaterThan(30);
});
