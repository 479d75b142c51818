import type { Ruleset } from '../../../content/ruleset';
import { clamp } from '../../../core/lists';
import { difficultyOf } from '../../../storage/ladder';
import { boardOf, recordOf, type Board } from '../../../storage/statistics';
import type { RunEntry } from '../../../storage/types';
import { dayOf, runResult, runSubject, runTitle } from '../../text/history';
import { BOARD_NAMES } from '../../text/names';
import { capital, percent } from '../../text/phrases';
import {
  fit,
  fitting,
  List,
  span,
  widest,
  type Canvas,
  type PaneOptions,
  type Role,
  type Row,
  type Rows,
  type Text,
} from '../../widgets';

const SEED_FROM_WIDTH = 100;
const SEED_WIDTH = 20;
/** The cursor and rank, the day, the score, and the gaps. */
const FIXED_WIDTH = 25;
const RESULT_SHARE = 0.42;

function toneOf({ outcome }: RunEntry): Role {
  if (outcome === null) return 'info';
  return outcome === 'won' || outcome === 'a' ? 'good' : 'text';
}

/** A class is enough to say that it is a Descent. */
const briefTitle = (run: RunEntry): string =>
  run.class ? runSubject(run) : runTitle(run, { ...BOARD_NAMES, 'classic-descent': 'Classic' });

/** For the narrowest column, where the hero's name gives way to the difficulty. */
function briefestTitle(run: RunEntry): string {
  const rung = difficultyOf(run);
  return run.class && rung > 0
    ? `${capital(run.class)}, floor ${run.stage}, rung ${rung}`
    : briefTitle(run);
}

/** From the longest to the shortest. */
function titlesOf(run: RunEntry): [string, ...string[]] {
  if (run.practice)
    return [`Practice: ${runTitle(run)}`, `Practice: ${briefestTitle(run)}`, 'Practice'];
  if (boardOf(run) === 'modded-descent')
    return [runTitle(run), `Modded: ${runSubject(run)}`, `Modded, floor ${run.stage}`, 'Modded'];
  return [runTitle(run), briefTitle(run), briefestTitle(run), BOARD_NAMES[run.mode]];
}

/** The accuracy that a review found, with a star if the coach helped. The run's own menu says it in full. */
const coachNote = ({ accuracy, assisted }: RunEntry): string =>
  `${assisted ? '*' : ''}${accuracy === undefined ? '' : percent(accuracy)}`;

interface Widths {
  title: number;
  result: number;
  seed: number;
  coach: number;
}

/**
 * The columns keep their usual places, and so stay still as the list scrolls, until a row needs
 * room that another column is not using.
 */
function widthsFor(ruleset: Ruleset, width: number, shown: readonly RunEntry[]): Widths {
  const notes = widest(shown.map(coachNote));
  const coach = notes > 0 ? Math.max(notes, 'Acc.'.length) + 1 : 0;
  const longest = (words: (run: RunEntry) => string, least: number): number =>
    Math.max(least, widest(shown.map(words)));
  const titles = longest((run) => titlesOf(run)[0], 0);
  const results = longest((run) => runResult(ruleset, run), 'Result'.length);
  const free = width - FIXED_WIDTH - coach;
  const seeds = longest((run) => `  ${run.seed}`, SEED_WIDTH);
  const seed = width >= SEED_FROM_WIDTH ? clamp(free - titles - results, SEED_WIDTH, seeds) : 0;
  const room = free - seed;
  const usual = Math.floor(room * RESULT_SHARE);
  const result =
    results > usual ? clamp(room - titles, usual, results) : clamp(room - titles, results, usual);
  return { title: room - result, result, seed, coach };
}

function rowText(
  widths: Widths,
  lead: Text,
  [day = '', title = '', result = '', coach = '', score = '', seed = '']: Text[],
): Text {
  return [
    fit(lead, 5),
    fit(day, 11),
    fit(title, widths.title),
    ' ',
    fit(result, widths.result),
    fit(coach, widths.coach, 'right'),
    fit(score, 7, 'right'),
    fit(['  ', seed], widths.seed),
  ];
}

interface Listing {
  ruleset: Ruleset;
  runs: readonly RunEntry[];
  /** Lists this board's high scores, in place of all the runs. */
  board: Board | null;
  open(run: RunEntry): void;
  review(run: RunEntry): void;
}

/** A list of runs. Only the rows that show are worded, so that thousands cost no more than ten. */
export class RunTable extends List {
  private readonly runs: readonly RunEntry[];
  private selected = 0;

  constructor(
    options: PaneOptions,
    private readonly listing: Listing,
  ) {
    const { board } = listing;
    const runs = board ? recordOf(listing.runs, board).highScores : listing.runs;
    const [label, empty] = board
      ? [`High scores: ${BOARD_NAMES[board]}`, `Finish a ${BOARD_NAMES[board]} to set a score.`]
      : ['Runs, newest first', 'No runs yet. Each one that you play is kept here.'];
    const key = runs.some(({ assisted }) => assisted) ? '* assisted · ' : '';
    super({
      ...options,
      border: 'line',
      label,
      // The row above the list is for the heads of its columns.
      padding: { top: 1 },
      note: () => (runs.length > 0 ? `${key}${this.selected + 1} of ${runs.length}` : ''),
      commands: {
        select: () => this.openAt(this.selected),
        review: () => runs.slice(this.selected, this.selected + 1).forEach(listing.review),
      },
      hints: runs.length > 0 ? { select: 'open', vertical: 'move', review: 'review' } : {},
      paint(canvas) {
        const middle = (canvas.height >> 1) - 1;
        if (runs.length === 0) canvas.line(middle, span(empty, 'dim'), { align: 'center' });
      },
    });
    this.runs = runs;
  }

  override move(by: number): void {
    this.selected = Math.max(0, Math.min(this.selected + by, this.runs.length - 1));
  }

  protected override rows(canvas: Canvas): Rows {
    const { runs } = this;
    this.reveal(this.selected);
    const slice = (from: number, to: number): Row[] => {
      const shown = runs.slice(from, to);
      const widths = widthsFor(this.listing.ruleset, canvas.width, shown);
      const heads = rowText(widths, '', ['Played', 'Run', 'Result', 'Acc.', 'Score', 'Seed']);
      if (shown.length > 0) canvas.write(0, -1, heads, 'dim');
      return shown.map((run, row) => this.rowOf(run, from + row, widths));
    };
    return { length: runs.length, slice };
  }

  private rowOf(run: RunEntry, index: number, widths: Widths): Row {
    const selected = index === this.selected;
    const lead = [
      span(selected ? '▶' : ' ', 'accent'),
      fit(span(this.listing.board ? index + 1 : '', 'gold'), 3, 'right'),
    ];
    const result = span(runResult(this.listing.ruleset, run), toneOf(run));
    const cells = [
      span(dayOf(run), 'dim'),
      // The run's own menu says what there is no room for here.
      fitting(widths.title, ...titlesOf(run)),
      fitting(widths.result, result, span(result.text.replace(/ by .*/, ''), result.style)),
      span(coachNote(run), 'info'),
      span(run.score, run.practice ? 'dim' : 'gold'),
      span(run.seed, 'dim'),
    ];
    const text = rowText(widths, lead, cells);
    return { text, selected: selected && this.active, click: () => this.openAt(index) };
  }

  private openAt(index: number): void {
    const run = this.runs[index];
    this.selected = index;
    if (run) this.listing.open(run);
  }
}
