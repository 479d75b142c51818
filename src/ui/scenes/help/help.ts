import type { Ruleset } from '../../../content/ruleset';
import type { Frame } from '../../../game/types';
import type { Context } from '../../terminal/keys';
import { type Topic, searchHelp, topicFor } from '../../text/help';
import type { Ui } from '../../widgets';
import { BrowserScene } from './browser';
import { keysTopic } from './help-keys';

/** Opens at the keys, with the topic that suits the screen next. */
export class HelpScene extends BrowserScene {
  constructor(ui: Ui, live: readonly Context[], ruleset: Ruleset, frame: Frame | null = null) {
    const depth = frame && 'depth' in frame.view ? frame.view.depth : 1;
    const suited = live.includes('inspector') ? 'inspector' : topicFor(frame);
    const suits = (topic: Topic): number => Number(topic.id === suited);
    super(ui, {
      title: 'Help',
      listed: 'Topics',
      command: 'help',
      find(query) {
        const keys = keysTopic(ui.keys, live, query);
        const { topics, stems } = searchHelp(ruleset, query, depth);
        const all = query
          ? [...topics, keys]
          : [keys, ...topics.toSorted((a, b) => suits(b) - suits(a))];
        return {
          topics: all.filter(({ paragraphs }) => paragraphs.length > 0),
          stems,
          // Whoever asks for help in the inspector wants to know how to read it.
          selected: !query && suited === 'inspector' ? 1 : 0,
        };
      },
    });
  }
}
