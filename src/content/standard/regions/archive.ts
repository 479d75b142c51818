import type { Source } from '../../ruleset';
import { add, clear, give, on, percent, perform, strike, when, windUp } from '../../shorthand';
import type { Condition } from '../../vocabulary/conditions';

const floors = { min: 7, max: 10 };
const nature = { harmful: false, fades: false, stacking: 'first' } as const;
const marked: Condition = { is: 'marked', who: 'self' };

/** Spells bite deeper here, and half of what lives here has an answer to them. Each wants its own weapon. */
export const ARCHIVE: Source = {
  themes: {
    archive: {
      name: 'The Shut Archive',
      flavour: 'Everything ever lost is here, filed under something else.',
      rooms: ['gallery', 'gallery', 'gallery', 'colonnade'],
      area: 520,
      passage: [1, 1],
      doorPercent: 100,
      loops: 7,
      chasms: 0,
      collapses: 0,
      symmetric: false,
      patches: [
        { cell: '"', form: 'plot', count: 4, size: 16 },
        { cell: '_', form: 'mosaic', count: 2, size: 5 },
      ],
    },
  },
  regions: {
    archive: {
      act: 3,
      packs: [
        ['oak-lectern', 'echo'],
        ['swollen-index', 'wisp'],
        ['red-censor', 'banshee'],
        ['shade', 'swollen-index'],
        ['echo', 'erratum'],
        // The sword is held at the front, and spells are the wrong tool for what stands behind.
        ['oak-lectern', 'wisp', 'echo'],
        ['oak-lectern', 'banshee', 'erratum'],
        ['oak-lectern', 'red-censor', 'spell-moth'],
        // These are best met with spells, and bring someone to take the spells away.
        ['swollen-index', 'spell-moth', 'shade'],
        ['swollen-index', 'banshee', 'wisp'],
        ['swollen-index', 'echo', 'erratum'],
        // These leave the hero too feeble to deal with what only the hero can.
        ['echo', 'shade', 'red-censor'],
        ['red-censor', 'wisp', 'erratum'],
        ['banshee', 'shade', 'spell-moth'],
        ['bookbinder', 'red-censor', 'erratum'],
        ['bookbinder', 'oak-lectern', 'spell-moth'],
        ['bookbinder', 'echo', 'wisp'],
      ],
      bosses: ['head-librarian'],
      hazard: [give('monsters', 'hex', 2), give('hero', 'censored', 2)],
    },
  },
  statuses: {
    censored: {
      name: 'censored',
      harmful: true,
      fades: true,
      stacking: 'larger',
      modifiers: [add('technique-cost', 3)],
    },
    unlisted: {
      ...nature,
      name: 'unlisted',
      modifiers: [when({ ...marked, not: true }, percent('damage-taken', -40))],
    },
    affronted: {
      ...nature,
      name: 'affronted',
      modifiers: [when(marked, percent('blow-damage', 40))],
    },
  },
  monsters: {
    'oak-lectern': {
      name: 'Oak Lectern',
      plural: 'Oak Lecterns',
      glyph: 'L',
      flavour: 'It has stood between scholars and their audience for centuries.',
      family: 'books',
      floors,
      hpPercent: 115,
      moves: [
        perform('boost', 'holds forth', [give('others', 'might', 2)]),
        windUp('teeters'),
        strike('topples', 'hero', 240),
      ],
      bodyguard: true,
    },
    'red-censor': {
      name: 'Red Censor',
      plural: 'Red Censors',
      glyph: 'C',
      flavour: 'It has read your best move, and feels that it could go.',
      family: 'books',
      floors,
      hpPercent: 95,
      moves: [
        strike('strikes out', 'hero', 120, [give('target', 'censored', 3)]),
        strike('flicks ink', 'wizard', 90),
      ],
    },
    erratum: {
      name: 'Erratum',
      plural: 'Errata',
      glyph: 'e',
      flavour: 'For "on fire", read "fine".',
      family: 'books',
      floors,
      hpPercent: 75,
      moves: [strike('corrects', 'any', 80)],
      triggers: [on('round-end', { do: 'cleanse', to: 'others' })],
      support: true,
    },
    'swollen-index': {
      name: 'Swollen Index',
      plural: 'Swollen Indexes',
      glyph: 'I',
      flavour: 'The binding is all that keeps it to one volume.',
      family: 'books',
      floors,
      hpPercent: 120,
      moves: [strike('slams shut', 'hero')],
      triggers: [on('attacked', { do: 'summon', kind: 'loose-leaf' })],
    },
    'loose-leaf': {
      name: 'Loose Leaf',
      plural: 'Loose Leaves',
      glyph: 'l',
      flavour: 'Page 412, and it is all edge.',
      family: 'books',
      floors: null,
      hpPercent: 15,
      moves: [windUp('flutters up'), { ...strike('slices', 'wizard', 80), spends: true }],
    },
    // She must be marked at first, and afterwards no mark should be left on her when she strikes.
    'head-librarian': {
      name: 'Head Librarian',
      plural: 'Head Librarians',
      glyph: 'P',
      flavour: 'She has never lent a book, and so has never lost one.',
      family: 'books',
      floors: null,
      hpPercent: 320,
      moves: [
        strike('stamps', 'hero', 150, [give('target', 'censored', 2)]),
        strike('shushes', 'both', 85),
        windUp('climbs her ladder'),
        strike('drops an atlas', 'hero', 300),
        perform('heal', 'tidies herself', [{ do: 'cleanse', to: 'self' }]),
      ],
      triggers: [on('arrival', give('self', 'unlisted', 1))],
      boss: true,
      phases: [
        {
          belowPercent: 55,
          cry: 'finds writing in her margins',
          family: 'palimpsests',
          effects: [
            clear('self', 'unlisted'),
            give('self', 'affronted', 1),
            { do: 'summon', kind: 'loose-leaf' },
          ],
          moves: [
            strike('levies a fine', 'wizard', 100, [{ do: 'slots', to: 'target', amount: -1 }]),
            strike('raises her voice', 'both', 85),
            windUp('rocks the shelves'),
            strike('tips the stacks', 'hero', 260),
          ],
        },
      ],
    },
  },
};
