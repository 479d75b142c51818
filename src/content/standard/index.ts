import { BATTLE_RULES } from '../classic/battle-rules';
import { DESCENT } from '../classic/descent';
import { REACTIONS } from '../classic/reactions';
import type { Source } from '../ruleset';
import type { BattleRules } from '../schema/rules';
import { clear, encore, give } from '../shorthand';
import { SPELL_NEEDS } from './both-forms';
import { CLASSES, COMMON_TECHNIQUES } from './classes';
import { ITEMS } from './items';
import { RELICS } from './relics';
import { FIRE } from './spells/fire';
import { ICE } from './spells/ice';
import { NECROTIC } from './spells/necrotic';
import { RADIANT } from './spells/radiant';
import { STATUSES } from './statuses';
import { BERSERKER } from './techniques/berserker';
import { GAMBLER } from './techniques/gambler';
import { KNIGHT } from './techniques/knight';
import { SPELLBLADE } from './techniques/spellblade';

const changes: Partial<BattleRules> = {
  intentsFirst: true,
  experience: 'pooled',
  weakToReactions: true,
  lookoutAmong: 3,
  bossesHold: 25,
  // A strong party would otherwise start every pattern afresh before it came to its great blow.
  phasesStrike: true,
  bossesRout: true,
  afterStagger: [give('self', 'wary', 2)],
  // What has been piled up would otherwise settle every later phase before it began.
  afterPhase: [
    ...['might', 'ward', 'poise', 'riposte', 'luck'].map((id) => clear('party', id)),
    clear('self', 'blaze'),
  ],
};

/** A reaction grows with the spell that sets it off, so a free spell never does a paid one's work. */
const reactions = Object.entries(REACTIONS).map(([id, reaction]) => [
  id,
  {
    ...reaction,
    damagePerLevel: 0,
    damagePerSpellLevel: reaction.damagePerLevel + 1,
    // One swap would otherwise stun a whole pack.
    ...(id === 'flare' && { effects: [...reaction.effects, give('others', 'wary', 1)] }),
  },
]);

/** What the standard rules add to the classic ones, and change in them. */
export const STANDARD: Source = {
  version: 2,
  battles: {
    pack: { ...BATTLE_RULES.pack, ...changes, calmRounds: 7 },
    lair: { ...BATTLE_RULES.lair, ...changes, calmRounds: 10, learns: true },
    'last-stand': {
      ...BATTLE_RULES['last-stand'],
      ...changes,
      calmRounds: 12,
      learns: true,
      bossesHold: 20,
    },
  },
  heroes: {
    evening: { usual: { strength: 8, agility: 9 }, rates: { strength: 3, agility: 1 } },
    guard: { min: 10, max: 10 },
  },
  wizards: {
    slots: {
      2: { casts: 2, needsLevel: SPELL_NEEDS[2] },
      3: { casts: 1, needsLevel: SPELL_NEEDS[3] },
    },
    swapLevel: 2,
    afterSwap: [encore('wizard'), give('self', 'hurried', 1)],
  },
  // No level is earned by its owner, so `needed` says only whether there is another.
  tracks: {
    'descent-wizard': [
      { maxHp: 7, needed: 1 },
      { maxHp: 11, needed: 1 },
      { maxHp: 17, needed: 1 },
      { maxHp: 24, needed: 1, power: 1 },
      { maxHp: 32, needed: null, power: 3 },
    ],
    'descent-hero': [
      { maxHp: 80, needed: 1 },
      { maxHp: 90, needed: 1, strength: 1 },
      { maxHp: 100, needed: 1, agility: 1 },
      { maxHp: 110, needed: 1, strength: 1 },
      { maxHp: 120, needed: 1, agility: 1 },
      { maxHp: 130, needed: 1, strength: 1 },
      { maxHp: 140, needed: null, strength: 1 },
    ],
  },
  classes: CLASSES,
  techniques: { ...COMMON_TECHNIQUES, ...KNIGHT, ...GAMBLER, ...SPELLBLADE, ...BERSERKER },
  spells: { ...FIRE, ...ICE, ...NECROTIC, ...RADIANT },
  statuses: STATUSES,
  reactions: Object.fromEntries(reactions),
  items: ITEMS,
  relics: RELICS,
  descent: {
    packsKeepLoot: true,
    startingItems: ['healing-draught'],
    victoryStamina: 12,
    merchant: { ...DESCENT.merchant, items: 4, relics: 2 },
    elite: { ...DESCENT.elite, hpPercent: 165, blowPercent: 115 },
    campRest: { hero: 65, wizards: 65 },
    builds: {
      wizards: 2,
      wizardLevel: 2,
      mostTechniques: 4,
      rewards: ['technique', 'spell'],
      draftSize: 3,
      improvedFrom: 7,
      passGold: 12,
      levels: [4, 10, 19, 30, 41, 53, 66, 80, 96],
      rarities: { common: 6, uncommon: 4, rare: 2, boss: 1 },
    },
  },
};
