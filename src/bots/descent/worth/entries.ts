import type { Ability, Spell, Technique } from '../../../content/schema/entries';
import type { Aim, Amount, Effect } from '../../../content/vocabulary/effects';
import type { Hindrance, Modifier, Passive, Stat } from '../../../content/vocabulary/passives';
import { clamp, sum } from '../../../core/lists';
import { WEIGHTS } from '../weights';
import {
  battlesLeft,
  blowOf,
  chanceOf,
  DAMAGE,
  hitOf,
  MONSTERS,
  ROUNDS,
  STAMINA,
  usualAmount,
  type Setting,
} from './usual';

/* What an entry is worth, read from its data. */

const SPELL = 12;
/** What weaknesses and the ground usually make of a spell's damage. */
const AFFINITY = 1.1;
const REACTION = 7;
/** The share of a battle that is left, on average, when a lasting status is given. */
const REST_OF_BATTLE = 0.5;

const HEADS: Record<Aim, number> = {
  self: 1,
  target: 1,
  hero: 1,
  wizard: 0.6,
  field: 1.5,
  party: 2,
  // Harm that is spread about ends a battle later than the same harm in one place.
  monsters: 1 + (MONSTERS - 1) * 0.55,
  others: (MONSTERS - 1) * 0.55,
};

/** For each stat: how much of it a battle uses, what a point is worth, and how large it usually is. */
function exposureTo(stat: Stat, setting: Setting): [uses: number, worth: number, size: number] {
  const { often } = setting;
  const [hit, blow] = [hitOf(setting), blowOf(setting)];
  const struck = often['hero-struck'] + often['wizard-struck'];
  const table: Record<Stat, [number, number, number]> = {
    attack: [often.attack, DAMAGE, hit],
    'attack-damage': [often.attack, DAMAGE, hit],
    'spell-damage': [often.cast, DAMAGE * AFFINITY, SPELL * 0.8],
    damage: [often.attack + often.cast, DAMAGE, (hit + SPELL) / 2],
    'reaction-damage': [often.reaction, DAMAGE, REACTION],
    'mark-damage': [ROUNDS * 0.7, DAMAGE, 0],
    block: [often.defend, 0.45, 19],
    'lowest-roll': [often.attack + often.defend, DAMAGE * 0.2, 0],
    pierce: [often.attack, DAMAGE * 0.45, 0],
    armour: [often.attack, -DAMAGE, 0],
    'attack-cost': [Math.max(0.5, often.attack - often.technique), -STAMINA, 6],
    'defend-cost': [often.defend, -STAMINA, 4],
    'technique-cost': [often.technique, -STAMINA, 6],
    'blood-cost': [often.bleed, -1, 3],
    'blow-damage': [0, 0, 0],
    'attack-damage-taken': [0, 0, 0],
    'spell-damage-taken': [0, 0, 0],
    'blow-damage-taken': [struck, -0.8, blow],
    'damage-taken': [struck, -0.8, blow],
    'ground-bonus': [often.cast * 0.08, (DAMAGE * SPELL) / 100, 30],
    marking: [often.cast * 0.5, 2.2, 0],
    slots: [1, 1.2, 2.5],
    healing: [1, 0.9, setting.hero.maxHp * 0.13],
    dose: [2, DAMAGE * 1.4, 3],
    'draft-size': [battlesLeft(setting) / 30, 1.5, 3],
    'wake-chance': [1, -0.08, 15],
    noise: [1, -WEIGHTS.alarm, 30],
    price: [battlesLeft(setting) / 40, -0.1, 40],
  };
  return table[stat];
}

/** The same for a monster that bears the modifier. */
function exposureOfMonster(
  stat: Stat,
  setting: Setting,
): [uses: number, worth: number, size: number] {
  if (stat === 'damage' || stat === 'blow-damage') return [ROUNDS * 0.7, -0.75, blowOf(setting)];
  const uses = stat === 'damage-taken' ? ROUNDS * 1.2 : ROUNDS * 0.6;
  return stat.endsWith('taken') ? [uses, DAMAGE, hitOf(setting) * 0.8] : [0, 0, 0];
}

