import type { EventOf } from '../../../core/events';
import { type Text, span } from '../../widgets/text';
import { count, styledList } from '../phrases';
import { pointsMean } from '../rules/effects';
import type { SomeTellers, Story } from './story';

const is = (plural: boolean): string => (plural ? 'are ' : 'is ');

function gains(plural: boolean, amount: number, what: Text): Text {
  return [`${amount < 0 ? 'lose' : 'gain'}${plural ? '' : 's'} `, what];
}

/** A run of healings is one line, on the last of them: "Ada heals 8, Fire 4 and Ice 2." */
function tellHealing(event: EventOf<'healed'>, story: Story): Text | null {
  if (story.next?.type === 'healed') return null;
  const healings = story.runOf('healed');
  const run = healings.filter(({ amount }) => amount > 0);
  if (run.length === 0) return null;
  if (run.every(({ amount }) => amount === event.amount))
    return story.together(event, (plural) => [
      plural ? 'heal ' : 'heals ',
      span(event.amount, 'good'),
    ]);
  const each = run.map(({ unit, amount }, index): Text => [
    story.who(unit),
    index === 0 ? ' heals ' : ' ',
    span(amount, 'good'),
  ]);
  return [story.credit(healings.length), styledList(each), '.'];
}

export const CONDITION_TELLERS = {
  healed: tellHealing,
  status: (event, story) =>
    story.together(event, (plural) => {
      const { amount } = event;
      const status = story.ruleset.status(event.status);
      const role = status.harmful ? 'warn' : 'info';
      const points = pointsMean(status);
      if (points === 'strength')
        return gains(plural, amount, span(`${amount} ${status.name}`, role));
      const faces = plural ? 'face ' : 'faces ';
      return [points === 'countdown' ? faces : is(plural), span(status.name, role)];
    }),
  cleansed: (event, story) => story.together(event, (plural) => `${is(plural)}cleansed`),
  marked: (event, story) =>
    story.together(event, (plural) => [
      is(plural),
      span(story.ruleset.marks[event.element].name, event.element),
    ]),
  armour: (event, story) =>
    event.amount === 0
      ? null
      : story.together(event, (plural) =>
          gains(plural, event.amount, `${Math.abs(event.amount)} armour`),
        ),
  // Every victory gives some back, and saying so would push the spoils out of a short log.
  stamina: (event, story) =>
    event.amount === 0 || story.earlier('battle-ended', ({ result }) => result === 'won')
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
