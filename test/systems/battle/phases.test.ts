import { describe, expect, it } from 'vitest';
import { perform, strike, windUp } from '../../../src/content/shorthand';
import { cast } from '../../support/campaign';
import { kindNamed, POST } from '../../support/content';
import { arena, attack, HP, type Party } from '../../support/descent';
import { STANDARD_RULES } from '../../support/rules';
import { damageTo, only } from '../../support/table';

const phase = (belowPercent: number) => ({
  belowPercent,
  cry: 'changes',
  effects: [],
  moves: [perform('idle', 'waits', []), windUp('rears'), strike('crushes', 'hero', 200)],
});
const ROUND_SHARE = (HP * STANDARD_RULES.battles.lair.bossesHold) / 100;

/** A hero who could kill anything in one blow. */
function facing(boss: boolean, party: Party = { heroClass: 'knight' }) {
  const kind = kindNamed('changeling', { boss, phases: [phase(80), phase(60)] });
  return arena([kind], party).set('hero', 'Statuses', { might: 2 * HP });
}

describe('a boss', () => {
  it('holds after a share of its HP, which may take it into a new phase, and says so beforehand', () => {
    const table = facing(true);
    expect(table.monster().holdsAt).toBe(HP - ROUND_SHARE);
    expect(table.game.odds().preview(attack()).killChance).toBe(0);
    const [hit] = only(table.hero(attack(), 10), 'damage');
    expect(hit).toMatchObject({ amount: ROUND_SHARE, hp: HP - ROUND_SHARE });
    expect(hit.held).toBeGreaterThan(HP);
    expect(table.monster().phase).toBe(1);
  });

  it.each([
    ['standard', { heroClass: 'knight' }, true],
    ['classic', {}, false],
  ])('under the %s rules, with %j, ends the battle by its fall: %s', (_, party, ends) => {
    const table = arena([kindNamed('lord', { boss: true }), POST], party).setHp('m1', 1);
    const events = table.hero(attack(), 10);
    expect(only(events, 'left').map(({ unit }) => unit)).toEqual(ends ? ['m2'] : []);
    expect(table.view.scene !== 'battle').toBe(ends);
  });

  it('takes away what has been piled up as a phase begins, and nothing else', () => {
    const table = facing(true).set('fire', 'Statuses', { ward: 9, focus: 2 });
    table
      .set('hero', 'Statuses', { riposte: 5, luck: 3 })
      .set('m1', 'Statuses', { blaze: 4, hex: 1 });
    table.hero(attack(), 10);
    expect(table.statuses('m1')).toEqual({ hex: 1 });
    expect([table.statuses('hero'), table.statuses('fire')]).toEqual([{}, { focus: 2 }]);
  });

  it('loses no more in that round, and goes on to the next phase in a later one', () => {
    const table = facing(true);
    table.hero(attack(), 10);
    expect(damageTo(table.play(cast('fire', 1)), 'm1')).toBe(0);
    expect(table.monster().holdsAt).toBe(HP - 2 * ROUND_SHARE);
    table.set('hero', 'Statuses', { might: 2 * HP }).hero(attack(), 10);
    expect(table.monster()).toMatchObject({ hp: HP - 2 * ROUND_SHARE, phase: 2 });
  });

  it('loses only a share of its HP in a round, however many hit it, and dies within that share', () => {
    const table = facing(true)
      .set('m1', 'Pattern', { phase: 2 })
      .setHp('m1', ROUND_SHARE + 20);
    const hits = [1, 2].map(() => damageTo(table.hero(attack(), 10), 'm1'));
    expect(hits).toEqual([ROUND_SHARE, 0]);
    table.idle();
    expect(table.game.odds().preview(attack()).killChance).toBe(1);
  });

  it('does not hold on to next to nothing', () => {
    const table = facing(true)
      .set('m1', 'Pattern', { phase: 2 })
      .setHp('m1', ROUND_SHARE + 5);
    expect(only(table.hero(attack(), 10), 'slain')).toHaveLength(1);
  });
});

it.each([
  ['a boss begins a new phase with its great blow', 'crushes', () => facing(true)],
  ['an ordinary monster begins one at its start', 'waits', () => facing(false)],
  ['so does a boss under the classic rules', 'waits', () => facing(true, {})],
])('%s', (_, name, arrange) => {
  const table = arrange()
    .set('hero', 'Statuses', { might: 0 })
    .setHp('m1', HP * 0.8);
  table.hero(attack(), 10);
  table.idle();
  expect(table.monster()).toMatchObject({ phase: 1, intent: { name } });
});

it.each([
  ['an ordinary monster with phases', () => facing(false)],
  ['a boss under the classic rules', () => facing(true, {})],
])('%s does not hold', (_, arrange) => {
  expect(only(arrange().hero(attack(), 10), 'slain')).toHaveLength(1);
});
