import type { Ruleset } from '../../../content/ruleset';
import type { Frame } from '../../../game/types';
import { buildSections } from '../compendium/builds';
import { buildsTopics } from './builds';
import { campaignTopic, duelTopic, spellsTopic } from './classic-modes';
import { battlesTopic, descentTopic, mapTopic, reactionsTopic, statusesTopic } from './descent';
import {
  adviceTopic,
  basicsTopic,
  coachTopic,
  inspectorTopic,
  runsTopic,
  settingsTopic,
} from './general';
import { glossary } from './glossary';
import { type Findings, search } from './search';
import { type Topic, defined, topic } from './topic';

export type { Topic };

/** `depth` is the floor that growing amounts are given for. */
export function helpTopics(ruleset: Ruleset, depth = 1): Topic[] {
  return [
    basicsTopic(),
    adviceTopic(ruleset),
    descentTopic(ruleset),
    ...buildsTopics(ruleset, depth),
    mapTopic(ruleset, depth),
    battlesTopic(ruleset, depth),
    reactionsTopic(ruleset, depth),
    statusesTopic(ruleset, depth),
    spellsTopic(ruleset, depth),
    campaignTopic(ruleset),
    duelTopic(ruleset),
    runsTopic(),
    coachTopic(),
    settingsTopic(),
    inspectorTopic(),
    topic(
      'glossary',
      'Glossary',
      glossary(ruleset, depth).map(([term, meaning]) => defined(term, meaning)),
    ),
  ];
}

/** What a search finds besides the rules. A monster's own entry depends on what a run has checked. */
function discoveries(ruleset: Ruleset, depth: number): Topic[] {
  return [
    ...buildSections({ ruleset, depth }).flatMap(({ topics = [] }) => topics),
    ...Object.entries(ruleset.monsters).map(([id, { name, family }]) =>
      topic(
        `monster:${id}`,
        name,
        `A monster. Its family is ${family}. The compendium tells the moves of those in the Descent.`,
      ),
    ),
  ];
}

interface Shelf {
  ruleset: Ruleset;
  depth: number;
  topics: Topic[];
  entries: Topic[];
}

/** A search runs at every key, and writing every rule anew would make typing lag. */
let shelf: Shelf | undefined;

function shelfFor(ruleset: Ruleset, depth: number): Shelf {
  if (shelf?.ruleset === ruleset && shelf.depth === depth) return shelf;
  const terms = glossary(ruleset, depth).map(([term, meaning]) =>
    topic(`term:${term}`, term, meaning),
  );
  const entries = [...terms, ...discoveries(ruleset, depth)];
  return (shelf = { ruleset, depth, topics: helpTopics(ruleset, depth), entries });
}

/** Each term is found as a topic of its own, so the glossary as a whole is found only by name. */
export function searchHelp(ruleset: Ruleset, query: string, depth = 1): Findings {
  const phrase = query.trim().toLowerCase();
  if (phrase === '') return { topics: helpTopics(ruleset, depth), stems: [] };
  const { topics, entries } = shelfFor(ruleset, depth);
  const searched = topics.filter(({ id }) => id !== 'glossary' || id.startsWith(phrase));
  return search([...searched, ...entries], phrase);
}

/** The id of the topic that explains a frame. */
export function topicFor(frame: Frame | null): string {
  if (!frame) return 'basics';
  const { view } = frame;
  if (view.scene === 'duel' || view.scene === 'challenge') return 'duel';
  if (view.mode === 'campaign') return 'campaign';
  if (view.scene === 'battle') return 'battles';
  if (view.scene === 'muster' || view.scene === 'draft') return 'builds';
  return view.scene === 'map' ? 'map' : 'descent';
}
