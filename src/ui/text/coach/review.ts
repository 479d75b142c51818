import type { Area } from '../../../bots/review/findings';
import { mistakesIn, type Review, type ReviewedStep } from '../../../bots/review/review';
import { isSameAction, type Action } from '../../../core/actions';
import { best, sum } from '../../../core/lists';
import type { Mode } from '../../../core/modes';
import type { Replay } from '../../../storage/types';
import { bold, span, type Text } from '../../widgets/text';
import { unitName } from '../names';
import { count, listOf, percent, uncapital } from '../phrases';
import { deedOf, doingOf } from './deeds';
import { reasonSentence } from './reasons';

/* A review in words. A point is one in a hundred of the chance to win. */

export const STAGES: Readonly<Record<Mode, string>> = {
  descent: 'Floor',
  campaign: 'Battle',
  duel: 'Round',
};

const AREA_NAMES: Readonly<Record<Area, string>> = {
  battle: 'In battle',
  build: 'In drafts',
  map: 'On the map',
  site: 'At shops, fires and events',
};

/** "12", or "0.4" where it is small. */
export function amountOf(chance: number): string {
  const size = Math.abs(chance) * 100;
  return size.toFixed(size < 9.95 ? 1 : 0).replace(/\.0$/, '');
}

const points = (chance: number): string =>
  `${amountOf(chance)} points`.replace(/^1 points/, '1 point');

export const placeOf = (mode: Mode, { stage }: ReviewedStep): string =>
  stage > 0 ? `${STAGES[mode]} ${stage}` : 'The start';

/** Between two people, the chances are the first one's. */
const playerOf = ({ entry: { setup } }: Replay): string =>
  setup.mode === 'duel' && setup.opponent === 'human' ? setup.heroes[0].name : 'you';

/** "From 72% to 0%: the dice gave you 6 points, and your choices cost 78." */
export function verdictOf(replay: Replay, { start, end, luck }: Review): Text {
  // The whole numbers that are shown add up too.
  const [from, to] = [start, end].map((it) => parseInt(percent(it))) as [number, number];
  const dice = Math.round(luck * 100);
  const choices = to - from - dice;
  const you = playerOf(replay);
  const your = you === 'you' ? 'your' : `${you}'s`;
  return [
    `From ${from}% to ${to}%: the dice ${dice < 0 ? 'cost' : 'gave'} ${you} `,
    bold(count(Math.abs(dice), 'point'), dice < 0 ? 'danger' : 'good'),
    `, and ${your} choices ${choices < 0 ? 'cost' : 'gained'} `,
    bold(Math.abs(choices), choices < 0 ? 'danger' : 'good'),
    '.',
  ];
}

const tallyOf = (mistakes: number, decisions: number, loss: number): string =>
  mistakes > 0
    ? `${count(mistakes, 'mistake')} in ${count(decisions, 'decision')}, for ${points(loss)}.`
    : `no mistake in ${count(decisions, 'decision')}.`;

/** The coach's estimate of what the choices did is not trusted to within less than this. */
const LEAST_GAP = 0.05;

/** The coach's errors in judging a position end up among the choices, so it says what it cannot trace. */
function caveat(skill: number, traced: number): string {
  if (skill > LEAST_GAP) return ' Much of the gain is the coach having been too gloomy.';
  if (skill + traced > -LEAST_GAP) return '';
  return ` The other ${amountOf(skill + traced)} went on small slips, or on dangers that the coach did not foresee.`;
}

export function accuracyLine({ accuracy, areas, skill }: Review): string {
  if (accuracy === null) return 'There were no decisions to judge.';
  const total = (field: 'decisions' | 'mistakes' | 'loss'): number =>
    sum(areas.map((it) => it[field]));
  return `Accuracy ${percent(accuracy)}: ${tallyOf(total('mistakes'), total('decisions'), total('loss'))}${caveat(skill, total('loss'))}`;
}

