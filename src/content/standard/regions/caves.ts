import { BOSSES } from '../../classic/monsters/bosses';
import type { Source } from '../../ruleset';
import { add, clear, give, on, percent, perform, strike, when, windUp } from '../../shorthand';

const floors = { min: 1, max: 3 };
const spiderling = { do: 'summon', kind: 'spiderling' } as const;
const marked = { is: 'marked', who: 'self' } as const;

/** Things that bite and cling in the dark. A mark is a light to aim by. */
export const CAVES: Source = {
  regions: {
    caves: {
      act: 1,
      packs: [
        ['tusker'],
        ['cave-tick'],
        ['shy-snail'],
        ['plague-rat'],
        ['jackal', 'jackal'],
        ['jackal', 'plague-rat'],
        ['cave-bat', 'cave-tick'],
        ['tusker', 'limpet'],
        ['shy-snail', 'cave-bat'],
        ['web-spinner', 'lantern-slug'],
        ['cave-tick', 'limpet'],
        ['plague-rat', 'lantern-slug'],
        ['web-spinner', 'cave-bat', 'limpet'],
        ['jackal', 'jackal', 'lantern-slug'],
        ['tusker', 'cave-tick', 'plague-rat'],
        ['shy-snail', 'jackal', 'limpet'],
        ['blind-olm', 'limpet'],
        ['blind-olm', 'cave-tick'],
        ['blind-olm', 'cave-bat'],
      ],
      bosses: ['broodmother'],
      hazard: [give('monsters', 'shadowed', 1)],
    },
  },
  statuses: {
    shadowed: {
      name: 'shadowed',
      harmful: false,
      fades: false,
      stacking: 'first',
      modifiers: [
        when({ ...marked, not: true }, add('attack-damage-taken', -2)),
        when(marked, add('attack-damage-taken', 2)),
      ],
    },
    withdrawn: {
      name: 'withdrawn',
      harmful: false,
      fades: true,
      stacking: 'larger',
      modifiers: [percent('blow-damage', -50), percent('damage-taken', -50)],
    },
    burden: {
      name: 'burden',
      harmful: true,
      fades: false,
      stacking: 'sum',
      modifiers: [
        { stat: 'attack-cost', perPoint: 1 },
        { stat: 'technique-cost', perPoint: 1 },
      ],
    },
  },
  monsters: {
    'cave-tick': {
      name: 'Cave Tick',
      plural: 'Cave Ticks',
      glyph: 'a',
      flavour: 'It was the size of a lentil this morning.',
      family: 'vermin',
      floors,
      hpPercent: 95,
      moves: [strike('drinks', 'hero', 65, [give('self', 'might', 1, 0.5)])],
    },
    'shy-snail': {
      name: 'Shy Snail',
      plural: 'Shy Snails',
      glyph: 'e',
      flavour: 'It has nine thousand teeth, and is frightened of sparks.',
      family: 'molluscs',
      floors,
      hpPercent: 95,
      moves: [strike('rasps', 'hero', 120)],
      triggers: [on('spelled', give('self', 'withdrawn', 2))],
    },
    limpet: {
      name: 'Limpet',
      plural: 'Limpets',
      glyph: 'n',
      flavour: 'It has mistaken your sword arm for a rock, and is very happy there.',
      family: 'molluscs',
      floors,
      hpPercent: 65,
      armour: 3,
      moves: [strike('clamps on', 'hero', 55, [give('target', 'burden', 2)])],
      triggers: [on('death', clear('hero', 'burden'))],
    },
    'lantern-slug': {
      name: 'Lantern Slug',
      plural: 'Lantern Slugs',
      glyph: 'l',
      flavour: 'It shows everything else down here where you are.',
      family: 'molluscs',
      floors,
      hpPercent: 75,
      moves: [strike('smears light', 'any', 45, [give('target', 'brittle', 2)])],
      triggers: [on('death', { do: 'mark', to: 'others', element: 'radiant' })],
      support: true,
    },
    // Her brood draws the party's fire, and her second pounce is at a wizard whom she has snared.
    broodmother: {
      ...BOSSES.broodmother,
      hpPercent: 740,
      moves: [
        perform('summon', 'lays an egg', [spiderling]),
        strike('casts a web', 'wizard', 80, [give('target', 'snared', 2)]),
        windUp('rears up'),
        strike('pounces', 'hero', 290),
      ],
      phases: [
        {
          belowPercent: 55,
          cry: 'splits her egg sac',
          effects: [spiderling],
          moves: [
            strike('sprays venom', 'both', 70, [give('target', 'poison', 2)]),
            windUp('rears up'),
            strike('pounces', 'wizard', 250),
          ],
        },
      ],
    },
  },
};
