import type { EventOf } from '../../../core/events';
import { type Text, span } from '../../widgets/text';
import { count, styledList } from '../phrases';
import { pointsMean } from '../rules/effects';
import type { SomeTellers, Story } from './story';

const is = (plural: boolean): string => (plural ? 'are ' : 'is ');

type Change = EventOf<'status' | 'armour' | 'stamina' | 'slots'>;

/** "Ada and Fire gain 4 ward." */
function tellChange(event: Change, story: Story, what: (size: number) => Text): Text | null {
  const { amount } = event;
  if (amount === 0) return null;
  const verb = amount < 0 ? 'lose' : 'gain';
  return story.together(event, (plural) => [verb, plural ? ' ' : 's ', what(Math.abs(amount))]);
}

function tellStatus(event: EventOf<'status'>, story: Story): Text | null {
  const status = story.ruleset.status(event.status);
  // The foretold roll stands on the screen, and comes anew every round.
  if (status.foretells) return null;
  const role = status.harmful ? 'warn' : 'info';
  const points = pointsMean(status);
  if (points === 'strength')
    return tellChange(event, story, (size) => span(`${size} ${status.name}`, role));
  const verb = points === 'countdown' ? (plural: boolean) => (plural ? 'face ' : 'faces ') : is;
  return story.together(event, (plural) => [verb(plural), span(status.name, role)]);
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

export const UNIT_TELLERS = {
  healed: tellHealing,
  status: tellStatus,
  cleansed: (event, story) => story.together(event, (plural) => `${is(plural)}cleansed`),
  marked: (event, story) =>
    story.together(event, (plural) => [
      is(plural),
      span(story.ruleset.marks[event.element].name, event.element),
    ]),
  unmarked: (event, story) =>
    story.together(event, (plural) => (plural ? 'lose their marks' : 'loses its mark')),
  armour: (event, story) => tellChange(event, story, (size) => `${size} armour`),
  // Every victory gives some back, and saying so would push the spoils out of a short log.
  stamina: (event, story) =>
    story.earlier('battle-ended', ({ result }) => result === 'won')
      ? null
      : tellChange(event, story, (size) => span(`${size} stamina`, 'stamina')),
  slots: (event, story) => tellChange(event, story, (size) => count(size, 'spell slot')),
} satisfies SomeTellers;
