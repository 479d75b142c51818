import { STATUSES as CLASSIC } from '../classic/statuses';
import type { Content } from '../schema/content';
import type { Status } from '../schema/entries';
import { damage, give, on, per, percent, under, when } from '../shorthand';

const boon = { harmful: false, fades: false, stacking: 'sum' } as const;
const stance = { harmful: false, fades: true, stacking: 'larger' } as const;
const wound = { harmful: true, fades: false, stacking: 'sum' } as const;
const ailment = { ...stance, harmful: true } as const;

const stop: Omit<Status, 'name'> = {
  ...ailment,
  prevents: ['moving'],
  onBoss: 'shaken',
  triggers: [on('expiry', give('self', 'wary', 1))],
};

const each = { perPoint: 1 };

export const STATUSES: Content['statuses'] = {
  // Whatever could be piled up round after round has a limit, or one pile would settle every battle.
  might: { ...CLASSIC.might, most: 20 },
  ward: { ...CLASSIC.ward, most: 35 },

  // The hero's.
  poise: {
    ...boon,
    name: 'poise',
    most: 40,
    spentOn: 'attack',
    modifiers: [{ stat: 'attack-damage', ...each }],
  },
  riposte: { ...boon, name: 'riposte', triggers: [on('parry', damage('target', each))] },
  thorns: {
    ...boon,
    name: 'thorns',
    most: 25,
    triggers: [on('hero-struck', damage('target', each))],
  },
  steady: { ...stance, name: 'steady', prevents: ['tiring'] },
  'next-roll': { ...boon, name: 'next roll', stacking: 'last', foretells: true },
  banked: {
    ...boon,
    name: 'banked',
    stacking: 'larger',
    spentOn: 'defend',
    modifiers: [{ stat: 'block', ...each }],
  },
  luck: {
    ...boon,
    name: 'luck',
    most: 15,
    modifiers: [
      { stat: 'attack', ...each },
      { stat: 'block', ...each },
    ],
  },
  // Most of it goes by the blow, or softening every blow first would make it free.
  spite: {
    ...boon,
    name: 'spite',
    triggers: [on('hero-struck', give('self', 'might', { perPoint: 1, ...per('amount', 0.6) }))],
  },
  defiant: { ...stance, name: 'defiant', triggers: [on('dying', { do: 'rise', percent: 15 })] },
  reckless: { ...ailment, name: 'reckless', modifiers: [percent('blow-damage-taken', 50)] },

  // The wizards', or anyone's on the field.
  sheltered: { ...stance, name: 'sheltered', modifiers: [percent('blow-damage-taken', -50)] },
  hurried: { ...ailment, name: 'hurried', prevents: ['slots', 'leaving'] },
  focus: {
    ...boon,
    name: 'focus',
    spentOn: 'cast',
    modifiers: [{ stat: 'spell-damage', ...each }],
  },
  charged: {
    ...boon,
    name: 'charged',
    stacking: 'first',
    spentOn: 'reaction',
    modifiers: [percent('reaction-damage', 90)],
  },
  coals: { ...boon, name: 'coals', triggers: [on('leave', damage('monsters', each))] },
  glow: { ...boon, name: 'glow', triggers: [on('leave', give('hero', 'ward', each))] },
  shards: { ...boon, name: 'shards', triggers: [on('wizard-struck', damage('target', each))] },

  // The monsters'.
  blaze: { ...wound, name: 'blaze', triggers: [on('tick', damage('self', each))] },
  // Rage cannot swell a blow that frost has brought to nothing, so frost has to give out in the end.
  frost: {
    ...wound,
    name: 'frost',
    modifiers: [when(under('round', 10), { stat: 'blow-damage', perPoint: -1 })],
  },
  bleed: {
    ...wound,
    name: 'bleed',
    triggers: [on('attacked', damage('self', each)), on('spelled', damage('self', each))],
  },
  hex: { ...wound, name: 'hex', modifiers: [{ stat: 'spell-damage-taken', ...each }] },
  brand: { ...wound, name: 'brand', triggers: [on('attacked', give('hero', 'ward', each))] },
  spores: { ...wound, name: 'spores', triggers: [on('death', damage('others', each))] },
  starfall: {
    ...ailment,
    name: 'starfall',
    stacking: 'first',
    triggers: [on('expiry', damage('self', 12, 1.5))],
  },
  // Half off every great blow was the one answer to them all.
  weak: { ...CLASSIC.weak, onBoss: 'shaken' },
  shaken: { ...ailment, name: 'shaken', modifiers: [percent('blow-damage', -25)] },
  // A monster that could be stopped round after round would never get to show its pattern.
  stunned: { ...stop, name: 'stunned' },
  delayed: { ...stop, name: 'delayed', postpones: true },
  wary: { ...stance, name: 'wary', prevents: ['stalling'] },
};
