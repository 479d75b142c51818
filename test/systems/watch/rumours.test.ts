import { describe, expect, it } from 'vitest';
import { makeBot } from '../../../src/bots/registry';
import { shownFrame } from '../../../src/game/shown';
import { menuOf } from '../../../src/ui/menus/menu';
import { expectedLine } from '../../../src/ui/text/rumours';
import { plainText } from '../../../src/ui/widgets/text';
import { BRUTE } from '../../support/content';
import { Arena, attack, HP, move, pack, technique } from '../../support/descent';
import { damageTo, only } from '../../support/table';
import { clearOffers, flee, travel, WATCH, watched, watchWith, win } from '../../support/watch';

const rumours = { fromFloor: 5, rounds: 2, percent: 50 };
const ruleset = watchWith({ descent: { watch: { ...WATCH, rumours } } });

const [CHALLENGE, POMMEL] = [technique('challenge', 'm1'), technique('pommel', 'm1')];
const cast = (spell: number) => ({ type: 'cast', wizard: 'fire', spell, target: 'm1' }) as const;

/** In a battle with P. Q and R wait further on, too far apart to help each other. */
function inFirstBattle(setting = {}) {
  const legend = { Q: pack(), R: pack() };
  const techniques = ['challenge+', 'pommel'];
  const drawing = ['@...P........Q........R'];
  const { game } = watched(drawing, { ruleset, legend, depth: 5, techniques, ...setting });
  return fight(new Arena(game), 'P');
}

function fight(table: Arena, id: string) {
  if (table.view.scene === 'battle') win(table);
  clearOffers(table);
  table.play(travel(id));
  return table.set('m1', 'Health', { current: HP, max: HP });
}

/** In the second battle, after one that opened with Challenge and Firebolt. */
function inSecondBattle(setting = {}) {
  const table = inFirstBattle(setting);
  table.hero(CHALLENGE);
  table.wizard(cast(1));
  return fight(table, 'Q');
}

const expected = ({ view }: Arena) =>
  [view.hero, ...view.wizards].flatMap((it) => it.expected ?? []);

describe('an opening', () => {
  it('is the techniques and spells of the first rounds, and no plain move', () => {
    const table = inFirstBattle();
    table.hero(attack());
    table.hero(technique('rest'));
    table.wizard(cast(2));
    table.hero(CHALLENGE);
    table.wizard(cast(2));
    table.hero(POMMEL);
    table.wizard(cast(1));
    expect(expected(table)).toEqual([]);
    expect(expected(fight(table, 'Q'))).toEqual(['challenge', 'hellish-rebuke']);
  });

  it('is not heard of above the floor where word travels', () => {
    expect(expected(inSecondBattle({ depth: 4 }))).toEqual([]);
  });

  it('takes the place of the one before, and is heard of again if it is repeated', () => {
    const table = inSecondBattle();
    table.hero(POMMEL);
    table.wizard(cast(1));
    expect(expected(fight(table, 'R'))).toEqual(['pommel', 'firebolt']);
  });

  it('is heard of after a flight', () => {
    const table = inFirstBattle();
    table.hero(CHALLENGE);
    flee(table);
    expect(expected(table)).toEqual(['challenge']);
  });

  it('is heard of after a battle with hunters', () => {
    const setting = { ruleset, depth: 5, alarm: WATCH.marks.hunted };
    const table = new Arena(watched(['@...>'], setting).game);
    table.play(move('e'));
    table.hero(CHALLENGE);
    win(table);
    expect(expected(table)).toEqual(['challenge']);
  });
});

