import type { Moment, Trigger } from '../../../content/vocabulary/passives';
import { count } from '../phrases';
import { provided } from './conditions';
import { type Wording, effectsText } from './effects';

/** A status's moments follow what it does, and so have no capital. */
const momentsIn = ({ ruleset, points }: Wording): Record<Moment, string> => ({
  'battle-start': 'When a battle begins',
  attack: 'When an attack lands',
  'high-roll': `When an attack lands with a d20 of ${ruleset.heroes.highRoll} or more`,
  defend: 'When the hero defends',
  parry: 'When the hero blocks a whole blow',
  rest: 'When the hero rests',
  cast: 'When a spell hits',
  swap: 'When wizards swap',
  check: 'When a wizard checks',
  reaction: 'On a reaction',
  kill: 'On a kill',
  item: 'When you use an item',
  victory: 'After a victory',
  'new-floor': 'On each new floor',

  arrival: 'When it arrives',
  attacked: 'When the hero hits it',
  spelled: 'When a spell hits it',
  death: 'When it dies',
  'ally-death': 'When an ally dies',
  'round-end': 'When a round ends',

  tick: 'when the round ends',
  expiry: points ? `in ${count(points, 'round')}` : 'when it runs out',
  dying: 'the first time that it dies',
});

/** The two halves of a trigger's sentence: when it fires, and what it does. */
export function triggerText(
  { on, when, effects }: Trigger,
  wording: Wording,
): { moment: string; deed: string } {
  return {
    moment: provided(momentsIn(wording)[on], when, wording),
    deed: effectsText(effects, wording) || 'does nothing',
  };
}
