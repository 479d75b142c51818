import * as z from 'zod/mini';
import { draftKind } from '../content/schema/dungeon';
import { ELEMENTS } from '../core/elements';
import { count, element, list, text } from '../core/schema';
import { define } from './world/define';

export const Muster = define({
  about: 'The class and the wizards that have been chosen, until the hero is.',
  shape: z.object({ class: z.nullable(text), wizards: list(element, ELEMENTS.length) }),
  shown: true,
  sometimes: ['descent'],
});

export const Class = define({
  about: "The hero's class, whose rule holds like a relic's.",
  shape: z.object({ id: text }),
  shown: true,
  sometimes: ['hero'],
});

export const Difficulty = define({
  about: "How many rungs of the ladder hold for the party, each like a relic's rule.",
  shape: z.object({ rung: count }),
  shown: true,
  sometimes: ['hero'],
});

export const Book = define({
  about: "The keys of a hero's techniques, or of a wizard's spells once a draft has changed them.",
  shape: z.object({ keys: list(text, 20) }),
  shown: true,
  sometimes: ['hero', 'wizard'],
});

export const Opening = define({
  about:
    "The ids of the techniques or spells that it has used in this battle's opening, or in this round against a boss.",
  shape: z.object({ ids: list(text, 20) }),
  shown: true,
  sometimes: ['hero', 'wizard'],
});

export const Expected = define({
  about: 'The ids of the techniques or spells that the monsters are ready for.',
  shape: z.object({ ids: list(text, 20) }),
  shown: true,
  sometimes: ['hero', 'wizard'],
});

export const Draft = define({
  about: 'What the player is choosing from, and the kinds of draft that wait their turn.',
  shape: z.object({ kind: draftKind, choices: list(text, 20), waiting: list(draftKind, 100) }),
  shown: true,
  sometimes: ['descent'],
});

export const Renown = define({
  about: "The party's pooled experience, and how many levels that has earned.",
  shape: z.object({ progress: count, levels: count }),
  shown: true,
  sometimes: ['descent'],
});

export const Counters = define({
  about: 'How far each relic that counts has got.',
  shape: z.record(text, count),
  shown: true,
  sometimes: ['descent'],
});

export const Fired = define({
  about: 'The round in which each relic last fired, of those that fire once a round or a battle.',
  shape: z.record(text, count),
  shown: true,
  sometimes: ['battle'],
});
