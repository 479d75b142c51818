import type { Ruleset } from '../../../content/ruleset';
import type { RunEntry } from '../../../storage/types';
import type { Role } from '../../widgets/theme';
import {
  type Canvas,
  type Key,
  type Rect,
  type Text,
  clamp,
  fit,
  rowOf,
  rows,
  span,
  widthOf,
} from '../../widgets';
import { drawOverflow, rowsMoved } from '../../widgets/scroller';
import { dayOf, runResult, runTitle } from '../../text/history';

const SEED_FROM_WIDTH = 100;
const SEED_WIDTH = 20;
/** The cursor and rank, the day, the score, and the gaps. */
const FIXED_WIDTH = 25;
const RESULT_SHARE = 0.42;

function toneOf({ outcome }: RunEntry): Role {
  if (outcome === null) return 'info';
  return outcome === 'won' || outcome === 'a' ? 'good' : 'text';
}

interface Widths {
  title: number;
  result: number;
  seed: number;
}

/**
 * The columns keep their usual places, and so stay still as the list scrolls, until a row needs
 * room that another column is not using.
 */
function widthsFor(ruleset: Ruleset, width: number, shown: readonly RunEntry[]): Widths {
  const longest = (words: (run: RunEntry) => string, least: number): number =>
    Math.max(least, ...shown.map((run) => widthOf(words(run))));
  const titles = longest(runTitle, 0);
  const results = longest((run) => runResult(ruleset, run), 'Result'.length);
  const free = width - FIXED_WIDTH;
  const seed =
    width >= SEED_FROM_WIDTH
      ? clamp(
          free - titles - results,
          SEED_WIDTH,
          longest((run) => `  ${run.seed}`, SEED_WIDTH),
        )
      : 0;
  const room = free - seed;
  const usual = Math.floor(room * RESULT_SHARE);
  const result =
    results > usual ? clamp(room - titles, usual, results) : clamp(room - titles, results, usual);
  return { title: room - result, result, seed };
}

function rowText(
  widths: Widths,
  lead: Text,
  [day = '', title = '', result = '', score = '', seed = '']: Text[],
): Text {
  return [
    fit(lead, 5),
    fit(day, 11),
    fit(title, widths.title),
    ' ',
    fit(result, widths.result),
    fit(score, 7, 'right'),
    fit(['  ', seed], widths.seed),
  ];
}

/** A list of runs. Only the rows that show are worded, so that thousands cost no more than ten. */
export class RunTable {
  private index = 0;
  private first = 0;
  private page = 1;

  constructor(
    private readonly ruleset: Ruleset,
    readonly runs: readonly RunEntry[],
    private readonly ranked: boolean,
    private readonly open: (run: RunEntry) => void,
  ) {}

  get current(): RunEntry | undefined {
    return this.runs[this.index];
  }

  get position(): string {
    return this.current ? `${this.index + 1} of ${this.runs.length}` : '';
  }

  draw(canvas: Canvas, rect: Rect): void {
    const [head, list] = rows(rect, [1, '*']);
    this.page = Math.max(1, list.height);
    this.first = clamp(this.first, this.index - this.page + 1, this.index);
    const shown = this.runs.slice(this.first, this.first + list.height);
    const widths = widthsFor(this.ruleset, rect.width, shown);
    canvas.line(head, 0, rowText(widths, '', ['Played', 'Run', 'Result', 'Score', 'Seed']), {
      style: 'dim',
    });
    canvas.onWheel(rect, (by) => this.move(by));
    shown.forEach((run, row) => {
      const index = this.first + row;
      const selected = index === this.index;
      const lead = [
        span(selected ? '▶' : ' ', 'accent'),
        fit(span(this.ranked ? index + 1 : '', 'gold'), 3, 'right'),
      ];
      const cells = [
        span(dayOf(run), 'dim'),
        runTitle(run),
        span(runResult(this.ruleset, run), toneOf(run)),
        span(run.score, 'gold'),
        span(run.seed, 'dim'),
      ];
      canvas.line(list, row, rowText(widths, lead, cells), {
        selected: selected && canvas.active,
      });
      canvas.onClick(rowOf(list, row), () => {
        this.index = index;
        this.open(run);
      });
    });
    drawOverflow(canvas, list, this.first > 0, this.first + list.height < this.runs.length);
  }

  key(key: Key): boolean {
    const by = rowsMoved(key, this.page);
    if (by !== undefined) this.move(by);
    else if (key.command === 'select' && this.current) this.open(this.current);
    else return false;
    return true;
  }

  private move(by: number): void {
    this.index = clamp(this.index + by, 0, this.runs.length - 1);
  }
}
