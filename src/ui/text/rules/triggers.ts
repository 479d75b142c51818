import type { Moment, Trigger } from '../../../content/vocabulary/passives';
import { count, ordinal, uncapital } from '../phrases';
import { provided } from './conditions';
import { effectsText } from './effects';
import { isSubject, type Voice, type Wording } from './wording';

/** Those of a status's own moments follow what it does, and so have no capital. */
export const momentsIn = ({ ruleset, points }: Wording): Record<Moment, string> => ({
  'battle-start': 'When a battle begins',
  'round-start': 'When a round begins',
  attack: 'When an attack lands',
  'high-roll': `When an attack lands with a d20 of ${ruleset.heroes.highRoll} or more`,
  defend: 'When the hero defends',
  parry: 'When the hero blocks a whole blow',
  'hero-struck': 'When a monster hits the hero',
  'wizard-struck': 'When a monster hits the wizard',
  technique: 'When the hero uses a technique',
  bleed: 'When the hero pays in health',
  rest: 'When the hero rests',
  exhausted: 'When the hero is forced to rest',
  cast: 'When a spell hits',
  leave: 'When the wizard swaps out',
  swap: 'When wizards swap',
  fall: 'When a wizard falls',
  check: 'When a wizard checks',
  reaction: 'When a reaction goes off',
  kill: 'When a monster that was not summoned is slain',
  item: 'When an item is used in battle',
  victory: 'When a battle is won',
  'new-floor': 'When you reach a new floor',
  taken: 'When taken',

  arrival: 'When it arrives',
  attacked: 'When the hero hits it',
  spelled: 'When a spell hits it',
  death: 'When it dies',
  'ally-death': 'When an ally dies',
  'round-end': 'When a round ends',

  tick: 'when the round ends',
  expiry: points ? `in ${count(points, 'round')}` : 'when it runs out',
  dying: 'the first time that it would die',
});

/** What the measure `amount` is at each moment that has one. */
const AMOUNTS: Partial<Record<Moment, string>> = {
  parry: 'the block left over',
  'hero-struck': 'the blow',
  'wizard-struck': 'the blow',
  bleed: 'the health paid',
};

/** Whom a monster is dealing with at its own moments. */
const FOES: Partial<Record<Moment, Pick<Voice, 'target'>>> = {
  attacked: { target: 'the hero' },
  spelled: { target: 'the caster' },
};

const WIZARDS_OWN: readonly Moment[] = ['wizard-struck', 'cast', 'leave', 'swap', 'fall', 'check'];

function momentText({ on, when, every, once }: Trigger, wording: Wording): string {
  const moments = momentsIn(wording);
  if (on === 'round-start' && once === 'battle' && !when && !every) return moments['battle-start'];
  const moment = provided(
    on === 'round-start' && !every ? 'Each round' : moments[on],
    when,
    wording,
  );
  const counted = every ? moment.replace(/^When/, `Every ${ordinal(every)} time`) : moment;
  return once ? `Once a ${once}, ${uncapital(counted).replace(' in battle', '')}` : counted;
}

/** The two halves of a trigger's sentence: when it fires, and what it does. */
export function triggerText(trigger: Trigger, outer: Wording): { moment: string; deed: string } {
  const { voice } = outer;
  const wording = {
    ...outer,
    voice: {
      ...voice,
      ...(!isSubject(voice) && WIZARDS_OWN.includes(trigger.on) && { self: 'that wizard' }),
      ...FOES[trigger.on],
    },
    amount: AMOUNTS[trigger.on],
    byWizard: WIZARDS_OWN.includes(trigger.on),
  };
  return {
    moment: momentText(trigger, wording),
    deed: effectsText(trigger.effects, wording) || 'does nothing',
  };
}
