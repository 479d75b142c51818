import { describe, expect, it } from 'vitest';
import { perform } from '../../../src/content/shorthand';
import { cast, SKIP } from '../../support/campaign';
import { BRUTE, kindNamed, POST, STALKER } from '../../support/content';
import { arena, attack, BLOW, HP } from '../../support/descent';
import { CLASSIC_RULES } from '../../support/rules';
import { damageTo, only } from '../../support/table';

const CALLER = kindNamed('caller', {
  moves: [perform('summon', 'calls', [{ do: 'summon', kind: BRUTE }])],
});
const BOMB = kindNamed('bomb', {
  triggers: [{ on: 'death', effects: [{ do: 'damage', to: 'field', amount: 5 }] }],
});

describe('a victory', () => {
  it('gives its experience to the whole party, bench and fallen included', () => {
    const table = arena([POST], { wizards: ['fire', 'ice', 'radiant'] }).setHp('radiant', 0);
    table.setHp('m1', 1).play(attack(), 20);
    const { hero, wizards } = table.view;
    expect([hero, ...wizards].map(({ progress }) => progress)).toEqual([1, 1, 1, 1]);
    expect(wizards[2].hp).toBe(0);
  });

  it('keeps wounds, refills slots, ends statuses and gives back some stamina', () => {
    const table = arena([BRUTE]).set('hero', 'Statuses', { might: 3 });
    table.wizard(cast('fire', 2));
    table.set('hero', 'Stamina', { current: 6 }).setHp('m1', 1).play(attack());
    expect(table.view.hero).toMatchObject({
      hp: HP - BLOW,
      stamina: CLASSIC_RULES.descent.victoryStamina,
    });
    expect(table.view.hero.statuses).toEqual({});
    expect(table.view.wizards[0].slots).toEqual({ 2: 3, 3: 2 });
  });

  it('is no victory if the last monster takes the hero with it', () => {
    const table = arena([BOMB]).setHp('m1', 1).setHp('hero', 5);
    table.play(attack());
    expect(table.frame.ending).toEqual({ outcome: 'lost', cause: 'slain', by: BOMB.name });
  });
});

describe('a fallen wizard', () => {
  const fallen = (party: Parameters<typeof arena>[1]) => {
    const table = arena([STALKER, BRUTE], party).setHp('fire', 1);
    table.idle();
    return table;
  };

  it('does not spare the hero the rest of the round', () => {
    expect(fallen({}).hp('hero')).toBe(HP - BLOW);
  });

  it('can be revived or replaced, and revives do not come back', () => {
    const table = fallen({ wizards: ['fire', 'ice'], revives: 1 });
    expect(table.frame.actions.map(({ type }) => type)).toEqual(['revive', 'deploy', 'abandon']);
    table.play({ type: 'revive', wizard: 'fire' });
    table.play({ type: 'flee' });
    table.play({ type: 'move', direction: 'e' });
    expect(table.view).toMatchObject({ revives: 0, reviveAvailable: false });
  });

  it('leaves the hero to fight alone, and to take every blow', () => {
    const table = fallen({ revives: 1 });
    table.play({ type: 'decline' });
    expect(damageTo(table.play(attack()), 'hero')).toBe(2 * BLOW);
  });

  it('stays down after the battle, until revived on the map', () => {
    const table = fallen({ revives: 1 });
    table.play({ type: 'decline' });
    table.play({ type: 'flee' });
    expect(table.hp('fire')).toBe(0);
    table.play({ type: 'revive', wizard: 'fire' });
    expect(table.view).toMatchObject({ revives: 0, wizards: [{ hp: HP }] });
  });

  it("loses the turn if felled during the hero's", () => {
    const table = arena([BOMB, POST], { wizards: ['fire', 'ice'] })
      .setHp('m1', 1)
      .setHp('fire', 5);
    table.play(attack());
    expect(table.view.phase).toBe('fall');
  });
});

describe('summoned monsters', () => {
  it('wait a round before they strike, and stop coming when the field is full', () => {
    const table = arena([CALLER]);
    expect(damageTo(table.idle(), 'hero')).toBe(0);
    for (let round = 0; round < CLASSIC_RULES.descent.mostMonsters + 2; round++) table.idle();
    expect(table.view.monsters).toHaveLength(CLASSIC_RULES.descent.mostMonsters);
  });

  it('give no experience, so a summoner is not worth farming', () => {
    const table = arena([CALLER]);
    table.wizard(SKIP);
    table.setHp('m1', 1).setHp('m2', 1).play(attack('m2'), 20);
    expect(only(table.play(cast('fire')), 'experience')).toMatchObject([{ amount: 1 }]);
  });
});
