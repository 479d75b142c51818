import type { Content } from '../../schema/content';
import { give, guard, perform, strike, windUp } from '../../shorthand';

export const BOSSES = {
  broodmother: {
    name: 'Broodmother',
    plural: 'Broodmothers',
    glyph: 'Q',
    flavour: 'Everything on four floors is either her child or her lunch.',
    family: 'vermin',
    floors: null,
    hpPercent: 700,
    moves: [
      perform('summon', 'lays an egg', [{ do: 'summon', kind: 'spiderling' }]),
      strike('casts a web', 'wizard', 80, [give('target', 'snared', 2)]),
      windUp('rears up'),
      strike('pounces', 'hero', 300),
    ],
    boss: true,
    phases: [
      {
        belowPercent: 50,
        cry: 'splits her egg sac',
        effects: [{ do: 'summon', kind: 'spiderling' }],
        moves: [
          strike('sprays venom', 'both', 70, [give('target', 'poison', 2)]),
          windUp('rears up'),
          strike('pounces', 'wizard', 260),
        ],
      },
    ],
  },
  'iron-warden': {
    name: 'Iron Warden',
    plural: 'Iron Wardens',
    glyph: 'X',
    flavour: 'Built to keep something in. It has stopped asking which side you are on.',
    family: 'constructs',
    floors: null,
    hpPercent: 680,
    armour: 7,
    moves: [
      guard('closes its visor'),
      strike('sweeps its chain', 'both', 110),
      windUp('lifts its hammer'),
      strike('brings the hammer down', 'hero', 330),
    ],
    boss: true,
    phases: [
      {
        belowPercent: 50,
        cry: 'sheds its glowing armour',
        effects: [
          { do: 'armour', to: 'self', amount: -10 },
          { do: 'cleanse', to: 'self' },
        ],
        moves: [
          strike('vents steam', 'wizard', 130, [give('target', 'silenced', 2)]),
          strike('pounds', 'hero', 200),
          perform('boost', 'stokes its furnace', [give('self', 'might', 3)]),
        ],
      },
    ],
  },
  'hollow-king': {
    name: 'Hollow King',
    plural: 'Hollow Kings',
    glyph: 'Z',
    flavour: 'He dug all this to get away from something, and found himself at the bottom.',
    family: 'spirits',
    floors: null,
    hpPercent: 1000,
    armour: 1,
    moves: [
      perform('summon', 'summons his court', [{ do: 'summon', kind: 'bone-servant' }]),
      strike('points his sceptre', 'wizard', 170),
      windUp('rises from his throne'),
      strike('passes sentence', 'hero', 320),
    ],
    boss: true,
    phases: [
      {
        belowPercent: 66,
        cry: 'casts off his robe',
        effects: [{ do: 'cleanse', to: 'self' }, give('self', 'ward', 20)],
        moves: [
          strike('unleashes the dark', 'both', 80),
          guard('folds into shadow'),
          strike('reaches for a heart', 'weakest', 260, [{ do: 'mend', to: 'self', percent: 6 }]),
        ],
      },
      {
        belowPercent: 33,
        cry: 'breaks his crown',
        effects: [
          { do: 'cleanse', to: 'self' },
          { do: 'summon', kind: 'bone-servant' },
        ],
        moves: [
          perform('curse', 'speaks your names', [give('field', 'brittle', 2)]),
          strike('falls upon you', 'hero', 230),
          strike('howls', 'both'),
        ],
      },
    ],
  },
} satisfies Content['monsters'];
