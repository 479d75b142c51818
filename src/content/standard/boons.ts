import type { Content } from '../schema/content';
import { add, below, damage, give, on, per, percent, points, stamina, when } from '../shorthand';
import { trait } from './traits';

/** The boons that no elite has as its trait. */
export const BOON_STATUSES: Content['statuses'] = {
  plated: trait('plated', { modifiers: [percent('attack-damage-taken', -35)] }),
  sapping: trait('sapping', { triggers: [on('attacked', stamina(-6))] }),
  envious: trait('envious', {
    modifiers: [
      add('blow-damage', per(points('hero', 'might'), 0.5)),
      add('blow-damage', per(points('hero', 'ward'), 0.5)),
    ],
  }),

  runic: trait('runic', { modifiers: [percent('spell-damage-taken', -50)] }),
  pure: trait('pure', {
    triggers: [on('round-end', { do: 'unmark', to: 'self' }, { do: 'cleanse', to: 'self' })],
  }),

  braced: trait('braced', {
    modifiers: [when({ ...below('self', 60), not: true }, percent('damage-taken', -45))],
  }),
  mending: trait('mending', {
    triggers: [on('round-end', { do: 'mend', to: 'self', percent: 5 })],
  }),
  rising: trait('rising', { triggers: [on('round-end', give('self', 'might', 3))] }),
  searing: trait('searing', { triggers: [on('round-end', damage('hero', 1, 0.4))] }),
};

/**
 * A floor has one boon against the hero's play, one against the wizards', and one that changes the
 * pace of the battle. Which of them hurts most then depends on the build.
 */
export const BOONS: Content['boons'] = [
  ['barbed', 'sly', 'plated', 'sapping', 'envious'],
  ['mirrored', 'clinging', 'hungry', 'runic', 'pure'],
  ['desperate', 'cruel', 'braced', 'mending', 'rising', 'searing'],
];
