import type { Source } from '../../ruleset';
import { add, clear, give, on, per, perform, points, strike, windUp } from '../../shorthand';

const floors = { min: 7, max: 10 };

/** Every death here is to somebody's profit, so the order matters, and the heat leaves no time to dither. */
export const PIT: Source = {
  themes: {
    pit: {
      name: 'The Owing Pit',
      flavour: 'Everyone here signed something.',
      rooms: ['round', 'round', 'cross'],
      area: 580,
      passage: [1, 2],
      doorPercent: 15,
      loops: 5,
      chasms: 6,
      collapses: 2,
      symmetric: false,
      patches: [
        { cell: '|', form: 'pool', count: 3, size: 20 },
        { cell: '"', form: 'pool', count: 2, size: 12 },
      ],
    },
  },
  regions: {
    pit: {
      act: 3,
      packs: [
        ['pit-gaoler', 'vampire'],
        ['reaver', 'false-martyr'],
        ['penitent', 'smiling-tempter'],
        ['pit-glutton', 'hellhound'],
        ['tormentor', 'debtor'],
        // The gaoler holds the wizard still, or the hero off, for one who needs the time.
        ['pit-gaoler', 'reaver', 'smiling-tempter'],
        ['pit-gaoler', 'hellhound', 'false-martyr'],
        ['vampire', 'pit-gaoler', 'debtor'],
        // The glutton is fed by deaths that are hard to put off.
        ['pit-glutton', 'penitent', 'debtor'],
        ['pit-glutton', 'false-martyr', 'hellhound'],
        // Debt and bare nerves swell every blow that follows.
        ['reaver', 'debtor', 'smiling-tempter'],
        ['tormentor', 'hellhound', 'debtor'],
        ['penitent', 'tormentor', 'false-martyr'],
        ['vampire', 'penitent', 'smiling-tempter'],
        ['assessor', 'debtor', 'false-martyr'],
        ['assessor', 'pit-gaoler', 'debtor'],
        ['assessor', 'penitent', 'smiling-tempter'],
      ],
      bosses: ['grand-usurer'],
      hazard: [give('monsters', 'blaze', 2), give('hero', 'blaze', 1)],
    },
  },
  statuses: {
    debt: {
      name: 'debt',
      harmful: true,
      fades: false,
      stacking: 'sum',
      modifiers: [{ stat: 'blow-damage-taken', perPoint: 1 }],
    },
    grasping: {
      name: 'grasping',
      harmful: false,
      fades: false,
      stacking: 'first',
      modifiers: [add('blow-damage', per(points('target', 'ward')))],
    },
  },
  monsters: {
    debtor: {
      name: 'Debtor',
      plural: 'Debtors',
      glyph: 'd',
      flavour: 'It has put you down as its guarantor.',
      family: 'damned',
      floors,
      hpPercent: 55,
      moves: [strike('passes the bill', 'hero', 45, [give('target', 'debt', 2)])],
      triggers: [on('death', clear('hero', 'debt'))],
    },
    'pit-gaoler': {
      name: 'Pit Gaoler',
      plural: 'Pit Gaolers',
      glyph: 'G',
      flavour: 'It is serving the same sentence, with keys.',
      family: 'damned',
      floors,
      hpPercent: 115,
      moves: [
        strike('throws a chain', 'wizard', 60, [give('target', 'snared', 3)]),
        strike('swings its keys', 'hero', 85),
        strike('swings its keys', 'any', 100),
      ],
      bodyguard: true,
    },
    'false-martyr': {
      name: 'False Martyr',
      plural: 'False Martyrs',
      glyph: 'y',
      flavour: 'It has its last words ready, and keeps standing in your way.',
      family: 'damned',
      floors,
      hpPercent: 60,
      moves: [strike('provokes', 'wizard', 85)],
      triggers: [on('death', give('others', 'might', 2, 0.5))],
      support: true,
    },
    'pit-glutton': {
      name: 'Pit Glutton',
      plural: 'Pit Gluttons',
      glyph: 'O',
      flavour: 'It thinks of its friends as later.',
      family: 'damned',
      floors,
      hpPercent: 135,
      moves: [strike('chews', 'any', 100)],
      triggers: [on('ally-death', give('self', 'ward', 4, 1.5))],
    },
    penitent: {
      name: 'Penitent',
      plural: 'Penitents',
      glyph: 'p',
      flavour: 'This hurts it more than it hurts you, but not by much.',
      family: 'damned',
      floors,
      hpPercent: 140,
      moves: [strike('scourges', 'hero', 130)],
      triggers: [on('round-end', { do: 'wound', to: 'self', percent: 15 })],
    },
    'smiling-tempter': {
      name: 'Smiling Tempter',
      plural: 'Smiling Tempters',
      glyph: 't',
      flavour: 'There is nothing to pay today.',
      family: 'damned',
      floors,
      hpPercent: 80,
      moves: [
        perform('curse', 'extends credit', [give('hero', 'debt', 4), give('hero', 'might', 3)]),
        strike('collects', 'hero', 85),
      ],
      support: true,
    },
    // A debtor's death cancels the debt, so it is best kept until he is about to call it in.
    'grand-usurer': {
      name: 'Grand Usurer',
      plural: 'Grand Usurers',
      glyph: 'U',
      flavour: 'He owns the pit, and rents the bottom to the people who fall in.',
      family: 'fiends',
      floors: null,
      hpPercent: 300,
      armour: 1,
      moves: [
        strike('adds interest', 'both', 85, [give('target', 'debt', 5)]),
        strike('sends a reminder', 'hero', 140),
        perform('wind-up', 'opens the ledger', [{ do: 'summon', kind: 'debtor' }]),
        strike('calls it in', 'hero', 270),
      ],
      boss: true,
      phases: [
        {
          belowPercent: 55,
          cry: 'lays claim to all that you own',
          family: 'creditors',
          effects: [give('self', 'grasping', 1), { do: 'summon', kind: 'debtor' }],
          moves: [
            strike('seizes goods', 'both', 85),
            strike('compounds', 'hero', 150, [give('target', 'debt', 3)]),
            windUp('melts the wax'),
            strike('forecloses', 'hero', 270),
          ],
        },
      ],
    },
  },
};
