import type { DuelFormat } from '../core/modes';

/** What a mode tells the one battle engine. Systems read this, and never ask for the mode. */
export interface BattleRules {
  /** `sealed`: two heroes choose in secret. `in-turn`: hero, then wizard, then monsters. */
  turns: 'sealed' | 'in-turn';
  /** How many wizards take the field. */
  wizards: 'none' | 'one' | 'all';
  /** A battle that is still going is judged on health after this many rounds. */
  roundLimit: number | null;
  /** Whether a round that leaves a duellist at 0 health ends the battle. */
  knockout: boolean;
  /** Whether monsters show their moves before the party chooses. */
  intents: boolean;
  /** Whether spells leave marks and set off reactions. */
  marks: boolean;
  /** Whether a vulnerability doubles damage before it has been learned. */
  blindVulnerability: boolean;
  /** Whether one check tells both the vulnerability and the resistance. */
  fullChecks: boolean;
  experience: 'none' | 'killer' | 'shared';
  /** Monsters' blows grow after this round. */
  calmRounds: number | null;
  wayOut: 'none' | 'forfeit' | 'flee';
}

const duel: BattleRules = {
  turns: 'sealed',
  wizards: 'none',
  roundLimit: 100,
  knockout: true,
  intents: false,
  marks: false,
  blindVulnerability: false,
  fullChecks: false,
  experience: 'none',
  calmRounds: null,
  wayOut: 'none',
};

const campaign: BattleRules = {
  ...duel,
  turns: 'in-turn',
  wizards: 'one',
  roundLimit: null,
  knockout: false,
  blindVulnerability: true,
  experience: 'killer',
  wayOut: 'forfeit',
};

const descent: BattleRules = {
  ...campaign,
  intents: true,
  marks: true,
  blindVulnerability: false,
  fullChecks: true,
  experience: 'shared',
  calmRounds: 5,
  wayOut: 'flee',
};

export type RulesId = DuelFormat | 'campaign' | 'campaign-boss' | 'pack' | 'lair' | 'last-stand';

export const BATTLE_RULES: Readonly<Record<RulesId, BattleRules>> = {
  knockout: duel,
  classic: { ...duel, roundLimit: 2, knockout: false },
  campaign,
  'campaign-boss': { ...campaign, wizards: 'all' },
  pack: descent,
  lair: { ...descent, calmRounds: 10, wayOut: 'none' },
  'last-stand': { ...descent, wizards: 'all', calmRounds: 14, wayOut: 'none' },
};

/** How much blows grow with each round past the calm ones, in percent. */
export const RAGE_PERCENT = 25;
