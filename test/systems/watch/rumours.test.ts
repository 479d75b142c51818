import { describe, expect, it } from 'vitest';
import { makeBot } from '../../../src/bots/registry';
import { give } from '../../../src/content/shorthand';
import { shownFrame } from '../../../src/game/shown';
import { menuOf } from '../../../src/ui/menus/menu';
import { expectedLine } from '../../../src/ui/text/rumours';
import { plainText } from '../../../src/ui/widgets/text';
import { Arena, attack, HP, move, pack, technique } from '../../support/descent';
import { damageTo, only } from '../../support/table';
import { clearOffers, flee, travel, WATCH, watched, watchWith, win } from '../../support/watch';

const WARD = 500;
const rumours = { fromFloor: 5, rounds: 2, answer: [give('monsters', 'ward', WARD)] };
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
  it('is answered before it does its work, and only the first time', () => {
    const table = inSecondBattle();
    const events = table.hero(CHALLENGE);
    expect(events[0]).toEqual({
      type: 'expected',
      unit: 'hero',
      ability: 'challenge',
      improved: true,
    });
    expect([damageTo(events, 'm1'), table.statuses('m1').ward < WARD]).toEqual([0, true]);
    expect(only(table.hero(CHALLENGE), 'expected')).toEqual([]);
    expect(only(table.wizard(cast(1)), 'expected')).toMatchObject([{ ability: 'firebolt' }]);
    expect(expected(table)).toEqual([]);
  });

  it('leaves the other moves as they were', () => {
    const table = inSecondBattle();
    expect(damageTo(table.hero(POMMEL), 'm1')).toBeGreaterThan(0);
    expect(damageTo(table.wizard(cast(2)), 'm1')).toBeGreaterThan(0);
  });

  it('is named on the map, and marked and priced in the menu', () => {
    const table = inSecondBattle();
    const frame = shownFrame(table.game);
    expect(plainText(expectedLine(frame.view))).toBe('They expect Challenge+ and Firebolt.');
    const [challenge, pommel] = ['challenge', 'pommel'].map((name) => {
      const { label, detail, about } = menuOf(frame).find((it) => it.name === name);
      return [label, detail, about].map(plainText).join(' | ');
    });
    expect(challenge).toMatch(/^Challenge\+! \| 0 damage.*expected \| Expected: .*500 ward/);
    expect(pommel).not.toMatch(/!|expected/i);
  });

  it('is passed over by the expert, which would otherwise have made it', () => {
    const choice = (table: Arena) => makeBot('descent', 'expert', { seed: 'x' })(table.game);
    const setting = { techniques: ['challenge+'] };
    expect(choice(inFirstBattle(setting))).toEqual(CHALLENGE);
    expect(choice(inSecondBattle(setting))).not.toEqual(CHALLENGE);
  });
});
