import type { Content } from '../schema/content';
import { on } from '../shorthand';

const boon = { harmful: false, fades: false, stacking: 'sum' } as const;
const ailment = { harmful: true, fades: true, stacking: 'larger' } as const;

export const STATUSES = {
  ward: { ...boon, name: 'ward', soaks: true },
  might: { ...boon, name: 'might', modifiers: [{ stat: 'damage', perPoint: 1 }] },
  undying: {
    ...boon,
    name: 'undying',
    stacking: 'larger',
    triggers: [
      {
        on: 'dying',
        when: { is: 'marked', who: 'self', not: true },
        effects: [{ do: 'rise', percent: 50 }],
      },
    ],
  },
  poison: {
    ...ailment,
    name: 'poison',
    stacking: 'sum',
    triggers: [on('tick', { do: 'damage', to: 'self', perPoint: 1 })],
  },
  weak: { ...ailment, name: 'weak', modifiers: [{ stat: 'damage', percent: -50 }] },
  brittle: { ...ailment, name: 'brittle', modifiers: [{ stat: 'damage-taken', percent: 50 }] },
  // A boss that could be stunned every other round would never get to show its pattern.
  stunned: { ...ailment, name: 'stunned', prevents: ['moving'], onBoss: 'weak' },
  silenced: { ...ailment, name: 'silenced', prevents: ['slots'] },
  snared: { ...ailment, name: 'snared', prevents: ['leaving'] },
  doom: {
    ...ailment,
    name: 'doom',
    stacking: 'first',
    triggers: [on('expiry', { do: 'wound', to: 'self', percent: 60 })],
  },
  winded: { ...ailment, name: 'winded', modifiers: [{ stat: 'block', percent: -70 }] },
} satisfies Content['statuses'];
