import type { Ruleset } from '../../../content/ruleset';
import type { Frame } from '../../../game/types';
import type { Context } from '../../terminal/keys';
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
import { type Topic, searchHelp, topicFor } from '../../text/help';
import { keysTopic } from './help-keys';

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
    const wrapped = paragraphs.map((text) => wrap(highlight(text, pattern), width - 1));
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

const HINTS: Hints = { vertical: 'topic', pages: 'page', 'next-panel': 'read', back: 'close' };
const READING_HINTS: Hints = { ...HINTS, vertical: 'scroll', 'next-panel': 'topics' };

/** Opens at the keys, with the topic that suits the screen next. Typing searches. */
export class HelpScene extends Scene {
  private readonly search: TextInput;
  private readonly menu: Menu<TopicItem>;
  private readonly reader: Reader;
  private items: TopicItem[] = [];

  constructor(
    private readonly ui: Ui,
    private readonly live: readonly Context[],
    private readonly ruleset: Ruleset,
    private readonly frame: Frame | null = null,
  ) {
    super({ screen: ui.screen });
    const parent = new Pane({ parent: this, centred: [READABLE_WIDTH, Infinity] });
    const side = { parent, width: 28, border: 'line' } as const;
    const onKey = (key: Key): boolean => this.pressInAnyPanel(key);
    new Header(parent, ['Help']);
    this.search = new TextInput({ ...side, top: 1, height: 3, label: 'Search' }, 'type to search');
    this.search.alwaysShowsCaret = true;
    this.menu = new Menu(
      { ...side, top: 4, padding: 0, label: 'Topics', onKey, hints: HINTS },
      () => this.items,
    );
    this.reader = new Reader(
      { parent, left: 28, top: 1, onKey, hints: READING_HINTS },
      () => this.menu.current?.topic,
    );
    this.setPanels(this.menu, this.reader);
    this.on('element paste', (_: Pane, text: string) => {
      this.search.paste(text);
      this.find();
    });
    this.find();
  }

  /** It uses every key, so that none opens help over help. */
  override press(key: Key): boolean {
    super.press(key);
    return true;
  }

  private get query(): string {
    return this.search.value.trim().toLowerCase();
  }

  private pressInAnyPanel(key: Key): boolean {
    const { search, reader } = this;
    const { command, name } = key;
    const before = search.value;
    if (command === 'help' && before === '') this.destroy();
    else if (name === 'left' || name === 'right') (name === 'left' ? this.menu : reader).focus();
    else if (search.press(key)) {
      if (search.value !== before) this.find();
    } else if (command === 'back' || name === 'escape') this.destroy();
    else return command?.startsWith('page-') === true && reader.scrollBy(key);
    return true;
  }

  private find(): void {
    const { frame, query } = this;
    const depth = frame && 'depth' in frame.view ? frame.view.depth : 1;
    const keys = keysTopic(this.ui.keys, this.live, query);
    const suited = this.live.includes('inspector') ? 'inspector' : topicFor(frame);
    const suits = (topic: Topic): number => Number(topic.id === suited);
    const found = searchHelp(this.ruleset, query, depth);
    const topics = query
      ? [...found.topics, keys]
      : [keys, ...found.topics.toSorted((a, b) => suits(b) - suits(a))];
    this.reader.pattern = patternOf(found.stems);
    this.items = topics
      .filter(({ paragraphs }) => paragraphs.length > 0)
      .map((topic) => ({ label: topic.title, topic, choose: () => this.reader.focus() }));
    // Whoever asks for help in the inspector wants to know how to read it.
    this.menu.selected = !query && suited === 'inspector' ? 1 : 0;
    this.focusOn(this.menu);
  }
}
