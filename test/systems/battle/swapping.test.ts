import { describe, expect, it } from 'vitest';
import { cast } from '../../support/campaign';
import { POST } from '../../support/content';
import { arena, type Party } from '../../support/descent';
import { only } from '../../support/table';

const CLASSIC: Party = { wizards: ['fire', 'ice', 'radiant'] };
const STANDARD: Party = { ...CLASSIC, heroClass: 'knight' };
const SWAP = { type: 'swap', wizard: 'ice' } as const;

const spellsOffered = (table) => table.offered('cast').map(({ spell }) => spell);

describe('the wizard who swaps in', () => {
  it('still acts, but with no paid spell and no second swap', () => {
    const table = arena([POST], STANDARD);
    table.wizard(SWAP);
    expect(table.view).toMatchObject({ round: 1, phase: 'wizard' });
    expect([spellsOffered(table), table.offered('swap')]).toEqual([[1], []]);
    expect(table.offered('check')).toHaveLength(1);
  });

  it('is free again in the next round', () => {
    const table = arena([POST], STANDARD);
    table.wizard(SWAP);
    table.play(cast('ice', 1));
    table.toWizard();
    expect([table.view.round, spellsOffered(table)]).toEqual([2, [1, 2, 3]]);
    expect(table.offered('swap')).toHaveLength(2);
  });

  it('has spent the turn under the classic rules', () => {
    const table = arena([POST], CLASSIC);
    table.wizard(SWAP);
    expect(table.view).toMatchObject({ round: 2, phase: 'hero' });
  });
});

describe('a reaction on a monster that fears its element', () => {
  function reactionOf(party: Party, known: boolean) {
    const facts = { vulnerability: 'ice', resistance: 'none' };
    const table = arena([POST], party).set('m1', 'Mark', { element: 'fire' });
    const { family } = table.monster();
    table.set('run', 'Weaknesses', { [family]: facts });
    if (known) table.set('run', 'Lore', { families: { [family]: facts } });
    return only(table.wizard(SWAP), 'damage').find(({ cause }) => cause === 'reaction').amount;
  }

  it('is doubled once that is known', () => {
    expect(reactionOf(STANDARD, true)).toBe(2 * reactionOf(STANDARD, false));
  });

  it('is the same under the classic rules', () => {
    expect(reactionOf(CLASSIC, true)).toBe(reactionOf(CLASSIC, false));
  });
});
