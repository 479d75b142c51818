import type { Effect } from '../core/effects';
import type { Element } from '../core/elements';
import { lookUp } from './lookup';

/** What an element's mark does to a monster until a reaction uses it up. */
export interface Mark {
  name: string;
  /** Taken when a round ends. */
  damage?: number;
  /** Its blows do this percent less. */
  slowPercent?: number;
  /** It has no armour, and cannot be healed. */
  decays?: true;
  /** Its moves fail, apart from strikes and wind-ups. */
  fumbles?: true;
}

export const MARKS: Readonly<Record<Element, Mark>> = {
  fire: { name: 'burning', damage: 2 },
  ice: { name: 'chilled', slowPercent: 25 },
  necrotic: { name: 'withered', decays: true },
  radiant: { name: 'dazzled', fumbles: true },
};

export interface Reaction {
  name: string;
  /** The mark and the element that meets it, in either order. */
  elements: readonly [Element, Element];
  /** Damage for each level of the wizard who sets it off. */
  damagePerLevel: number;
  effects: readonly Effect[];
}

export const REACTIONS: Readonly<Record<string, Reaction>> = {
  scald: {
    name: 'Scald',
    elements: ['fire', 'ice'],
    damagePerLevel: 3,
    effects: [{ do: 'damage', to: 'others', amount: 2, perFloor: 0.6 }],
  },
  ghostfire: { name: 'Ghostfire', elements: ['fire', 'necrotic'], damagePerLevel: 5, effects: [] },
  flare: {
    name: 'Flare',
    elements: ['fire', 'radiant'],
    damagePerLevel: 2,
    effects: [{ do: 'status', to: 'target', status: 'stunned', amount: 1 }],
  },
  shatter: {
    name: 'Shatter',
    elements: ['ice', 'necrotic'],
    damagePerLevel: 3,
    effects: [{ do: 'status', to: 'target', status: 'brittle', amount: 2 }],
  },
  prism: {
    name: 'Prism',
    elements: ['ice', 'radiant'],
    damagePerLevel: 3,
    effects: [{ do: 'status', to: 'field', status: 'ward', amount: 2, perFloor: 0.4 }],
  },
  eclipse: {
    name: 'Eclipse',
    elements: ['necrotic', 'radiant'],
    damagePerLevel: 3,
    effects: [{ do: 'status', to: 'monsters', status: 'weak', amount: 1 }],
  },
};

const PLACEHOLDER: Reaction = {
  name: 'Reaction',
  elements: ['fire', 'ice'],
  damagePerLevel: 0,
  effects: [],
};

export function reactionOf(id: string): Reaction {
  return lookUp(REACTIONS, id, PLACEHOLDER);
}

/** The id of the reaction that an element sets off on a mark, if it sets one off. */
export function reactionBetween(mark: Element | null, element: Element): string | null {
  if (mark === null || mark === element) return null;
  for (const id in REACTIONS) {
    const { elements } = reactionOf(id);
    if (elements.includes(mark) && elements.includes(element)) return id;
  }
  return null;
}
