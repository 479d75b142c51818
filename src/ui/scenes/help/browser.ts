import type { Command } from '../../terminal/keys';
import type { Findings } from '../../text/help/search';
import type { Topic } from '../../text/help/topic';
import {
  type Canvas,
  Header,
  type Hints,
  type Key,
  List,
  Menu,
  type MenuItem,
  Pane,
  type PaneOptions,
  type Row,
  Scene,
  type Text,
  TextInput,
  type Ui,
  plainText,
  span,
  spansOf,
  wrap,
} from '../../widgets';
import { hanging } from '../hanging';

const READABLE_WIDTH = 124;
const NOTHING = ['Nothing matches. Try another word, or fewer.'];
const FOUND = { role: 'accent', underline: true } as const;

/** Finds the words that begin with one of the stems. A single letter would light up the whole page. */
function patternOf(stems: readonly string[]): RegExp | null {
  const words = stems.filter((stem) => /^[\p{L}\p{N}]{2,}$/u.test(stem));
  return words.length > 0 ? new RegExp(`\\b((?:${words.join('|')})\\w*)`, 'iu') : null;
}

function highlight(text: Text, pattern: RegExp | null): Text {
  if (!pattern) return text;
  return spansOf(text).map((part) =>
    part.text.split(pattern).map((piece, index) => span(piece, index % 2 ? FOUND : part.style)),
  );
}

/** A topic's text. A new one opens at the first word that was searched for. */
class Reader extends List {
  pattern: RegExp | null = null;
  private reading: Topic | undefined;

  constructor(
    options: PaneOptions,
    private readonly topic: () => Topic | undefined,
  ) {
    super({ ...options, border: 'line', label: () => topic()?.title ?? '' });
  }

  protected override rows({ width, height }: Canvas): Row[] {
    const { pattern } = this;
    const topic = this.topic();
    const paragraphs = topic?.paragraphs ?? NOTHING;
    // After its introduction, a section is a long list of entries.
    const wrapped = paragraphs.map((text, index): Text[] =>
      (topic?.topics && index > 0 ? hanging : wrap)(highlight(text, pattern), width - 1),
    );
    if (topic !== this.reading) {
      const match = paragraphs.findIndex((text) => pattern?.test(plainText(text)));
      const above = wrapped.slice(0, Math.max(0, match)).flat().length;
      this.childBase = above < height / 2 ? 0 : above;
    }
    this.reading = topic;
    return wrapped.flat().map((text) => ({ text }));
  }
}

type TopicItem = MenuItem & { topic: Topic };

export interface Book {
  title: string;
  /** What the list is of, such as "Topics". */
  listed: string;
  /** The command that opens it, which closes it again. */
  command: Command;
  /** The query is in lower case. With none, it gives the table of contents. */
  find(query: string): Findings & { selected?: number };
}

/** A list of topics with one of them beside it. Enter opens a topic's own list, and typing searches. */
export class BrowserScene extends Scene {
  private readonly search: TextInput;
  private readonly menu: Menu<TopicItem>;
  private readonly reader: Reader;
  private found: Topic[] = [];
  private section: Topic | undefined;
  private items: TopicItem[] = [];

  constructor(
    ui: Ui,
    private readonly book: Book,
  ) {
    super({ screen: ui.screen });
    const parent = new Pane({ parent: this, centred: [READABLE_WIDTH, Infinity] });
    const side = { parent, width: 28, border: 'line' } as const;
    const onKey = (key: Key): boolean => this.pressInAnyPanel(key);
    const label = (): string => this.section?.title ?? (this.search.value ? 'Found' : book.listed);
    new Header(parent, [book.title]);
    this.search = new TextInput({ ...side, top: 1, height: 3, label: 'Search' }, 'type to search');
    this.search.alwaysShowsCaret = true;
    this.menu = new Menu(
      { ...side, top: 4, padding: 0, label, onKey, hints: () => this.hintsFor('menu') },
      () => this.items,
    );
    this.reader = new Reader(
      { parent, left: 28, top: 1, onKey, hints: () => this.hintsFor('reader') },
      () => this.menu.current?.topic,
    );
    this.setPanels(this.menu, this.reader);
    this.on('element paste', (_: Pane, text: string) => {
      this.search.paste(text);
      this.find();
    });
    this.find();
  }

  /** It uses every key, so that none opens it over itself. */
  override press(key: Key): boolean {
    super.press(key);
    return true;
  }

  private hintsFor(panel: 'menu' | 'reader'): Hints {
    const reading = panel === 'reader';
    return {
      select: !reading && this.menu.current?.topic.topics !== undefined && 'open',
      vertical: reading ? 'scroll' : 'topic',
      pages: 'page',
      'next-panel': reading ? 'topics' : 'read',
      back: this.section ? 'back' : 'close',
    };
  }

  private pressInAnyPanel(key: Key): boolean {
    const { search, reader } = this;
    const { command, name } = key;
    const before = search.value;
    if (command === this.book.command && before === '') this.destroy();
    else if (name === 'left' || name === 'right') (name === 'left' ? this.menu : reader).focus();
    else if (search.press(key)) {
      if (search.value !== before) this.find();
    } else if (command === 'back' || name === 'escape') this.goBack();
    else return command?.startsWith('page-') === true && reader.scrollBy(key);
    return true;
  }

  private goBack(): void {
    if (!this.section) this.destroy();
    else if (this.reader.focused) this.menu.focus();
    else this.list(undefined, this.found.indexOf(this.section));
  }

  private find(): void {
    const { topics, stems, selected } = this.book.find(this.search.value.trim().toLowerCase());
    this.reader.pattern = patternOf(stems);
    this.found = topics;
    this.list(undefined, selected);
  }

  private list(section: Topic | undefined, selected = 0): void {
    const topics = section?.topics ?? this.found;
    const hasTwin = (topic: Topic): boolean =>
      topics.some((other) => other !== topic && other.title === topic.title);
    this.section = section;
    this.items = topics.map((topic) => ({
      label: [topic.title, topic.kind && hasTwin(topic) ? span(` (${topic.kind})`, 'dim') : ''],
      topic,
      choose: () => (topic.topics ? this.list(topic) : this.reader.focus()),
    }));
    this.menu.selected = selected;
    this.focusOn(this.menu);
  }
}
