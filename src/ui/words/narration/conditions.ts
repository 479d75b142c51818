import { MARKS } from '../../../content/reactions';
import type { StatusId } from '../../../core/effects';
import { type Text, span } from '../../toolkit/text';
import { count } from '../phrases';
import type { SomeTellers } from './story';

const ADJECTIVES: Readonly<Record<Exclude<StatusId, 'ward' | 'might'>, string>> = {
  undying: 'undying',
  poison: 'poisoned',
  weak: 'weakened',
  brittle: 'brittle',
  stunned: 'stunned',
  silenced: 'silenced',
  snared: 'snared',
  doom: 'doomed',
  winded: 'winded',
};

const is = (plural: boolean): string => (plural ? 'are ' : 'is ');

function gains(plural: boolean, amount: number, what: Text): Text {
  return [`${amount < 0 ? 'lose' : 'gain'}${plural ? '' : 's'} `, what];
}

export const CONDITION_TELLERS = {
  healed: (event, story) =>
    event.amount > 0
      ? story.together(event, (plural) => [plural ? 'heal ' : 'heals ', span(event.amount, 'good')])
      : null,
  status: (event, story) =>
    story.together(event, (plural) => {
      const { status, amount } = event;
      if (status === 'ward' || status === 'might')
        return gains(plural, amount, span(`${amount} ${status}`, 'info'));
      return [is(plural), span(ADJECTIVES[status], 'warn')];
    }),
  cleansed: (event, story) => story.together(event, (plural) => `${is(plural)}cleansed`),
  marked: (event, story) =>
    story.together(event, (plural) => [is(plural), span(MARKS[event.element].name, event.element)]),
  armour: (event, story) =>
    event.amount === 0
      ? null
      : story.together(event, (plural) =>
          gains(plural, event.amount, `${Math.abs(event.amount)} armour`),
        ),
  stamina: (event, story) =>
    event.amount === 0
      ? null
      : story.together(event, (plural) =>
          gains(plural, event.amount, span(`${Math.abs(event.amount)} stamina`, 'stamina')),
        ),
  slots: (event, story) =>
    event.amount === 0
      ? null
      : story.together(event, (plural) =>
          gains(plural, event.amount, count(Math.abs(event.amount), 'spell slot')),
        ),
} satisfies SomeTellers;
