import type { EventOf } from '../../../core/events';
import { type Text, span } from '../../widgets/text';
import { count, dose, styledList } from '../phrases';
import { pointsMean } from '../rules/wording';
import { tallied, type Clause } from './sentences';
import type { SomeTellers, Story } from './story';

type Change = EventOf<'status' | 'armour' | 'stamina' | 'slots'>;

/** "Ada gains 4 ward". */
function tellChange(
  { unit, amount }: Change,
  story: Story,
  what: (size: number) => Text,
): Clause | null {
  if (amount === 0) return null;
  return {
    ...story.clause(unit, amount < 0 ? 'loses' : 'gains'),
    ...tallied(Math.abs(amount), what),
  };
}

function tellStatus(event: EventOf<'status'>, story: Story): Clause | null {
  const status = story.ruleset.status(event.status);
  // The foretold roll stands on the screen, and comes anew every round.
  if (status.foretells) return null;
  const role = status.harmful ? 'warn' : 'info';
  const points = pointsMean(status);
  if (points === 'strength')
    return tellChange(event, story, (size) => span(dose(`${size} ${status.name}`), role));
  const gains = points === 'countdown' ? 'faces' : 'is';
  const loses = points === 'countdown' ? 'is free of' : 'is no longer';
  return story.clause(event.unit, event.amount < 0 ? loses : gains, span(status.name, role));
}

/** A run of healings is one line, on the last of them: "Ada heals 8, Fire 4 and Ice 2." */
function tellHealing(event: EventOf<'healed'>, story: Story): Text | Clause | null {
  // A monster's healing is no work of the relic that has just healed the party.
  const sameSide = ({ unit }: EventOf<'healed'>): boolean =>
    !story.monster(unit) === !story.monster(event.unit);
  if (story.next?.type === 'healed' && sameSide(story.next)) return null;
  const all = story.runOf('healed');
  const healings = all.slice(all.findLastIndex((other) => !sameSide(other)) + 1);
  const run = healings.filter(({ amount }) => amount > 0);
  const [first] = run;
  if (!first) return null;
  const credit = story.credit(healings.length);
  if (run.length === 1)
    return {
      ...story.clause(first.unit, 'heals'),
      ...tallied(first.amount, (size) => span(size, 'good')),
      credit,
    };
  if (run.every(({ amount }) => amount === first.amount))
    return [
      credit ?? '',
      styledList(run.map(({ unit }) => story.who(unit))),
      ' heal ',
      span(first.amount, 'good'),
      '.',
    ];
  const each = run.map(({ unit, amount }, index): Text => [
    story.who(unit),
    index === 0 ? ' heals ' : ' ',
    span(amount, 'good'),
  ]);
  return [credit ?? '', styledList(each), '.'];
}

export const UNIT_TELLERS = {
  healed: tellHealing,
  status: tellStatus,
  cleansed: ({ unit }, story) => story.clause(unit, 'is', 'cleansed'),
  marked: ({ unit, element }, story) =>
    story.clause(unit, 'is', span(story.ruleset.marks[element].name, element)),
  unmarked: ({ unit }, story) => story.clause(unit, 'loses', 'its mark', 'their marks'),
  taunted: ({ unit }, story) => story.clause(unit, 'turns', ['on ', story.who('hero')]),
  softened: ({ unit, amount }, story) =>
    story.clause(unit, 'loses', `${amount} from its base blow`, `${amount} from their base blows`),
  armour: (event, story) => tellChange(event, story, (size) => `${size} armour`),
  // Every victory gives some back, and saying so would push the spoils out of a short log.
  stamina: (event, story) =>
    story.earlier('battle-ended', ({ result }) => result === 'won')
      ? null
      : tellChange(event, story, (size) => span(`${size} stamina`, 'stamina')),
  slots: (event, story) => tellChange(event, story, (size) => count(size, 'spell slot')),
} satisfies SomeTellers;
