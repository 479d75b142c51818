import { describe, expect, it } from 'vitest';
import { cast, SKIP } from '../../support/campaign';
import { BRUTE, POST, STALKER } from '../../support/content';
import { arena, attack, BLOW, defend, HP, STRENGTH, technique } from '../../support/descent';
import { damageTo, only } from '../../support/table';

describe('the knight', () => {
  function poiseAfterBlocking(face: number) {
    const table = arena([BRUTE], { heroClass: 'knight' }).set('hero', 'Attributes', { agility: 0 });
    const [{ value }] = only(table.play(defend(), face), 'move');
    table.play(SKIP);
    return { table, spare: value - BLOW, poise: table.statuses('hero').poise ?? 0 };
  }

  it('gains poise from any block, and more by half of what a parry did not need', () => {
    const [good, better, short] = [10, 17, 1].map(poiseAfterBlocking);
    expect(short.poise).toBeGreaterThan(0);
    expect([good, better].map(({ poise }) => poise - short.poise)).toEqual([
      Math.floor(good.spare / 2),
      Math.floor(better.spare / 2),
    ]);
  });

  it('spends it on the next attack', () => {
    const { table, poise } = poiseAfterBlocking(15);
    expect(damageTo(table.play(attack(), 8), 'm1')).toBe(STRENGTH + 8 + poise);
    expect(damageTo(table.hero(attack(), 8), 'm1')).toBe(STRENGTH + 8);
  });

  it('draws a blow off the wizard', () => {
    const table = arena([STALKER], { heroClass: 'knight' });
    table.play(technique('challenge', 'm1'));
    expect(table.monster().intent.blows).toMatchObject([{ target: 'hero', amount: BLOW }]);
    expect(damageTo(table.play(SKIP), 'fire')).toBe(0);
  });
});

describe('the gambler', () => {
  const gambler = (face?: number) => {
    const table = arena([BRUTE], { heroClass: 'gambler', techniques: ['bad-beat', 'palm'] });
    return face ? table.set('hero', 'Statuses', { 'next-roll': face }) : table;
  };

  it('sees each d20 before it is rolled, so that the odds are certain', () => {
    const table = gambler();
    for (let round = 0; round < 4; round++) {
      const { luck, 'next-roll': roll } = table.view.hero.statuses;
      const dealt = STRENGTH + roll + luck;
      expect(table.game.odds().preview(attack()).damage).toEqual({ min: dealt, max: dealt });
      expect(damageTo(table.play(attack()), 'm1')).toBe(dealt);
      table.play(SKIP);
    }
  });

  it('cannot wait a bad roll out', () => {
    const table = gambler(2);
    table.play(technique('pass'));
    table.play(SKIP);
    expect(table.statuses('hero')['next-roll']).toBe(2);
  });

  it('takes more off a blow the worse the roll is', () => {
    const [low, high] = [12, 18].map((face) => {
      const table = gambler(face);
      table.play(technique('bad-beat', 'm1'));
      return damageTo(table.play(SKIP), 'hero');
    });
    expect([low < high, high < BLOW]).toEqual([true, true]);
  });

  it('banks a roll, and moves again with a die that is unknown', () => {
    const table = gambler(13);
    const luck = table.statuses('hero').luck + 2;
    table.play(technique('palm'));
    expect([table.view.phase, table.statuses('hero')]).toEqual(['hero', { banked: 13, luck }]);
  });
});

describe('the spellblade', () => {
  const spellblade = () => arena([POST, POST], { heroClass: 'spellblade' });

  it("has a plain sword until a spell is cast, and then marks with that spell's element", () => {
    const table = spellblade();
    expect(only(table.play(attack('m2')), 'marked')).toEqual([]);
    table.play(cast('fire'));
    table.play(attack('m2'));
    expect([table.view.hero.edge, table.monster('m2').mark]).toEqual(['fire', 'fire']);
  });

  it('sets off a reaction by hand', () => {
    const table = spellblade().set('m1', 'Mark', { element: 'fire' });
    const events = table.play(technique('frost-edge', 'm1'));
    expect(only(events, 'reaction')).toMatchObject([{ reaction: 'scald', target: 'm1' }]);
  });

  it('loses the element when the battle ends', () => {
    const table = spellblade().setHp('m1', 1).setHp('m2', 0);
    table.wizard(cast('fire'));
    expect([table.view.scene, table.view.hero.edge]).toEqual(['draft', undefined]);
  });
});

describe('the berserker', () => {
  const berserker = () => arena([POST, POST], { heroClass: 'berserker' });

  it('hits harder the worse the wounds are', () => {
    const [whole, hurt, dying] = [HP, HP - 20, HP - 40].map((hp) =>
      damageTo(berserker().setHp('hero', hp).play(attack(), 8), 'm1'),
    );
    expect([whole, hurt > whole, dying - hurt]).toEqual([STRENGTH + 8, true, hurt - whole]);
  });

  it('strikes every monster with a forced rest, and none with a chosen one', () => {
    const spent = () => berserker().set('hero', 'Stamina', { current: 0 });
    const hits = only(spent().play(attack()), 'damage');
    expect(hits.map(({ target }) => target)).toEqual(['m1', 'm2']);
    expect(only(spent().play(technique('rest')), 'damage')).toEqual([]);
  });
});
