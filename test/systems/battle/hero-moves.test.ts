import { describe, expect, it } from 'vitest';
import { guard, strike } from '../../../src/content/shorthand';
import { SKIP } from '../../support/campaign';
import { BRUTE, kindNamed, POST, STALKER } from '../../support/content';
import { AGILITY, arena, attack, BLOW, defend, HP, STRENGTH } from '../../support/descent';
import { damageTo, only } from '../../support/table';

const GUARD = kindNamed('guard', { moves: [guard('guards')] });
const SWEEPER = kindNamed('sweeper', { moves: [strike('sweeps', 'both')] });
const BITER = kindNamed('biter', {
  moves: [
    strike('bites', 'hero', 100, [{ do: 'status', to: 'target', status: 'poison', amount: 2 }]),
  ],
});

describe("the hero's attack", () => {
  it('is strength and a d20, less armour, for 6 stamina', () => {
    const table = arena([POST], { armour: 4 });
    table.play(attack(), 12);
    expect(table.hp('m1')).toBe(HP - (STRENGTH + 12 - 4));
    expect(table.view).toMatchObject({ phase: 'wizard', hero: { stamina: 19 } });
  });

  it('glances off armour that matches it', () => {
    const events = arena([POST], { armour: STRENGTH + 3 }).play(attack(), 3);
    expect(events).toContainEqual({ type: 'dodged', source: 'hero', target: 'm1' });
  });

  it('meets a second d20 from a monster that guards', () => {
    const events = arena([GUARD], { armour: 2 }).play(attack(), 15, 6);
    expect(damageTo(events, 'm1')).toBe(STRENGTH + 15 - 2 - 6);
  });
});

describe("the hero's defence", () => {
  it('is offered only against monsters that mean to strike', () => {
    expect(arena([POST, BRUTE, GUARD]).offered('hero-defend')).toEqual([defend('m2')]);
  });

  it('takes agility and a d20 off one blow, and off no other', () => {
    const table = arena([BRUTE, BRUTE]);
    table.play(defend('m2'), 2);
    expect(only(table.play(SKIP), 'damage')).toMatchObject([
      { source: 'm1', amount: BLOW },
      { source: 'm2', amount: BLOW - AGILITY - 2, blocked: AGILITY + 2 },
    ]);
    expect(table.view.hero.stamina).toBe(21);
  });

  it('covers the wizard too, but for one round only', () => {
    const table = arena([STALKER]);
    table.play(defend(), 20);
    expect(damageTo(table.play(SKIP), 'fire')).toBe(0);
    expect(damageTo(table.idle(), 'fire')).toBe(BLOW);
  });

  it('is shared out over a blow at everyone', () => {
    const table = arena([SWEEPER]);
    table.play(defend(), BLOW + 3 - AGILITY);
    table.play(SKIP);
    expect([table.hp('hero'), table.hp('fire')]).toEqual([HP, HP - BLOW + 3]);
  });

  it.each([
    [BLOW - AGILITY, 0],
    [BLOW - AGILITY - 1, 1],
  ])('with a roll of %i lets %i of the effects behind the blow through', (face, effects) => {
    const table = arena([BITER]);
    table.play(defend(), face);
    expect(only(table.play(SKIP), 'status')).toHaveLength(effects);
  });
});

describe('a move that the hero cannot pay for', () => {
  it('becomes a rest, which neither strikes nor blocks', () => {
    const table = arena([BRUTE])
      .set('hero', 'Stamina', { current: 3 })
      .setHp('hero', HP - 50);
    table.play(defend(), 2, 3, 9);
    expect(table.view).toMatchObject({ block: null, hero: { hp: HP - 41, stamina: 8 } });
    expect(damageTo(table.play(SKIP), 'hero')).toBe(BLOW);
  });
});
