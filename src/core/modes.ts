export const MODES = ['descent', 'campaign', 'duel'] as const;
export type Mode = (typeof MODES)[number];

export const DUEL_FORMATS = ['knockout', 'classic'] as const;
export type DuelFormat = (typeof DUEL_FORMATS)[number];

export const BOT_NAMES = ['random', 'naive', 'expert'] as const;
export type BotName = (typeof BOT_NAMES)[number];
export type Opponent = 'human' | BotName;

export type DuelSeat = 'a' | 'b';
export type Seat = 'player' | DuelSeat;
export type Outcome = 'won' | 'lost' | DuelSeat | 'draw';

export interface HeroStats {
  strength: number;
  agility: number;
}

export interface HeroSetup {
  name: string;
  /** `null` rolls them. */
  stats: HeroStats | null;
}

export interface DuelSetup {
  mode: 'duel';
  seed: string;
  format: DuelFormat;
  heroes: [HeroSetup, HeroSetup];
  opponent: Opponent;
}

export interface CampaignSetup {
  mode: 'campaign';
  seed: string;
}

export interface DescentSetup {
  mode: 'descent';
  seed: string;
  name: string;
}

/** Everything that decides a game, apart from the actions taken in it. */
export type Setup = DuelSetup | CampaignSetup | DescentSetup;

export interface Ending {
  outcome: Outcome;
  /** `judged` is a Duel's end. */
  cause: 'victory' | 'slain' | 'forfeit' | 'abandoned' | 'judged';
  /** The name of what struck the last blow, when the cause is `slain`. */
  by: string | null;
}
