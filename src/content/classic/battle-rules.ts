import type { Content } from '../schema/content';
import type { BattleRules } from '../schema/rules';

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
  ragePercent: 0,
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
  ragePercent: 25,
  wayOut: 'flee',
};

export const BATTLE_RULES: Content['battles'] = {
  knockout: duel,
  classic: { ...duel, roundLimit: 2, knockout: false },
  campaign,
  'campaign-boss': { ...campaign, wizards: 'all' },
  pack: descent,
  lair: { ...descent, calmRounds: 10, wayOut: 'none' },
  'last-stand': { ...descent, wizards: 'all', calmRounds: 14, wayOut: 'none' },
};
