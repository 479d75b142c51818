import { MODES } from '../../../core/modes';
import type { Frame } from '../../../game/types';
import { plainText } from '../../toolkit/text';
import { MODE_BLURBS, MODE_NAMES } from '../names';
import { campaignTopic, duelTopic, spellsTopic } from './classic-modes';
import { battlesTopic, conditionsTopic, descentTopic, mapTopic, reactionsTopic } from './descent';
import { glossary, treasures } from './glossary';
import { type Topic, defined, topic } from './topic';

export type { Topic };

const basicsTopic = (): Topic =>
  topic(
    'basics',
    'The basics',
    MODES.map((mode) => defined(MODE_NAMES[mode], MODE_BLURBS[mode])),
    'Every action shows its odds, worked out from what you have learned. "2-12 kills 33%" is the damage and the exact chance of a kill. A question mark after it means that a weakness you have not checked could change it. "Falls 22%" is the chance that the monsters\' turn takes that hero or wizard down.',
    'An action that you cannot take stays in the menu, with the reason.',
  );

const runsTopic = (): Topic =>
  topic(
    'runs',
    'Saves, seeds and replays',
    'A run is saved at every step, so quit whenever you like and continue from the title screen. Quitting never undoes a roll.',
    'A seed is any text. It decides the floors, the loot, the weaknesses and the dice. The daily Descent has the same seed for everyone.',
    'History lists your runs and high scores. Any run can be watched as a replay, and a finished one leaves a summary to share.',
    'The inspector shows the state machines that run the turn, and what each action set in motion.',
  );

/** `depth` is the floor that growing amounts are given for. */
export function helpTopics(depth = 1): Topic[] {
  return [
    basicsTopic(),
    descentTopic(),
    mapTopic(depth),
    battlesTopic(),
    reactionsTopic(depth),
    conditionsTopic(),
    spellsTopic(),
    campaignTopic(),
    duelTopic(),
    runsTopic(),
    topic(
      'glossary',
      'Glossary',
      glossary(depth).map(([term, meaning]) => defined(term, meaning)),
    ),
  ];
}

/** The topics and terms that hold every word of a query. A match in the title comes first. */
export function searchHelp(query: string, depth = 1): Topic[] {
  const phrase = query.trim().toLowerCase().replaceAll('armor', 'armour');
  if (phrase === '') return helpTopics(depth);
  const words = phrase.split(/\s+/);
  const terms = [...glossary(depth), ...treasures(depth)].map(([term, meaning]) =>
    topic(`term:${term}`, term, meaning),
  );
  const topics = helpTopics(depth).filter(({ id }) => id !== 'glossary' || id.startsWith(phrase));
  const rank = ({ id, title, paragraphs }: Topic): number => {
    const heading = title.toLowerCase();
    const all = `${heading} ${paragraphs.map(plainText).join(' ').toLowerCase()}`;
    if (heading === phrase || id === phrase) return 4;
    if (heading.split(/\W+/).some((word) => word.startsWith(phrase)) || heading.startsWith(phrase))
      return 3;
    if (!words.every((word) => all.includes(word))) return 0;
    return id.startsWith('term:') ? 1 : 2;
  };
  return [...topics, ...terms]
    .map((found) => ({ found, rank: rank(found) }))
    .filter((match) => match.rank > 0)
    .sort((one, other) => other.rank - one.rank)
    .map(({ found }) => found);
}

/** The id of the topic that explains a frame. */
export function topicFor(frame: Frame | null): string {
  if (!frame) return 'basics';
  const { view } = frame;
  if (view.scene === 'duel' || view.scene === 'challenge') return 'duel';
  if (view.mode === 'campaign') return 'campaign';
  if (view.scene === 'battle') return 'battles';
  return view.scene === 'map' ? 'map' : 'descent';
}
