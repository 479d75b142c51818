import type { Ruleset } from '../../../content/ruleset';
import type { Condition } from '../../../content/vocabulary/conditions';
import { amountOf, type Amount } from '../../../content/vocabulary/effects';
import type { Fact, Measure } from '../../../content/vocabulary/measures';
import type { Moment } from '../../../content/vocabulary/passives';
import { clamp } from '../../../core/lists';
import type { HeroStats } from '../../../core/modes';

/*
 * A usual battle of the present floor, for pricing what is on offer before it has been tried.
 * Every price is in the hero's health.
 */

export const ROUNDS = 3.5;
export const CASTS = 2.2;
export const MONSTERS = 2.1;
/** What a point of damage to a monster saves, by ending the battle sooner. */
export const DAMAGE = 0.5;
export const STAMINA = 0.38;

/** The party and the floor that something is priced for. */
export interface Setting {
  ruleset: Ruleset;
  depth: number;
  hero: HeroStats & { maxHp: number };
  /** The points of each status that the party's build keeps up. */
  supply: Readonly<Record<string, number>>;
  /** How often each moment comes in a battle. */
  often: Readonly<Record<Moment, number>>;
  /** The face of the d20, where it is known beforehand. */
  face?: number;
  /** The statuses that are being priced, so that one which gives itself is counted once. */
  pricing?: readonly string[];
  /** What a spell usually deals, where it is a spell that is being priced. */
  spellHit?: number;
}

export const blowOf = ({ ruleset, depth }: Setting): number =>
  (ruleset.floor(depth).blow.min + ruleset.floor(depth).blow.max) / 2;

export const hitOf = ({ ruleset, depth, hero, face = 10.5 }: Setting): number =>
  hero.strength + face - ruleset.floor(depth).armour;

export const battlesLeft = ({ ruleset, depth }: Pick<Setting, 'ruleset' | 'depth'>): number =>
  (ruleset.floors.length - depth + 0.5) * 4;

/** How often each moment comes, for a party with nothing that brings it about more often. */
export function usualMoments(left: number): Record<Moment, number> {
  // prettier-ignore
  return {
    'battle-start': 1, 'round-start': ROUNDS, attack: 2.3, 'high-roll': 0.6, defend: 0.8, parry: 0.5,
    'hero-struck': 1.6, 'wizard-struck': 1, technique: 0, bleed: 0, rest: 0.4, exhausted: 0.25,
    cast: CASTS, leave: 1.2, swap: 1.2, fall: 0.1, check: 0.3, reaction: 1.3, kill: 2.6, item: 0.4,
    victory: 1, 'new-floor': 0.25, taken: 1 / left,
    // These are a status's, for as long as it lasts.
    arrival: 0, attacked: 1.4, spelled: 1.4, death: 1.4, 'ally-death': 1, 'round-end': ROUNDS,
    tick: ROUNDS, expiry: 0, dying: 0.05,
  };
}

export function usualMeasure(measure: Measure, setting: Setting): number {
  const { ruleset, depth, hero, supply, face = 10.5 } = setting;
  if (typeof measure !== 'string') return supply[measure.status] ?? 0;
  const { hp, armour } = ruleset.floor(depth);
  const usual: Record<Fact, number> = {
    roll: face,
    shortfall: 20 - face,
    result: face + hero.agility,
    stamina: 13,
    amount: blowOf(setting) * 0.6,
    dealt: setting.spellHit ?? hitOf(setting) * 0.9,
    wounds: hero.maxHp * 0.25,
    strength: hero.strength,
    agility: hero.agility,
    block: 4,
    gold: 70,
    round: 2.3,
    monsters: MONSTERS,
    marks: 0.9,
    blow: blowOf(setting) * 1.1,
    armour: armour + 1,
    ailments: 0.3 + Object.keys(supply).filter((id) => ruleset.status(id).harmful).length * 0.2,
    harm: hp * 0.4,
  };
  return usual[measure];
}

function chanceThat(condition: Condition, setting: Setting): number {
  switch (condition.is) {
    case 'hurt':
      return condition.belowPercent / 150;
    case 'marked':
      return condition.element ? 0.2 : 0.45;
    case 'bearing':
      return setting.supply[condition.status] ? 0.45 : 0;
    case 'spell-level':
      return condition.level === 1 ? 0.3 : 0.35;
    case 'at-least': {
      const usual = usualMeasure(condition.measure, setting);
      if (condition.measure !== 'roll') return clamp(usual / condition.value - 0.4, 0.1, 0.7);
      return setting.face ? Number(usual >= condition.value) : (21 - condition.value) / 20;
    }
    case 'intending':
      return condition.kind === 'strike' ? 0.65 : 0.15;
    case 'boss':
      return 0.25;
    case 'giving':
      return Math.min(1, (setting.supply[condition.status] ?? 0) / 4);
    case 'element':
    case 'slain':
      return 0.35;
  }
}

export function chanceOf(condition: Condition | undefined, setting: Setting): number {
  if (!condition) return 1;
  return condition.not ? 1 - chanceThat(condition, setting) : chanceThat(condition, setting);
}

export function usualAmount(amount: Amount, setting: Setting, points = 0): number {
  const grown = amount.per ? usualMeasure(amount.per, setting) * (amount.times ?? 1) : 0;
  return amountOf(amount, setting.depth, points) + grown;
}