/** What a modifier is worth in a whole battle, or with `uses` in so many of them. */
function modifierWorth(
  modifier: Modifier,
  setting: Setting,
  points = 0,
  onMonster = false,
  uses?: number,
): number {
  const { stat, add = 0, percent = 0, when } = modifier;
  const [usual, worth, size] = (onMonster ? exposureOfMonster : exposureTo)(stat, setting);
  const added = usualAmount({ ...modifier, amount: add }, setting, points);
  return (uses ?? usual) * worth * (added + (size * percent) / 100) * chanceOf(when, setting);
}

function hindranceWorth(hindrance: Hindrance, setting: Setting, onMonster: boolean): number {
  const blow = blowOf(setting);
  if (onMonster) return hindrance === 'moving' ? blow * ROUNDS * 0.3 : 0;
  const { defend, swap } = setting.often;
  const prices = {
    moving: 0,
    stalling: 0,
    tricks: 0,
    healing: -12,
    slots: -10,
    items: -blow * 0.45,
  };
  return {
    ...prices,
    leaving: -swap * blow * 0.4,
    defending: -defend * blow * 0.4,
    tiring: defend * 2.5,
  }[hindrance];
}

/** What a passive's triggers are worth in a whole battle. */
export function triggersWorth(
  { triggers = [] }: Passive,
  setting: Setting,
  points = 0,
  onMonster = false,
): number {
  return sum(
    triggers.map(({ on, when, every = 1, once, effects }) => {
      const times = (setting.often[on] * chanceOf(when, setting)) / every;
      const most = once === 'battle' ? 1 : once === 'round' ? ROUNDS : Infinity;
      return Math.min(times, most) * effectsWorth(effects, setting, points, onMonster);
    }),
  );
}

export function passiveWorth(
  passive: Passive,
  setting: Setting,
  points = 0,
  onMonster = false,
): number {
  const { modifiers = [], prevents = [], spentOn } = passive;
  // What is spent is used once at most, and only if its moment comes before the battle ends.
  const uses = spentOn && Math.min(1 / REST_OF_BATTLE, setting.often[spentOn]);
  return (
    sum(modifiers.map((modifier) => modifierWorth(modifier, setting, points, onMonster, uses))) +
    sum(prevents.map((hindrance) => hindranceWorth(hindrance, setting, onMonster))) +
    triggersWorth(passive, setting, points, onMonster)
  );
}

/** What it is worth to the party that a monster, or one of its own, gains a status. */
export function statusWorth(
  id: string,
  points: number,
  outer: Setting,
  onMonster: boolean,
): number {
  if (outer.pricing?.includes(id)) return 0;
  const setting = { ...outer, pricing: [...(outer.pricing ?? []), id] };
  const status = setting.ruleset.status(id);
  if (status.soaks) return points * (onMonster ? -DAMAGE : 0.65);
  const expiry = status.triggers?.find(({ on }) => on === 'expiry');
  if (expiry && !status.prevents)
    return effectsWorth(expiry.effects, setting, points, onMonster) * 0.8 ** points;
  const share = status.fades ? Math.min(points / ROUNDS, REST_OF_BATTLE) : REST_OF_BATTLE;
  // One that is given to a party that has all of a stat is borne by only one of them.
  const borne =
    !onMonster && status.modifiers?.some(({ stat }) => stat.startsWith('damage')) ? 0.6 : 1;
  return passiveWorth(status, setting, points, onMonster) * share * borne;
}

