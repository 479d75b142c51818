import * as z from 'zod/mini';
import { count, element, text } from '../../core/schema';
import { GROUNDS } from '../../core/terrain';
import { descent, floorPlan, theme } from './dungeon';
import {
  described,
  heroClass,
  item,
  mark,
  reaction,
  relic,
  spell,
  status,
  technique,
  trap,
} from './entries';
import { monsterKind, weakness } from './monsters';
import { battleRules, campaign, heroes, levelRow, rulesId, trackId, wizards } from './rules';
import { region, rung, tale } from './world';

/** What stands on the map, apart from packs, items and traps, which have tables of their own. */
const landmark = z.literal([
  'gold',
  'key',
  'gate',
  'captive',
  'altar',
  'merchant',
  'campfire',
  'rival',
  'tale',
  'obelisk',
]);

/** Every table and number of the game. The order of a table's entries is part of the rules. */
export const content = z.strictObject({
  /** It goes up whenever a seed and a list of actions could give another game than before. */
  version: count,
  battles: z.record(rulesId, battleRules),
  heroes,
  wizards,
  /** One row a level, from level 1. */
  tracks: z.record(trackId, z.array(levelRow).check(z.minLength(1))),
  classes: z.record(text, heroClass),
  techniques: z.record(text, technique),
  spells: z.record(text, spell),
  statuses: z.record(text, status),
  marks: z.record(element, mark),
  reactions: z.record(text, reaction),
  items: z.record(text, item),
  relics: z.record(text, relic),
  traps: z.record(text, trap),
  monsters: z.record(text, monsterKind),
  /** The first of the Descent's families: the rest are read off the monsters. Their weaknesses are dealt anew each run. */
  families: z.array(text),
  grounds: z.record(
    z.literal(GROUNDS),
    z.strictObject({ name: text, favours: z.nullable(element) }),
  ),
  landmarks: z.record(landmark, described),
  themes: z.record(text, theme),
  regions: z.record(text, region),
  tales: z.record(text, tale),
  /** The statuses of which an elite bears one. */
  traits: z.array(text),
  /** Lists of statuses. A floor with obelisks has one for each list, which holds one of them. */
  boons: z.array(z.array(text)),
  /** From difficulty 1 up. */
  ladder: z.array(rung),
  floors: z.array(floorPlan).check(z.minLength(1)),
  descent,
  campaign,
  /** Spoilers, by family. A lint rule keeps them from bots and screens. */
  campaignWeaknesses: z.record(text, weakness),
});
export type Content = z.infer<typeof content>;
