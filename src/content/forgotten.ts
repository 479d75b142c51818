import type {
  Described,
  HeroClass,
  Item,
  Reaction,
  Relic,
  Spell,
  Status,
  Technique,
  Trap,
} from './schema/entries';
import type { MonsterKind } from './schema/monsters';
import type { Tale } from './schema/world';

const flavour = 'It comes from another version of the game.';
const thing: Described = { name: 'Forgotten Thing', glyph: '?', flavour };

/** What stands in for an id that a run file names and the ruleset lacks. None does much. */
export const FORGOTTEN = {
  item: { ...thing, usable: 'map', effects: [], price: 0, weight: 0 } satisfies Item,
  relic: thing satisfies Relic,
  trap: { ...thing, effects: [] } satisfies Trap,
  status: { name: 'forgotten', harmful: false, fades: true, stacking: 'larger' } satisfies Status,
  reaction: {
    name: 'Reaction',
    elements: ['fire', 'ice'],
    damagePerLevel: 0,
    effects: [],
  } satisfies Reaction,
  spell: {
    name: 'Forgotten Spell',
    element: 'fire',
    needsLevel: 1,
    target: 'monster',
    roll: { min: 0, max: 0 },
    effects: [],
  } satisfies Spell,
  move: { name: 'Forgotten Art', cost: { stamina: 0 }, effects: [] } satisfies Technique,
  heroClass: { ...thing, name: 'Wanderer', technique: '' } satisfies HeroClass,
  monster: {
    ...thing,
    plural: 'Forgotten Things',
    family: 'spirits',
    floors: null,
    hpPercent: 100,
    moves: [{ kind: 'strike', name: 'strikes', strike: { aim: 'any', percent: 100 }, effects: [] }],
  } satisfies MonsterKind,
  tale: {
    name: thing.name,
    text: flavour,
    options: [{ label: 'Walk on', outcome: { text: 'You walk on.', effects: [] } }],
  } satisfies Tale,
  theme: { name: 'A Forgotten Place', flavour },
};
