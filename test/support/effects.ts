import { expect } from 'vitest';
import { amountOf, type Aim, type Effect } from '../../src/content/vocabulary/effects';
import type { GameEvent } from '../../src/core/events';

/** Who stands behind each aim in the scene that a test has set up. */
export type Cast = Partial<Record<Aim, string[]>> & { depth: number };

function signsOnUnit(effect: Extract<Effect, { to: Aim }>, unit: string, depth: number): object {
  switch (effect.do) {
    case 'damage':
      return { type: 'damage', cause: 'effect', target: unit, amount: amountOf(effect, depth) };
    case 'heal':
      return { type: 'healed', unit, amount: amountOf(effect, depth) };
    case 'wound':
      return { type: 'damage', target: unit };
    case 'spell':
      return { type: 'damage', cause: 'spell', target: unit };
    case 'mend':
      return { type: 'healed', unit };
    case 'status':
      return { type: 'status', unit, status: effect.status, amount: amountOf(effect, depth) };
    case 'mark':
      return { type: 'marked', unit, element: effect.element };
    case 'cleanse':
      return { type: 'cleansed', unit };
    case 'learn':
      return { type: 'learned', target: unit };
    case 'armour':
    case 'slots':
      return { type: effect.do, unit };
    default:
      throw new Error(`"${effect.do}" is tested by itself.`);
  }
}

function signsOf(effect: Effect, cast: Cast): object[] {
  if ('to' in effect) {
    const units = cast[effect.to];
    if (!units?.length) throw new Error(`The scene has nobody for the aim "${effect.to}".`);
    return units.map((unit) => signsOnUnit(effect, unit, cast.depth));
  }
  switch (effect.do) {
    case 'gold':
      return [{ type: 'gold', amount: amountOf(effect, cast.depth) }];
    case 'stamina':
      return [{ type: 'stamina', unit: 'hero' }];
    case 'revives':
      return [{ type: 'revives', amount: effect.amount }];
    case 'grow':
      return [{ type: 'grew', stat: effect.stat, amount: effect.amount }];
    case 'summon':
      return [{ type: 'summoned', monster: expect.objectContaining({ kind: effect.kind }) }];
    case 'leave':
      return [{ type: 'left' }];
    case 'escape':
      return [{ type: 'battle-ended', result: 'fled' }];
    case 'reveal-map':
      return [{ type: 'map-revealed' }];
    case 'lull-packs':
      return [{ type: 'packs-lulled' }];
    case 'wake-packs':
      return [{ type: 'packs-alarmed' }];
    default:
      throw new Error(`"${effect.do}" is tested by itself.`);
  }
}

/**
 * Expects each of an entry's effects to have landed on everyone that it is aimed at.
 * What each kind of effect then does to the world is tested once, in `systems/effects.test.ts`.
 */
export function expectEffects(
  events: readonly GameEvent[],
  effects: readonly Effect[],
  cast: Cast,
) {
  for (const sign of effects.flatMap((effect) => signsOf(effect, cast))) {
    expect(events).toContainEqual(expect.objectContaining(sign));
  }
}
