import { describe, expect, it } from 'vitest';
import { cast, newCampaign, SKIP, stage, winBattle } from '../../support/campaign';
import { everyRoll } from '../../support/dice';
import { only } from '../../support/table';

function battlesOf(seed: string) {
  const table = newCampaign(seed);
  const views = [];
  while (table.frame.outcome === null) {
    views.push(table.view);
    winBattle(table);
  }
  return { views, outcome: table.frame.outcome };
}

describe('the eleven battles', () => {
  it('have the sizes and leaders of the rules, and the last one wins the game', () => {
    const { views, outcome } = battlesOf('oak');
    expect(views.map(({ monsters }) => monsters.length)).toEqual([1, 2, 3, 2, 2, 3, 1, 2, 2, 3, 1]);
    expect(views.map(({ monsters }) => monsters[0].level)).toEqual([
      1, 1, 1, 2, 2, 2, 3, 3, 3, 3, 10,
    ]);
    expect(outcome).toBe('won');
  });

  it('bring a new wizard of level 1 to each of the first four', () => {
    const { views } = battlesOf('oak');
    expect(views.slice(0, 5).map(({ wizards }) => wizards.length)).toEqual([1, 2, 3, 4, 4]);
    expect(views[3].wizards).toMatchObject(
      ['fire', 'ice', 'necrotic', 'radiant'].map((id) => ({ id, level: 1, hp: 10 })),
    );
  });

  it("roll each follower's level from 1 up to the leader's", () => {
    const packs = Array.from({ length: 100 }, (_, seed) => {
      const table = stage({ battle: 9 }).setHp('m1', 1);
      table.set('run', 'Run', { setup: { mode: 'campaign', seed: `${seed}` } }).play(cast('fire'));
      return table.view.monsters.map(({ level }) => level).join('');
    });
    expect([...new Set(packs)].sort().join(' ')).toBe('311 312 313 321 322 323 331 332 333');
  });

  it('begin with a free deployment', () => {
    const table = newCampaign();
    expect(table.frame.actions).toEqual([{ type: 'deploy', wizard: 'fire' }]);
    expect(only(table.play({ type: 'deploy', wizard: 'fire' }), 'damage')).toEqual([]);
  });

  it.each([
    [9, 3],
    [10, 10],
  ])('after battle %i, leave the last one fielded at %i HP and heal the rest', (battle, hp) => {
    const table = stage({ battle, wizards: { fire: 1, ice: 1, necrotic: 1 } });
    table.setHp('fire', 1).setHp('ice', 3).setHp('necrotic', 2).play(SKIP);
    table.play({ type: 'deploy', wizard: 'ice' });
    winBattle(table);
    expect(table.view.wizards.map((wizard) => wizard.hp)).toEqual([10, hp, 10]);
  });
});

describe('the boss battle', () => {
  const boss = () =>
    stage({ wizards: { fire: 1, ice: 1, necrotic: 1, radiant: 1 }, monsters: [10] });
  const DECLINE = { type: 'decline' } as const;

  it('lets any wizard act, and nobody swap', () => {
    const table = boss();
    expect(table.offered('cast')).toHaveLength(4);
    expect([...table.offered('swap'), ...table.offered('deploy')]).toEqual([]);
  });

  it('aims at each living wizard equally often', () => {
    const table = boss();
    table.play(SKIP, 1, 20);
    table.play(DECLINE);
    const victims = everyRoll(() => only(table.fork().play(SKIP), 'damage')[0].target);
    expect(victims).toEqual(['fire', 'necrotic', 'radiant'].flatMap((id) => Array(15).fill(id)));
  });

  it('keeps a declined revive for a later fall, and asks no more once it is spent', () => {
    const table = boss();
    table.play(SKIP, 0, 20);
    expect(table.frame.actions).toEqual([{ type: 'revive', wizard: 'fire' }, DECLINE]);
    table.play(DECLINE);
    table.play(SKIP, 0, 20);
    expect(table.frame.actions).toEqual([{ type: 'revive', wizard: 'ice' }, DECLINE]);
    table.play({ type: 'revive', wizard: 'ice' });
    table.play(SKIP, 0, 20);
    expect(table.offered('cast')).toEqual([cast('necrotic'), cast('radiant')]);
  });

  it('does not let the last wizard decline, and is lost with them', () => {
    const table = boss();
    for (let fallen = 0; fallen < 3; fallen++) {
      table.play(SKIP, 0, 20);
      table.play(DECLINE);
    }
    table.play(SKIP, 20);
    expect(table.frame.actions).toEqual([{ type: 'revive', wizard: 'radiant' }]);
    table.play(table.frame.actions[0]);
    table.play(SKIP, 20);
    expect(table.frame.outcome).toBe('lost');
  });
});
