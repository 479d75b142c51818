import { describe, expect, it } from 'vitest';
import { cast, SKIP, stage, winBattle } from '../../support/campaign';
import { only } from '../../support/table';

const REVIVE = { type: 'revive', wizard: 'fire' } as const;
const DEPLOY_ICE = { type: 'deploy', wizard: 'ice' } as const;

const doomed = () => stage({ wizards: { fire: 2, ice: 1 }, monsters: [3, 3, 3] }).setHp('fire', 1);

describe('a fall', () => {
  it('stops at 0 HP, and the remaining attacks are lost', () => {
    const table = doomed();
    expect(only(table.play(SKIP, 9), 'damage')).toMatchObject([{ amount: 9, hp: 0 }]);
    expect(table.frame.actions).toEqual([REVIVE, DEPLOY_ICE]);
  });

  it('is answered for free by a revive: full HP, and the slots as they were', () => {
    const table = doomed();
    table.play(cast('fire', 2));
    expect(only(table.play(REVIVE), 'damage')).toEqual([]);
    expect(table.view).toMatchObject({ phase: 'wizard', reviveAvailable: false });
    expect(table.view.wizards[0]).toMatchObject({ hp: 18, slots: { 2: 2 }, deployed: true });
  });

  it('is answered for free by another wizard, which keeps the revive for that one', () => {
    const table = doomed();
    table.play(SKIP);
    expect(only(table.play(DEPLOY_ICE), 'damage')).toEqual([]);
    expect(table.offered('swap')).toEqual([]);
    table.play(SKIP, 10);
    expect(table.frame.actions).toEqual([{ type: 'revive', wizard: 'ice' }]);
  });

  it('can be revived once in each battle', () => {
    const table = doomed();
    table.play(SKIP);
    table.play(REVIVE);
    table.play(SKIP, 10, 10);
    expect(table.frame.actions).toEqual([DEPLOY_ICE]);
    table.play(DEPLOY_ICE);
    winBattle(table);
    expect(table.view.reviveAvailable).toBe(true);
  });

  it('loses the run when there is neither a revive nor another wizard', () => {
    const table = stage({ monsters: [3] });
    table.play(SKIP, 10);
    table.play(REVIVE);
    table.play(SKIP, 10);
    expect(table.frame).toMatchObject({
      outcome: 'lost',
      ending: { cause: 'slain', by: table.view.monsters[0].name },
    });
  });
});
