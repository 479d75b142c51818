import type { Frame } from '../../game/types';
import {
  COMMANDS,
  COMMAND_NAMES,
  CONTEXT_TITLES,
  type Context,
  type Keymap,
  keyLabel,
} from '../keys';
import {
  FocusRing,
  Menu,
  type Scene,
  Scroller,
  type Text,
  TextInput,
  type Ui,
  centered,
  columns,
  drawHeader,
  fit,
  inset,
  plainText,
  rows,
  span,
  widthOf,
  wrap,
} from '../toolkit';
import { type Topic, helpTopics, searchHelp, topicFor } from '../words/help';

const KEY_COLUMN = 12;
const READABLE_WIDTH = 124;

const FIXED_KEYS = [
  ['Ctrl-C', 'Quit at once (the run is saved)'],
  ['Ctrl-Z', 'Suspend'],
  ['Ctrl-L', 'Redraw the screen'],
];

const keyLine = (keys: string, does: string): Text => [
  fit(span(keys, 'key'), Math.max(KEY_COLUMN, widthOf(keys))),
  ' ',
  does,
];

/** The real bindings, those of the screen that help was opened from first. */
function keysTopic(keymap: Keymap, first: readonly Context[], query: string): Topic {
  const contexts = new Set([
    ...first.filter((it) => it !== 'menu'),
    'global',
    ...Object.keys(CONTEXT_TITLES),
  ] as Context[]);
  const paragraphs = [...contexts].flatMap((context) => {
    const lines = COMMAND_NAMES.filter((command) => COMMANDS[command].context === context)
      .map((command) =>
        keyLine(keymap.keysFor(command).map(keyLabel).join(' '), COMMANDS[command].does),
      )
      .concat(
        context === 'global' ? FIXED_KEYS.map(([key = '', does = '']) => keyLine(key, does)) : [],
      )
      .filter((line) => `keys ${plainText(line)}`.toLowerCase().includes(query));
    return lines.length > 0 ? [span(CONTEXT_TITLES[context], 'accent'), ...lines, ''] : [];
  });
  return { id: 'keys', title: 'Keys', paragraphs };
}

/** Opens at the keys, with the topic that suits the moment next. Typing searches. */
export function helpScene(ui: Ui, contexts: readonly Context[], frame?: Frame): Scene {
  const suited = topicFor(frame ?? null);
  const depth = frame && 'depth' in frame.view ? frame.view.depth : 1;
  const search = new TextInput('', 'type to search');
  const focus = new FocusRing(['topics', 'text']);
  const scroller = new Scroller();
  let items = find();
  const menu = new Menu(() => items);
  let reading = menu.current?.topic;

  function find(): { label: string; topic: Topic; choose(): void }[] {
    const query = search.value.trim().toLowerCase();
    const keys = keysTopic(ui.keys, contexts, query);
    const topics = query
      ? [...searchHelp(query, depth), ...(keys.paragraphs.length > 0 ? [keys] : [])]
      : [
          keys,
          ...helpTopics(depth).toSorted(
            (a, b) => Number(b.id === suited) - Number(a.id === suited),
          ),
        ];
    return topics.map((topic) => ({
      label: topic.title,
      topic,
      choose: () => (focus.current = 'text'),
    }));
  }

  function searchAgain(): void {
    items = find();
    menu.index = 0;
    focus.current = 'topics';
  }

  const scene: Scene = {
    draw(canvas, area) {
      const [header, body] = rows(centered(area, READABLE_WIDTH, area.height), [1, '*']);
      const [side, page] = columns(body, [28, '*']);
      const [box, list] = rows(side, [3, '*']);
      drawHeader(canvas, header, ['Help']);
      search.draw(canvas, inset(canvas.panel(box, { title: 'Search' }), 1));
      menu.draw(
        canvas,
        canvas.panel(list, focus.panel('topics', 'Topics')),
        focus.current === 'topics',
      );
      if (menu.current?.topic !== reading) scroller.offset = 0;
      reading = menu.current?.topic;
      const inside = inset(canvas.panel(page, focus.panel('text', reading?.title ?? '')), 1);
      const paragraphs = reading?.paragraphs ?? ['Nothing matches. Try a shorter word.'];
      scroller.draw(
        canvas,
        inside,
        paragraphs.flatMap((text) => wrap(text, inside.width - 1)),
      );
    },
    key(key) {
      const before = search.value;
      if (key.command === 'help' && before === '') ui.close(scene);
      else if (key.name === 'left' || key.name === 'right')
        focus.current = key.name === 'left' ? 'topics' : 'text';
      else if (search.key(key)) {
        if (search.value !== before) searchAgain();
      } else if (key.command === 'back' || key.name === 'escape') ui.close(scene);
      else if (focus.current === 'text' || key.command?.startsWith('page-')) {
        if (!focus.key(key)) scroller.key(key);
      } else if (!focus.key(key)) menu.key(key);
      return true;
    },
    paste(text) {
      search.insert(text);
      searchAgain();
    },
    hints: () => [
      [['up', 'down'], focus.current === 'text' ? 'scroll' : 'topic'],
      [['page-up', 'page-down'], 'page'],
      ['next-panel', focus.current === 'text' ? 'topics' : 'read'],
      ['back', 'close'],
    ],
  };
  return scene;
}