function luckLine(replay: Replay, luck: number): string {
  if (amountOf(luck) === '0') return '';
  return ` The dice then ${luck < 0 ? 'cost' : 'gave'} ${playerOf(replay)} ${points(luck)}.`;
}

/** What was played at a step, what was better and by how much, and why. */
export function turningPointLines(replay: Replay, review: Review, step: number): Text[] {
  const studied = review.steps[step];
  if (!studied) return [`This is as far as the run goes, at ${percent(review.end)}.`];
  const { action, best: better, loss, luck, area } = studied;
  const frame = replay.shown(step);
  const seat = frame.mode === 'duel' ? (frame.seat ?? 'a') : 'hero';
  const who = frame.mode === 'duel' ? `${unitName(frame.view, seat)} played` : 'Played';
  const played: Text = [span(`${who}: `, 'heading'), `${deedOf(frame, action)}.`];
  if (loss === 0) {
    const praise = isSameAction(better, action)
      ? " That is the coach's choice too."
      : ' That was no mistake.';
    return [[played, area ? praise : '', luckLine(replay, luck)]];
  }
  const point = review.turningPoints.find((it) => it.step === step);
  const gain = span(`Better by ${points(loss)}: `, 'warn');
  if (!point) return [played, [gain, `${deedOf(frame, better)}.`]];
  return [played, [gain, reasonSentence(frame.view, seat, doingOf(frame, better), point.reason)]];
}

/** What a lost Descent left unused. */
function waste(replay: Replay): string[] {
  const { view, ending } = replay.frame(replay.lastStep);
  if (ending?.cause !== 'slain' || !('items' in view)) return [];
  const items = Object.entries(view.items).map(
    ([id, held]) => `${replay.ruleset.item(id).name}${held > 1 ? ` (${held})` : ''}`,
  );
  const left = [
    ...items,
    ...(view.revives > 0 ? [count(view.revives, 'revive')] : []),
    ...(view.gold > 0 ? [`${view.gold} gold`] : []),
  ];
  return left.length > 0 ? [`Carried to the grave: ${listOf(left)}.`] : [];
}

/** A kind of action is a habit once it has been missed, or overdone, so many times. */
const HABITUAL = 3;

/** The kinds that their verb alone would not tell. */
const KINDS: Partial<Record<Action['type'], string>> = {
  use: 'use of items',
  technique: 'use of techniques',
  'hero-attack': 'plain attacking',
  travel: 'going after things on the map',
  descend: 'making for the stairs',
  draft: 'drafting',
  ploy: 'use of ploys',
  move: 'wandering',
  special: 'use of special skills',
  'check-vulnerability': 'checking',
  'check-resistance': 'checking',
};

/** The kind of action that the dearest mistakes passed over, and the kind that they were. */
function leanings(replay: Replay, { steps }: Review): string[] {
  const slips = steps.filter((it) => it.loss > 0 && !it.second && it.best.type !== it.action.type);
  return (['best', 'action'] as const).flatMap((side) => {
    const groups = slips.map((slip) => slips.filter((it) => it[side].type === slip[side].type));
    const lossOf = (group: ReviewedStep[]): number =>
      sum(mistakesIn(group).map(({ loss }) => loss));
    const group =
      best(
        groups.filter(({ length }) => length >= HABITUAL),
        lossOf,
      ) ?? [];
    const worst = best(group, ({ loss }) => loss);
    if (!worst) return [];
    const kind =
      KINDS[worst[side].type] ??
      uncapital(doingOf(replay.shown(worst.step), worst[side]).replace(/ .*/, ''));
    const fault = side === 'best' ? `Too little ${kind}` : `Too much ${kind}`;
    return `${fault}: ${count(group.length, 'time')}, for ${points(lossOf(group))}.`;
  });
}

export function habitLines(replay: Replay, review: Review): Text[] {
  const tallies = review.areas.map(({ area, decisions, mistakes, loss }): Text => [
    span(`${AREA_NAMES[area]}: `, 'heading'),
    tallyOf(mistakes, decisions, loss),
  ]);
  return [...waste(replay), ...leanings(replay, review), ...tallies];
}