function effectWorth(
  effect: Effect,
  setting: Setting,
  points: number,
  ownerIsMonster: boolean,
): number {
  const { ruleset, depth, hero } = setting;
  const aim = 'to' in effect ? effect.to : 'hero';
  const onMonster =
    ['target', 'monsters', 'others'].includes(aim) || (aim === 'self' && ownerIsMonster);
  const size = (amount: Amount): number => usualAmount(amount, setting, points);
  const [blow, { hp }] = [blowOf(setting), ruleset.floor(depth)];
  switch (effect.do) {
    case 'attack':
      return (hitOf(setting) * DAMAGE * (effect.share ?? 100)) / 100;
    case 'block':
      return Math.min(hero.agility + (setting.face ?? 10.5), blow * 1.1) * 0.3;
    case 'damage':
      return size(effect) * (onMonster ? DAMAGE : aim === 'hero' ? -1 : -WEIGHTS.wizardHp);
    case 'wound':
      return (effect.percent / 100) * hp * 1.8 * DAMAGE;
    case 'heal':
      return size(effect) * (effect.fresh ? 0.6 : 0.85);
    case 'mend':
      return (effect.percent / 100) * hero.maxHp * 0.85;
    case 'rise':
      return WEIGHTS.death / 4;
    case 'status':
      return statusWorth(
        effect.status,
        Math.min(size(effect), ruleset.status(effect.status).most ?? Infinity),
        setting,
        onMonster,
      );
    case 'clear':
      return (
        -0.4 * statusWorth(effect.status, setting.supply[effect.status] ?? 0, setting, onMonster)
      );
    case 'spread':
      return effect.status
        ? statusWorth(effect.status, setting.supply[effect.status] ?? 0, setting, true)
        : 2.2;
    case 'mark':
      return 2.2;
    case 'unmark':
      return -2;
    case 'kindle':
      return 1.1 + effect.level * REACTION * 0.25 * DAMAGE;
    case 'soften':
      return Math.min(size(effect), blow) * 0.45;
    case 'armour':
      return Math.min(-effect.amount, 4) * DAMAGE;
    case 'slots':
      return effect.amount * 1.2;
    case 'stamina':
      return clamp(size(effect), -10, 16) * STAMINA;
    case 'rest':
      return effect.amount * STAMINA;
    case 'encore':
      return (effect.turn === 'hero' ? hitOf(setting) * 0.85 : SPELL * 1.4) * DAMAGE;
    case 'gold':
      return size(effect) * 0.12;
    case 'item':
      return (ruleset.item(effect.item).price / 25) * WEIGHTS.item;
    case 'revives':
      return effect.amount * WEIGHTS.fall * 1.5;
    case 'grow':
      return (
        effect.amount *
        { strength: 1, agility: 0.4, health: WEIGHTS.maxHp, stamina: 0.15 }[effect.stat] *
        battlesLeft(setting)
      );
    case 'alarm':
      return -effect.amount * WEIGHTS.alarm;
    case 'learn':
      return (ruleset.floors.length - depth) * 0.35;
    case 'cleanse':
    case 'imbue':
    case 'foresee':
    case 'reveal-map':
    case 'lull-packs':
      return 0.8;
    // A spell is priced with its roll, and the rest are a monster's or change nothing by themselves.
    default:
      return 0;
  }
}

export function effectsWorth(
  effects: readonly Effect[],
  setting: Setting,
  points = 0,
  ownerIsMonster = false,
): number {
  const headsOf = (aim: Aim): number =>
    HEADS[aim === 'self' && setting.spellHit && !ownerIsMonster ? 'wizard' : aim];
  const worthOf = (effect: Effect): number =>
    effectWorth(effect, setting, points, ownerIsMonster) *
    ('to' in effect ? headsOf(effect.to) : 1);
  return sum(effects.map((effect) => worthOf(effect) * chanceOf(effect.when, setting)));
}

/** How many monsters an ability hits, counting one that is hit twice as two. */
export function hitsOf({ effects }: Ability, verb: 'attack' | 'spell'): number {
  return sum(effects.map((effect) => (effect.do === verb ? HEADS[effect.to] : 0)));
}

function ownWorth({ effects, modifiers = [] }: Ability, setting: Setting): number {
  return (
    effectsWorth(effects, setting) +
    sum(modifiers.map((it) => modifierWorth(it, setting, 0, false, 1)))
  );
}

/** One use of a move, less its cost. */
export function moveWorth(move: Technique, setting: Setting): number {
  const { stamina, health = 0 } = move.cost;
  return ownWorth(move, setting) - stamina * STAMINA - health * 0.8;
}

/** One cast, by a wizard whose level adds `power` to each hit. */
export function spellWorth(spell: Spell, power: number, setting: Setting): number {
  const spellHit = ((spell.roll.min + spell.roll.max) / 2 + power) * AFFINITY;
  const hit = spellHit * DAMAGE;
  const hits = spell.effects.map((effect) =>
    effect.do === 'spell'
      ? HEADS[effect.to] * ((hit * (effect.share ?? 100)) / 100 + (effect.marks ? 1.6 : 0))
      : 0,
  );
  return sum(hits) + ownWorth(spell, { ...setting, spellHit });
}
