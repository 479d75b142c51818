import { describe, expect, it } from 'vitest';
import { entityOf } from '../../src/components/world';
import { inflict } from '../../src/systems/statuses';
import { cast, SKIP } from '../support/campaign';
import { BRUTE, kindNamed, POST } from '../support/content';
import { arena, attack, BLOW, HP, STRENGTH, type Arena } from '../support/descent';
import { damageTo, only } from '../support/table';

const [WEAK_PERCENT, BRITTLE_PERCENT, DOOM_PERCENT, UNDYING_PERCENT] = [50, 50, 60, 50];
const BOSS = kindNamed('boss', { boss: true });

const give = (table: Arena, id: string, status: string, amount: number) =>
  table.edit((world) => inflict(world, entityOf(world, id), status, amount));

/** What an attack, a spell and a blow of 10 each come to, when these units have a status. */
function exchange(units: string[], status: string, amount: number) {
  const table = arena([BRUTE], { wizards: ['necrotic'] });
  for (const id of units) give(table, id, status, amount);
  const events = [...table.play(attack(), 10 - STRENGTH), ...table.play(cast('necrotic', 2), 10)];
  return only(events, 'damage').map((hit) => hit.amount);
}

const EFFECT_OF: Record<string, () => void> = {
  ward() {
    const table = give(arena([BRUTE]), 'hero', 'ward', BLOW + 3);
    expect([1, 2, 3].map(() => damageTo(table.idle(), 'hero'))).toEqual([0, BLOW - 3, BLOW]);
  },
  might() {
    expect(exchange(['hero', 'necrotic', 'm1'], 'might', 4)).toEqual([14, 14, 14]);
  },
  weak() {
    const less = Math.floor((100 - WEAK_PERCENT) / 10);
    expect(exchange(['hero', 'necrotic'], 'weak', 1)).toEqual([less, less, 10]);
    expect(exchange(['m1'], 'weak', 1)).toEqual([10, 10, less]);
  },
  brittle() {
    const more = Math.floor((100 + BRITTLE_PERCENT) / 10);
    expect(exchange(['m1'], 'brittle', 1)).toEqual([more, more, 10]);
    expect(exchange(['hero'], 'brittle', 1)).toEqual([10, 10, more]);
  },
  poison() {
    const table = give(arena([POST]), 'hero', 'poison', 3);
    expect([1, 2, 3, 4].map(() => damageTo(table.idle(), 'hero'))).toEqual([3, 2, 1, 0]);
  },
  stunned() {
    const table = give(arena([BRUTE]), 'm1', 'stunned', 2);
    expect([1, 2, 3].map(() => damageTo(table.idle(), 'hero'))).toEqual([0, 0, BLOW]);
    expect(give(arena([BOSS]), 'm1', 'stunned', 2).statuses('m1')).toEqual({ weak: 2 });
  },
  silenced() {
    const table = give(arena([POST]), 'fire', 'silenced', 1).toWizard();
    expect(table.offered('cast')).toEqual([cast('fire', 1)]);
    table.play(SKIP);
    expect(table.toWizard().offered('cast')).toHaveLength(3);
  },
  snared() {
    const table = give(arena([POST], { wizards: ['fire', 'ice'] }), 'fire', 'snared', 1).toWizard();
    expect([...table.offered('swap'), ...table.offered('flee')]).toEqual([]);
    table.play(SKIP);
    expect([...table.toWizard().offered('swap'), ...table.offered('flee')]).toHaveLength(2);
  },
  doom() {
    const table = give(arena([POST]), 'fire', 'doom', 2);
    expect(damageTo(table.idle(), 'fire')).toBe(0);
    expect(damageTo(give(table, 'fire', 'doom', 5).idle(), 'fire')).toBe((HP * DOOM_PERCENT) / 100);
  },
  undying() {
    const table = give(arena([POST]), 'm1', 'undying', 1).setHp('m1', 1);
    const marked = table.fork();
    table.play(attack());
    expect(table.hp('m1')).toBe((HP * UNDYING_PERCENT) / 100);
    expect(only(table.setHp('m1', 1).play(cast('fire')), 'slain')).toHaveLength(1);
    marked.set('battle', 'Battle', { turns: ['wizard'] });
    expect(only(marked.play(cast('fire', 2)), 'slain')).toHaveLength(1);
  },
};

describe('statuses', () => {
  it.each(Object.entries(EFFECT_OF))('%s has its effect', (_, test) => test());

  it('add up if they stack, and otherwise keep the larger dose', () => {
    const table = arena([POST]);
    for (const amount of [3, 2])
      give(give(table, 'hero', 'poison', amount), 'hero', 'weak', amount);
    expect(table.statuses('hero')).toEqual({ poison: 5, weak: 3 });
  });

  it('are shaken off by a wizard who leaves the field', () => {
    const table = give(arena([POST], { wizards: ['fire', 'ice'] }), 'fire', 'doom', 1);
    table.wizard({ type: 'swap', wizard: 'ice' });
    expect([table.hp('fire'), table.statuses('fire')]).toEqual([HP, {}]);
  });

  it('name poison as the killer when it takes the last hit point', () => {
    const table = give(arena([POST]), 'hero', 'poison', 1).setHp('hero', 1);
    table.idle();
    expect(table.frame.ending?.by).toBe('poison');
  });
});
