import { DESCENT } from '../classic/descent';
import { ITEMS } from '../classic/items';
import { THEMES } from '../classic/themes';
import { TRAPS } from '../classic/traps';
import type { Source } from '../ruleset';
import { BOON_STATUSES, BOONS } from './boons';
import { CAPTAINS } from './captains';
import { cramped } from './cramped';
import { FLOORS } from './floors';
import { LADDER } from './ladder';
import { ARCHIVE } from './regions/archive';
import { CAVES } from './regions/caves';
import { CRYPT } from './regions/crypt';
import { FOUNDRY } from './regions/foundry';
import { GARDEN } from './regions/garden';
import { GLACIER } from './regions/glacier';
import { HALLS } from './regions/halls';
import { PIT } from './regions/pit';
import { RUINS } from './regions/ruins';
import { SANCTUM } from './regions/sanctum';
import { TALES } from './tales';
import { TRAITS } from './traits';
import { WATCH } from './watch';

const REGIONS = [HALLS, CAVES, GARDEN, CRYPT, RUINS, FOUNDRY, ARCHIVE, GLACIER, PIT, SANCTUM];

/** What put packs to sleep or woke them in the classic dungeon works on the alarm here. */
const REWORKED: Source = {
  items: {
    'lullaby-scroll': { ...ITEMS['lullaby-scroll'], effects: [{ do: 'alarm', amount: -45 }] },
  },
  traps: { alarm: { ...TRAPS.alarm, effects: [{ do: 'alarm', amount: 30 }] } },
};

/** The standard dungeon: its regions, what happens in them, and how much harder it can be made. */
export const WORLD: Source[] = [
  ...REGIONS,
  CAPTAINS,
  LADDER,
  REWORKED,
  {
    floors: FLOORS,
    themes: cramped([THEMES, ...REGIONS.map(({ themes = {} }) => themes)]),
    tales: TALES,
    statuses: { ...TRAITS, ...BOON_STATUSES },
    traits: Object.keys(TRAITS),
    boons: BOONS,
    descent: {
      watch: WATCH,
      perFloor: { ...DESCENT.perFloor, traps: 2 },
      rival: { ...DESCENT.rival, stakePerFloor: 20, matched: true },
    },
  },
];
