import { describe, expect, it } from 'vitest';
import { cast, SKIP } from '../../support/campaign';
import { BRUTE, POST } from '../../support/content';
import { arena, attack, BLOW, defend, HP } from '../../support/descent';
import { CLASSIC_RULES } from '../../support/rules';
import { damageTo } from '../../support/table';

const CALM = Number(CLASSIC_RULES.battles.pack.calmRounds);

describe('stalling', () => {
  it('makes blows grow with each round after the calm ones', () => {
    const table = arena([BRUTE]);
    const blows = Array.from({ length: CALM + 2 }, () =>
      damageTo(table.wizard(cast('fire')), 'hero'),
    );
    const enraged = (rounds: number) =>
      Math.floor((BLOW * (100 + rounds * CLASSIC_RULES.battles.pack.ragePercent)) / 100);
    expect(blows).toEqual([...Array(CALM).fill(BLOW), enraged(1), enraged(2)]);
  });

  it('angers monsters sooner than fighting does', () => {
    const [stalling, fighting] = [arena([BRUTE]), arena([BRUTE])];
    for (let round = 0; round < CALM; round++) {
      stalling.wizard(SKIP);
      fighting.wizard(cast('fire'));
    }
    expect(stalling.view.rage).toBeGreaterThan(fighting.view.rage);
  });

  it('never heals a wound from before the battle, even beside a harmless monster', () => {
    const table = arena([POST], { armour: 99 }).setHp('hero', 40);
    table.set('battle', 'Battle', { restLimit: 50 });
    for (let round = 0; round < 40; round++) {
      table.play(attack());
      table.play(SKIP);
    }
    expect(table.view.hero.hp).toBe(50);
  });

  it('behind a shield ends in death, however feeble the monster', () => {
    const table = arena([BRUTE]).set('m1', 'Monster', { blow: { min: 1, max: 1 } });
    while (table.frame.outcome === null && table.view.round < HP) {
      table.play(table.view.phase === 'hero' ? defend() : SKIP);
    }
    expect(table.frame.outcome).toBe('lost');
  });
});
