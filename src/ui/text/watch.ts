import type { Ploy, Watch } from '../../content/schema/dungeon';
import type { Effect } from '../../content/vocabulary/effects';
import type { Shown } from '../../game/shown';
import type { MapView, PartyView, ThingView } from '../../game/views';
import { bar, fitting, span, spansOf, widthOf, type Text } from '../widgets/text';
import { capital, sentence } from './phrases';
import { effectsText } from './rules/effects';
import { PARTY_VOICE } from './rules/wording';

/* The words for a watched floor's alarm and ploys. */

const GAUGE = { least: 4, most: 24 };

/** The sign of a cell on which a pack would attack. */
export const earshotGlyph = (ascii: boolean): string => (ascii ? ';' : '░');

export interface Mark {
  at: number;
  stage: keyof Watch['marks'];
  /** What the alarm does there: "wakes packs". */
  does: string;
}

/** The marks that the alarm has yet to reach, the nearest first. */
export function marksAhead({ ruleset, alarm }: Shown<MapView>): Mark[] {
  const { marks } = ruleset.descent.watch ?? {};
  if (!alarm || !marks) return [];
  const lower: Mark[] = [
    { at: marks.awake, stage: 'awake', does: 'wakes packs' },
    { at: marks.roused, stage: 'roused', does: 'rouses packs' },
  ];
  return [
    ...lower.filter(({ at }) => at > alarm.level),
    { at: alarm.hunterAt, stage: 'hunted', does: 'sends hunters' },
  ];
}

export const marksCrossed = (view: Shown<MapView>, by: number): Mark[] =>
  marksAhead(view).filter(({ at }) => by > 0 && at <= (view.alarm?.level ?? 0) + by);

/** The next mark, and the hunters' if that is another. A whole floor is planned around theirs. */
function nextMarks(view: Shown<MapView>): string {
  const marks = marksAhead(view).filter((_, index, all) => index === 0 || index === all.length - 1);
  return marks.map(({ at, does }) => `${does} at ${at}`).join(', ');
}

/** "Alarm 12: wakes packs at 50, sends hunters at 160." */
export const alarmSentence = (view: Shown<MapView>): string =>
  view.alarm ? `Alarm ${view.alarm.level}: ${nextMarks(view)}.` : '';

/** The same with a bar, which is full when the hunters come. Its shaded part is what a trip would add. */
export function alarmGauge(view: Shown<MapView>, width: number, adding = 0): Text {
  if (!view.alarm) return '';
  const { level, hunterAt } = view.alarm;
  const role = (['danger', 'warn', 'good'] as const)[marksAhead(view).length - 1] ?? 'danger';
  const figure = [span('Alarm ', 'text'), span(level, role)];
  const [next, another] = marksAhead(view);
  const brief = `${next && another ? `${next.stage} ${next.at}, ` : ''}hunted ${hunterAt}`;
  const mark = spansOf(
    fitting(width - widthOf(figure) - GAUGE.least - 2, nextMarks(view), brief),
    'text',
  );
  const room = Math.max(GAUGE.least, Math.min(GAUGE.most, width - widthOf([figure, mark]) - 2));
  const gauge = bar(level, hunterAt, room, role, level + adding);
  return fitting(width, [figure, ' ', gauge, ' ', mark], [figure, ' ', mark], figure);
}

/** What befalls a battle as it begins, as a clause. */
export const openingText = (
  { ruleset, depth }: Pick<Shown<PartyView>, 'ruleset' | 'depth'>,
  effects: readonly Effect[],
): string => effectsText(effects, { ruleset, depth, voice: PARTY_VOICE });

/** What each mark means. */
export const markRules = (
  view: Shown<PartyView>,
  { marks, rousing, hunterEvery }: Watch,
): string[] => [
  `At ${marks.awake} packs wake: no more free rounds.`,
  `At ${marks.roused} they are roused: each battle ${openingText(view, rousing)}.`,
  `At ${marks.hunted}, and ${hunterEvery} after each, hunters find you. Beating them earns nothing.`,
];

/** The ploy that a pack's ground allows. A boss's allows none. */
export const ployAgainst = ({ ruleset }: Shown<MapView>, { pack }: ThingView): Ploy | undefined =>
  pack && pack.rank !== 'boss' ? ruleset.descent.watch?.ploys[pack.ground] : undefined;

export function ployEffect(view: Shown<MapView>, { stills, effects }: Ploy): string {
  const opening = effects.length > 0 && `as its battle begins, this ${openingText(view, effects)}`;
  return [stills && 'the pack hears nothing, so it can be passed, and joins no battle', opening]
    .flatMap((it) => (it ? sentence(it) : []))
    .join(' ');
}

export function ployPrice(view: Shown<MapView>, ploy: Ploy, { pack }: ThingView): string {
  const wizard = capital(view.ruleset.grounds[pack?.ground ?? 'stone'].favours ?? '');
  return `${ploy.alarm} alarm, and ${ploy.woundPercent}% of ${wizard}'s maximum HP`;
}
