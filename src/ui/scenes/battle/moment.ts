import { ELEMENTS, type Element } from '../../../core/elements';
import { eventsOf, type EventOf } from '../../../core/events';
import { spellsOf } from '../../../game/books';
import type { Shown, ShownFrame } from '../../../game/shown';
import { endingOf, type Epilogue } from '../../text/ending';
import { living, partyOf, spellSpan, unitSpan } from '../../text/names';
import { narrate } from '../../text/narration';
import { levelUpLines } from '../../text/sheets';
import {
  bold,
  fit,
  joined,
  span,
  wrap,
  wrapAll,
  type Canvas,
  type Pane,
  type Text,
} from '../../widgets';
import { paint, PORTRAIT_HEIGHT, portraitOf, wizardPortrait, type Portrait } from './portraits';

/** Someone whom a moment is about, and what it says of them. */
interface CaptionedPortrait {
  portrait: Portrait;
  caption: Text;
  lines: Text[];
}

/** Something worth stopping for. Whatever one step brings goes on one card, for one key. */
export interface Moment extends Epilogue {
  portraits: CaptionedPortrait[];
}

const SPOILS: readonly string[] = ['experience', 'gold', 'item-found', 'relic-taken', 'revives'];
const CAPTION_WIDTH = 31;

const WAGERS = {
  won: { title: 'Victory', tone: 'good' },
  lost: { title: 'Defeat', tone: 'warn' },
  drawn: { title: 'Draw', tone: 'info' },
} as const;

function levelUps({ events, view }: ShownFrame): CaptionedPortrait[] {
  return ['hero', ...ELEMENTS].flatMap((unit) => {
    const own = eventsOf(events, 'level-up').filter((event) => event.unit === unit);
    const last = own.at(-1);
    if (!last) return [];
    // Of several levels at once, only the last one's maximum still holds.
    const earlier = (event: EventOf<'level-up'>): Text[] => levelUpLines(event, view).slice(1);
    return {
      portrait: portraitOf(view, unit),
      caption: [unitSpan(view, unit), bold(` ▲ level ${last.level}`, 'good')],
      lines: [...levelUpLines(last, view), ...own.slice(0, -1).flatMap(earlier)],
    };
  });
}

function newcomer(view: Shown, wizard: Element, level: number): CaptionedPortrait {
  const spells = spellsOf(view.ruleset, { id: wizard }).filter(
    ({ needsLevel }) => level >= needsLevel,
  );
  return {
    portrait: wizardPortrait(wizard),
    caption: [unitSpan(view, wizard), span(` ★ joins, level ${level}`, 'gold')],
    lines: spells.map(spellSpan),
  };
}

/** Everyone who is standing at the end of a run that is won. */
function victors(view: Shown): CaptionedPortrait[] {
  if (view.scene !== 'battle') return [];
  return living(partyOf(view)).map(({ id, level }) => ({
    portrait: portraitOf(view, id),
    caption: unitSpan(view, id),
    lines: [span(`level ${level}`, 'dim')],
  }));
}

function told(
  frame: ShownFrame,
  previous: ShownFrame | null,
  types: readonly string[],
  from = 0,
): Text[] {
  return narrate(frame, previous)
    .filter(({ event }) => event >= from && types.includes(frame.events[event]?.type ?? ''))
    .map(({ text }) => text);
}

/** The end of a battle or of the run, or a level gained. */
export function momentOf(frame: ShownFrame, previous: ShownFrame | null): Moment | undefined {
  const { events, ending } = frame;
  if (ending) {
    if (ending.cause === 'forfeit' || ending.cause === 'abandoned') return undefined;
    const { title, tone, lines } = endingOf(frame);
    const portraits = ending.outcome === 'won' ? victors(frame.view) : [];
    return { title, tone, lines: lines.slice(0, 1), portraits };
  }
  const settled = events.find((event) => event.type === 'duel-settled');
  if (settled) {
    const lines = told(frame, previous, ['duel-settled', ...SPOILS]);
    return { ...WAGERS[settled.result], lines, portraits: [] };
  }
  const portraits = levelUps(frame);
  const end = events.findIndex((event) => event.type === 'battle-ended' && event.result === 'won');
  if (end >= 0) {
    const spoils = told(frame, previous, SPOILS, end);
    portraits.push(...(welcomeOf(frame)?.portraits ?? []));
    const lines =
      spoils.length + portraits.length > 0 ? spoils : told(frame, previous, ['battle-ended']);
    // Under portraits there is room for the spoils only as a paragraph.
    return {
      title: 'Victory',
      tone: 'good',
      lines: portraits.length > 0 && lines.length > 0 ? [joined(lines)] : lines,
      portraits,
    };
  }
  return portraits.length > 0
    ? { title: 'Level up', tone: 'gold', lines: [], portraits }
    : undefined;
}

export function welcomeOf(frame: ShownFrame): Moment | undefined {
  const portraits = eventsOf(frame.events, 'joined').map(({ wizard, level }) =>
    newcomer(frame.view, wizard, level),
  );
  return portraits.length > 0
    ? { title: 'A new ally', tone: 'gold', lines: [], portraits }
    : undefined;
}

function headline({ title, tone }: Moment): Text {
  const letters = Array.from(title.toUpperCase()).join(' ');
  const sign = tone === 'good' || tone === 'gold' ? '★' : '◆';
  return [span(`── ${sign}  `, tone), bold(letters, tone), span(`  ${sign} ──`, tone)];
}

/** Portraits side by side, each over its own lines. */
function gallery(portraits: readonly CaptionedPortrait[], width: number): Text[] {
  const each = Math.min(CAPTION_WIDTH, Math.floor(width / portraits.length));
  const strips = portraits.map(({ portrait, caption, lines }) => [
    ...Array<Text>(PORTRAIT_HEIGHT - portrait.rows.length).fill(''),
    ...paint(portrait),
    ...[caption, ...lines].flatMap((line) => wrap(line, each - 1)),
  ]);
  const height = Math.max(0, ...strips.map((strip) => strip.length));
  return Array.from({ length: height }, (_, row) =>
    strips.map((strip) => fit(strip[row] ?? '', each, 'center')),
  );
}

const linesOf = ({ lines, portraits }: Moment, width: number): Text[] => [
  ...wrapAll(lines, width),
  ...gallery(portraits, width),
];

/** The columns and rows that its card would like inside its border, on a screen that is so wide. */
export function momentSize(moment: Moment, screenWidth: number): [number, number] {
  const width = Math.min(screenWidth - 4, Math.max(40, moment.portraits.length * CAPTION_WIDTH));
  return [width, linesOf(moment, width).length + 2];
}

export function fitsIn(moment: Moment, { innerWidth, innerHeight, parent }: Pane): boolean {
  const [width] = momentSize(moment, parent.width);
  return innerWidth >= width && linesOf(moment, innerWidth).length < innerHeight;
}

export function paintMoment(canvas: Canvas, moment: Moment): void {
  const body = linesOf(moment, canvas.width);
  const lines = [headline(moment), ...(body.length + 1 < canvas.height ? [''] : []), ...body];
  canvas.middle(canvas.width, lines.length).lines(lines, { align: 'center' });
}
