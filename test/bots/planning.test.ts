import { describe, expect, it } from 'vitest';
import type { Habit } from '../../src/bots/bot';
import { makeBot } from '../../src/bots/registry';
import { BRUTE } from '../support/content';
import { arena, floor, pack } from '../support/descent';
import type { Table } from '../support/table';
import { strikeDown, travel, WATCH, watched } from '../support/watch';

const choice = ({ game }: Table, habit?: Habit) =>
  makeBot('descent', 'expert', { seed: '', habit })(game);

const DESCEND = { type: 'descend' };
/** The gold is five steps off the way, and the hunter eight from coming. */
const late = () =>
  watched(['$....@...>'], { alarm: WATCH.marks.hunted - 8, depth: 5 }).setHp('hero', 30);

describe('the expert on a watched floor', () => {
  it('leaves a prize that would bring the hunter, and takes it while there is time', () => {
    expect(choice(late())).toEqual(DESCEND);
    expect(choice(watched(['$....@...>']))).toEqual(travel('$'));
  });

  it('takes the better of two prizes when there is time for one', () => {
    const table = watched(['$.....@.....A', '######>######'], {
      alarm: WATCH.marks.hunted - 16,
      depth: 5,
    });
    expect(choice(table.setHp('hero', 30))).toEqual(travel('A'));
  });

  it('fights for a prize only while it has the health', () => {
    const legend = { P: pack({ monsters: [BRUTE, BRUTE, BRUTE] }) };
    const table = watched(['!P.....@.>'], { legend, depth: 5 });
    expect(choice(table)).toEqual(travel('!'));
    expect(choice(table.setHp('hero', 5))).toEqual(DESCEND);
  });
});

describe('a habit', () => {
  it('takes every prize, or none, whatever it costs', () => {
    expect(choice(late(), 'take-all')).toEqual(travel('$'));
    expect(choice(watched(['A@.>']), 'take-none')).toEqual(DESCEND);
  });

  it('waits for a pack before it gives up luring', () => {
    const { game } = watched(['AP.....@.>']);
    const bot = makeBot('descent', 'expert', { seed: '', habit: 'lure' });
    const types = Array.from({ length: 4 }, () => bot(game).type);
    expect(types).toEqual(['wait', 'wait', 'wait', 'travel']);
  });

  it('spares the last monster while the hero is short of breath', () => {
    const table = arena([BRUTE], { heroClass: 'knight' }).setHp('m1', 1).toWizard();
    table.set('hero', 'Stamina', { current: 2 });
    expect([undefined, 'stall'].map((it) => choice(table, it).type === 'skip')).toEqual([
      false,
      true,
    ]);
  });

  it('flees after a kill', () => {
    const table = arena(['jackal', 'jackal'], { heroClass: 'knight' });
    table.setHp('m1', 20).setHp('m2', 20);
    expect(choice(table, 'flee').type).not.toBe('flee');
    strikeDown(table, 'm1');
    expect(choice(table, 'flee').type).toBe('flee');
  });

  it('ranks relics alike for every build', () => {
    const taken = (spell: string) => {
      const table = floor(['@'], {
        heroClass: 'knight',
        wizards: ['fire', 'necrotic'],
        spells: [spell],
      });
      return choice(
        table.set('run', 'Offer', { relics: ['bellows', 'plague-mask'] }),
        'fixed-ranking',
      );
    };
    expect(taken('smoulder')).toEqual(taken('contagion'));
  });
});