describe('an expected move', () => {
  /** What a move comes to in a battle that expects it, and in one that does not. */
  function both(key: string, measure: (table: Arena) => number) {
    const table = inFirstBattle({ techniques: [key] });
    const fresh = measure(table);
    return [measure(fight(table, 'Q')), fresh];
  }

  it.each([
    ['an attack', 'challenge', (it) => damageTo(it.hero(CHALLENGE, 10), 'm1')],
    ['a spell', 'pommel', (it) => only(it.wizard(cast(2), 12), 'damage')[0].amount],
    ['direct damage', 'wide-arc', (it) => damageTo(it.hero(technique('wide-arc')), 'm1')],
    ['a status', 'bulwark', (it) => only(it.hero(technique('bulwark'), 10), 'status')[0].amount],
  ])('has half the strength of %s', (_, key, measure) => {
    const [expected, fresh] = both(key, measure);
    expect(fresh).toBeGreaterThan(4);
    expect(Math.abs(expected - fresh / 2)).toBeLessThan(1);
  });

  it('blocks half as much, and what it sets off is halved too', () => {
    const [expected, fresh] = [['set-feet'], []].map((ids) => {
      const table = inFirstBattle({
        techniques: ['set-feet'],
        legend: { P: pack({ monsters: [BRUTE] }) },
      });
      table.idle();
      const events = table.set('hero', 'Expected', { ids }).hero(technique('set-feet', 'm1'), 11);
      return { block: table.view.block.value, poise: only(events, 'status')[0].amount };
    });
    expect(expected).toEqual({ block: fresh.block / 2, poise: fresh.poise / 2 });
  });

  it('leaves no mark', () => {
    expect(both('pommel', (it) => only(it.wizard(cast(2)), 'marked').length)).toEqual([0, 1]);
  });

  it('is weak each time until the opening is over, and the other moves never are', () => {
    const table = inSecondBattle();
    const isWeak = (action) => only(table.hero(action), 'expected').length > 0;
    expect([isWeak(CHALLENGE), isWeak(POMMEL)]).toEqual([true, false]);
    table.idle();
    expect(isWeak(CHALLENGE)).toBe(true);
    table.idle();
    expect([expected(table), isWeak(CHALLENGE)]).toEqual([[], false]);
  });

  it('is named on the map, and marked and priced in the menu', () => {
    const table = inSecondBattle();
    const frame = shownFrame(table.game);
    expect(plainText(expectedLine(frame.view))).toBe('Expected: Challenge+ and Firebolt.');
    const [challenge, pommel] = ['challenge', 'pommel'].map((name) => {
      const { label, detail, about } = menuOf(frame).find((it) => it.name === name);
      return [label, detail, about].map(plainText).join(' | ');
    });
    expect(challenge).toMatch(/^Challenge\+! \| .*expected \| Expected: 50% strength, no mark/);
    expect(pommel).not.toMatch(/!|expected/i);
  });

  it('gives no extra turn', () => {
    const rally = technique('rally');
    const turnsAfter = (table: Arena) => only(table.play(rally), 'encore').length;
    const table = inFirstBattle({ techniques: ['rally'] });
    expect([turnsAfter(table), turnsAfter(fight(table, 'Q'))]).toEqual([1, 0]);
  });

  it('is passed over by the expert, which would otherwise have made it', () => {
    const choice = (table: Arena) => makeBot('descent', 'expert', { seed: 'x' })(table.game);
    const [table, opening] = [
      inFirstBattle({ techniques: ['iron-weight+'] }),
      technique('iron-weight', 'm1'),
    ];
    expect(choice(table)).toEqual(opening);
    table.hero(opening);
    expect(choice(fight(table, 'Q'))).not.toEqual(opening);
  });
});

describe('a boss', () => {
  const lair = (depth = 5) => inFirstBattle({ depth, legend: { P: pack({ rank: 'boss' }) } });

  it('expects in every round the moves of the one before, and no others', () => {
    const table = lair();
    const heard = [CHALLENGE, POMMEL, POMMEL, attack()].map((action) => {
      table.hero(action);
      table.idle();
      return expected(table);
    });
    expect(heard).toEqual([['challenge'], ['pommel'], ['pommel'], []]);
  });

  it('learns nothing above the floor where word travels', () => {
    const table = lair(4);
    table.hero(CHALLENGE);
    table.idle();
    expect(expected(table)).toEqual([]);
  });

  it('tells nobody what it has seen', () => {
    const table = lair();
    table.hero(CHALLENGE);
    win(table);
    expect(expected(table)).toEqual([]);
  });
});
