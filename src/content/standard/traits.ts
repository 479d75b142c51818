import type { Content } from '../schema/content';
import type { Status } from '../schema/entries';
import { atLeast, bears, below, clear, damage, give, on, percent, under, when } from '../shorthand';
import type { Condition } from '../vocabulary/conditions';

const marked: Condition = { is: 'marked', who: 'self' };
const unmarked: Condition = { ...marked, not: true };

export function trait(name: string, rule: Pick<Status, 'modifiers' | 'triggers'>): Status {
  return { name, harmful: false, fades: false, stacking: 'first', ...rule };
}

/** An elite bears one. None needs allies, since an elite may stand guard alone. */
export const TRAITS: Content['statuses'] = {
  // These ask what to hit it with.
  barbed: trait('barbed', { triggers: [on('attacked', damage('target', 1, 0.45))] }),
  mirrored: trait('mirrored', {
    triggers: [
      when({ is: 'spell-level', level: 1, not: true }, on('spelled', damage('target', 1, 0.7))),
    ],
  }),
  restless: trait('restless', {
    triggers: [
      on('round-end', give('self', 'might', 2, 0.5)),
      on('attacked', clear('self', 'might')),
    ],
  }),
  clinging: trait('clinging', {
    triggers: [on('spelled', give('target', 'snared', 2))],
    modifiers: [when(bears('target', 'snared'), percent('blow-damage', 25))],
  }),

  // These ask when it should bear a mark.
  veiled: trait('veiled', { modifiers: [when(unmarked, percent('damage-taken', -40))] }),
  hungry: trait('hungry', {
    triggers: [
      when(marked, on('round-end', give('self', 'might', 2, 0.5), { do: 'cleanse', to: 'self' })),
    ],
  }),
  stubborn: trait('stubborn', {
    triggers: [when(unmarked, on('dying', { do: 'rise', percent: 45 }))],
  }),

  // These ask when to strike and when to hold back.
  eager: trait('eager', {
    modifiers: [
      when(under('round', 3), percent('blow-damage', 50)),
      when(atLeast('round', 3), percent('damage-taken', 25)),
    ],
  }),
  desperate: trait('desperate', {
    modifiers: [when(below('self', 50), percent('blow-damage', 60))],
  }),
  volatile: trait('volatile', { triggers: [on('death', damage('field', 2, 0.8))] }),

  // These ask what state the party can afford to be in.
  cruel: trait('cruel', { modifiers: [when(below('target', 60), percent('blow-damage', 50))] }),
  sly: trait('sly', {
    modifiers: [when(under('block', 1), percent('blow-damage', 30))],
  }),
};
