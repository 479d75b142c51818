import type { Ruleset } from '../../../content/ruleset';
import type { Frame } from '../../../game/types';
import type { Context } from '../../terminal/keys';
import {
  type Canvas,
  FocusRing,
  type Key,
  type KeyHint,
  Menu,
  type MenuItem,
  type Rect,
  type Scene,
  Scroller,
  type Text,
  TextInput,
  type Ui,
  centered,
  columns,
  drawHeader,
  inset,
  plainText,
  rows,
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

/** Opens at the keys, with the topic that suits the screen next. Typing searches. */
export class HelpScene implements Scene {
  private readonly search = new TextInput('', 'type to search');
  private readonly focus = new FocusRing(['topics', 'text']);
  private readonly scroller = new Scroller();
  private readonly menu = new Menu(() => this.items);
  private items: (MenuItem & { topic: Topic })[] = [];
  private reading: Topic | undefined;
  private pattern: RegExp | null = null;

  constructor(
    private readonly ui: Ui,
    private readonly live: readonly Context[],
    private readonly ruleset: Ruleset,
    private readonly frame: Frame | null = null,
  ) {
    this.find();
  }

  draw(canvas: Canvas, area: Rect): void {
    const { focus } = this;
    const [header, body] = rows(centered(area, READABLE_WIDTH, area.height), [1, '*']);
    const [side, page] = columns(body, [28, '*']);
    const [box, list] = rows(side, [3, '*']);
    drawHeader(canvas, header, ['Help']);
    this.search.draw(canvas, inset(canvas.panel(box, { title: 'Search' }), 1));
    const topics = canvas.panel(list, focus.panel('topics', 'Topics'));
    this.menu.draw(canvas, topics, focus.current === 'topics');
    this.drawTopic(canvas, page, this.menu.current?.topic);
  }

  key(key: Key): boolean {
    const { focus, search } = this;
    const before = search.value;
    if (key.command === 'help' && before === '') this.ui.close(this);
    else if (key.name === 'left') focus.current = 'topics';
    else if (key.name === 'right') focus.current = 'text';
    else if (!search.key(key)) this.navigate(key);
    if (search.value !== before) this.find();
    return true;
  }

  paste(text: string): void {
    this.search.insert(text);
    this.find();
  }

  hints(): KeyHint[] {
    const inText = this.focus.current === 'text';
    return [
      [['up', 'down'], inText ? 'scroll' : 'topic'],
      [['page-up', 'page-down'], 'page'],
      ['next-panel', inText ? 'topics' : 'read'],
      ['back', 'close'],
    ];
  }

  private get query(): string {
    return this.search.value.trim().toLowerCase();
  }

  private navigate(key: Key): void {
    const scrolls = this.focus.current === 'text' || key.command?.startsWith('page-');
    if (key.command === 'back' || key.name === 'escape') this.ui.close(this);
    else if (!this.focus.key(key)) (scrolls ? this.scroller : this.menu).key(key);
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
    this.pattern = patternOf(found.stems);
    this.items = topics
      .filter(({ paragraphs }) => paragraphs.length > 0)
      .map((topic) => ({ label: topic.title, topic, choose: () => (this.focus.current = 'text') }));
    // Whoever asks for help in the inspector wants to know how to read it.
    this.menu.index = !query && suited === 'inspector' ? 1 : 0;
    this.focus.current = 'topics';
  }

  private drawTopic(canvas: Canvas, rect: Rect, topic: Topic | undefined): void {
    const { pattern } = this;
    const inside = inset(canvas.panel(rect, this.focus.panel('text', topic?.title ?? '')), 1);
    const paragraphs = topic?.paragraphs ?? NOTHING;
    const wrapped = paragraphs.map((text) => wrap(highlight(text, pattern), inside.width - 1));
    if (topic !== this.reading) {
      const match = paragraphs.findIndex((text) => pattern?.test(plainText(text)));
      const above = wrapped.slice(0, Math.max(0, match)).flat().length;
      this.scroller.offset = above < inside.height / 2 ? 0 : above;
    }
    this.reading = topic;
    this.scroller.draw(canvas, inside, wrapped.flat());
  }
}
