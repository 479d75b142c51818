import type { Source } from '../ruleset';
import { BATTLE_RULES } from './battle-rules';
import { CAMPAIGN, CAMPAIGN_WEAKNESSES } from './campaign';
import { DESCENT, FLOORS, GROUNDS, LANDMARKS } from './descent';
import { ITEMS } from './items';
import { FAMILIES, MONSTERS } from './monsters';
import { HEROES, TRACKS, WIZARDS } from './party';
import { MARKS, REACTIONS } from './reactions';
import { RELICS } from './relics';
import { SPELLS } from './spells';
import { STATUSES } from './statuses';
import { THEMES } from './themes';
import { TRAPS } from './traps';

/** The content of rules 1. Released runs depend on every number in it, and on its order. */
export const CLASSIC: Source = {
  frozen: true,
  version: 1,
  battles: BATTLE_RULES,
  heroes: HEROES,
  wizards: WIZARDS,
  tracks: TRACKS,
  classes: {},
  techniques: {},
  spells: SPELLS,
  statuses: STATUSES,
  marks: MARKS,
  reactions: REACTIONS,
  items: ITEMS,
  relics: RELICS,
  traps: TRAPS,
  monsters: MONSTERS,
  families: FAMILIES,
  grounds: GROUNDS,
  landmarks: LANDMARKS,
  regions: {},
  tales: {},
  traits: [],
  boons: [],
  ladder: [],
  themes: THEMES,
  floors: FLOORS,
  descent: DESCENT,
  campaign: CAMPAIGN,
  campaignWeaknesses: CAMPAIGN_WEAKNESSES,
};
