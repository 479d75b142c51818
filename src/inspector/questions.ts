import { BREAKPOINT_HELP } from './breakpoints';
import type { Prompt, Topic } from './explain/line';
import { QUERY_HELP } from './query';

export interface Question {
  id: 'turn' | 'why' | 'find' | 'stop' | 'what-if';
  words: string;
  about: string;
  link: Topic | { ask: Prompt };
}

/** Where an inquiry can begin. Every other answer is reached from one of these. */
export const QUESTIONS: readonly Question[] = [
  {
    id: 'turn',
    words: 'What happened in this turn?',
    about: 'Its story, the sum behind each number, its transitions and its events.',
    link: { about: 'turn' },
  },
  {
    id: 'why',
    words: 'Why this, and who did it?',
    about: 'The guards that were tried, and the systems that ran, with all that they wrote.',
    link: { about: 'instant' },
  },
  {
    id: 'find',
    words: 'What is this, and who has it?',
    about: 'Find an entity, a component and its history, a state, or the matches of a query.',
    link: { ask: 'find' },
  },
  {
    id: 'stop',
    words: 'When does this next happen?',
    about: "Stop the display at a state, an event or a component's change.",
    link: { about: 'breakpoints' },
  },
  {
    id: 'what-if',
    words: 'What if I had done otherwise?',
    about: "Play another action in this turn's place, in a sandbox, and compare.",
    link: { about: 'choices' },
  },
];

/** What each kind of answer is called. */
export const TITLES: Record<Topic['about'], string> = {
  turn: 'What happened',
  instant: 'Why',
  choices: 'What if',
  sandbox: 'The sandbox',
  breakpoints: 'Breakpoints',
  state: 'A state',
  entity: 'An entity',
  component: 'A component',
  query: 'A query',
};

export const PROMPTS: Record<Prompt, { title: string; example: string; help: string }> = {
  find: {
    title: 'Find',
    example: 'Health Element !Down',
    help: `Name an entity (m1), a component (Health), both (m1.Health) or a state. ${QUERY_HELP}`,
  },
  break: { title: 'Add a breakpoint', example: 'm1.Health', help: BREAKPOINT_HELP },
};
