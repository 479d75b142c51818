import type { Source } from '../ruleset';
import { add, atLeast, below, damage, give, on, percent, stamina, under, when } from '../shorthand';

/**
 * Each rung holds with all those below it. The first ten each put a small price on one habit, and
 * the rest are harder to avoid. Few use a status, since the cards have little room for more.
 */
export const LADDER: Source = {
  statuses: {
    drowsy: {
      name: 'drowsy',
      harmful: true,
      fades: true,
      stacking: 'larger',
      modifiers: [percent('blow-damage-taken', 30)],
    },
    relentless: {
      name: 'relentless',
      harmful: false,
      fades: false,
      stacking: 'first',
      triggers: [on('dying', { do: 'rise', percent: 15 })],
    },
  },
  ladder: [
    { name: 'Last Words', triggers: [on('kill', give('monsters', 'might', 1, 0.1))] },
    { name: 'Caught Staring', triggers: [on('check', give('target', 'ward', 3, 0.5))] },
    { name: 'Crowded Stage', triggers: [on('swap', stamina(-1))] },
    { name: 'Short Measure', modifiers: [percent('price', 20)] },
    {
      name: 'Death Throes',
      modifiers: [when(below('target', 35), percent('blow-damage-taken', 20))],
    },
    { name: 'Stiff Buckles', triggers: [on('item', stamina(-6))] },
    { name: 'Caught Napping', triggers: [on('rest', give('hero', 'drowsy', 1))] },
    { name: 'Mourning', triggers: [on('fall', give('hero', 'weak', 2))] },
    {
      name: 'Hoarse Voices',
      triggers: [when({ is: 'spell-level', level: 3 }, on('cast', give('self', 'silenced', 2)))],
    },
    {
      name: 'Overstayed Welcome',
      triggers: [when(atLeast('round', 5), on('round-start', give('monsters', 'might', 1)))],
    },
    { name: 'Closed Ranks', modifiers: [when(atLeast('monsters', 3), percent('damage', -15))] },
    { name: 'Backlash', triggers: [on('reaction', damage('wizard', 1))] },
    { name: 'Slim Pickings', modifiers: [add('draft-size', -1)] },
    { name: 'Sore Losers', triggers: [on('parry', give('target', 'might', 1, 0.15))] },
    { name: 'Steep Stairs', triggers: [on('new-floor', { do: 'wound', to: 'party', percent: 6 })] },
    {
      name: 'Thick Hides',
      modifiers: [when({ is: 'marked', who: 'target', not: true }, percent('attack-damage', -15))],
    },
    { name: 'Drawn Steel', modifiers: [when(under('round', 2), percent('blow-damage-taken', 20))] },
    { name: 'Thin Blood', modifiers: [percent('healing', -20)] },
    {
      name: 'Scent of Blood',
      modifiers: [when(below('hero', 35), percent('blow-damage-taken', 20))],
    },
    {
      name: 'One More Thing',
      triggers: [on('battle-start', when({ is: 'boss' }, give('monsters', 'relentless', 1)))],
    },
  ],
};
