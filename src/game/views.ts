import type { PackRank, PackState, Ware as WareView, Way } from '../components/map';
import type { Knowledge } from '../components/run';
import type { DraftKind } from '../content/schema/dungeon';
import type { Statuses } from '../content/schema/entries';
import type { MonsterMove } from '../content/schema/monsters';
import type { RulesId } from '../content/schema/rules';
import type { Die, Range } from '../core/dice';
import type { Element, Slots } from '../core/elements';
import type { ThingKind } from '../core/events';
import type { Point } from '../core/grid';
import type { DuelFormat, DuelSeat, HeroStats, Opponent } from '../core/modes';
import type { Ground } from '../core/terrain';
import type { Trip } from '../systems/descent/trips';

export type { Knowledge, PackState, Trip, WareView, Way };

/** All that a player may know. Each is built by copying what is public out of the world. */
export type View = DuelView | CampaignView | DescentView;

export type DescentView =
  | MusterView
  | HeroChoiceView
  | DraftView
  | MapView
  | DescentBattleView
  | RelicChoiceView
  | ShopView
  | CampView
  | StairsView
  | TaleView
  | ChallengeView
  | RivalDuelView;

export type BattleView = CampaignView | DescentBattleView;
export type AnyDuelView = DuelView | RivalDuelView;

export interface DuellistView extends HeroStats {
  id: DuelSeat;
  name: string;
  health: number;
  stamina: number;
  /** The dice that made this hero; none when the numbers were given. */
  dice: Die[];
  player: Opponent;
}

export interface DuelScene {
  scene: 'duel';
  round: number;
  format: DuelFormat;
  heroes: [DuellistView, DuellistView];
}

export interface DuelView extends DuelScene {
  mode: 'duel';
}

export interface WizardView {
  id: Element;
  level: number;
  /** Experience towards the next level, out of `needed`, which is `null` at the cap. */
  progress: number;
  needed: number | null;
  hp: number;
  maxHp: number;
  slots: Slots;
  deployed: boolean;
  statuses: Statuses;
  /** Where spells are drafted: the key of the one in each place. */
  spells?: string[];
  /** The ids of the spells that the monsters are ready for. */
  expected?: string[];
}

/** What a monster has shown that it will do. */
export interface IntentView extends Pick<MonsterMove, 'kind' | 'name' | 'effects'> {
  /** `amount` is what a blow would do now, before any defence or ward. `base` is before all else. */
  blows: { target: string; amount: number; base: number }[];
}

export interface MonsterView extends Knowledge {
  id: string;
  kind: string;
  name: string;
  family: string;
  level: number;
  hp: number;
  maxHp: number;
  /** It left the battle without being slain. Its `hp` is 0. */
  gone: boolean;
  boss: boolean;
  elite: boolean;
  /** Which of a boss's phases it is in, from 0. */
  phase: number;
  /** The HP that a boss cannot fall below in this round. */
  holdsAt?: number;
  armour: number;
  /** An ordinary blow. */
  blow: Range;
  /** Elements that the special skill has made it vulnerable to. */
  exposedTo: Element[];
  mark: Element | null;
  statuses: Statuses;
  intent: IntentView | null;
  /** HP lost this round, which counts towards staggering it. */
  hurt: number;
  /** How many moves of its pattern it has shown. */
  moves: number;
}

export interface BattleScene {
  scene: 'battle';
  /** Who or what is being chosen. */
  phase: 'deploy' | 'hero' | 'wizard' | 'fall' | 'over';
  rules: RulesId;
  round: number;
  wizards: WizardView[];
  monsters: MonsterView[];
  reviveAvailable: boolean;
  specialAvailable: boolean;
  ground: Ground;
  /** How many monsters can act each round, where a corridor limits them. */
  reach: number | null;
  /** How much blows have grown, in percent. */
  rage: number;
  /** The defence that the hero has rolled this round. */
  block: { against: string; value: number } | null;
}

export interface CampaignView extends BattleScene {
  mode: 'campaign';
  battle: number;
}

export interface HeroView extends HeroStats {
  id: 'hero';
  name: string;
  level: number;
  progress: number;
  needed: number | null;
  hp: number;
  maxHp: number;
  /** A rest heals up to here: only the wounds of the present battle. */
  restLimit: number;
  stamina: number;
  maxStamina: number;
  statuses: Statuses;
  class?: string;
  /** With a class: the keys of the techniques that are carried, and then of the common ones. */
  techniques?: string[];
  /** The ids of the techniques that the monsters are ready for. */
  expected?: string[];
  /** The element that the blade carries. */
  edge?: Element;
}

/** What every scene of the Descent shows once the hero has been picked. */
export interface PartyView {
  mode: 'descent';
  depth: number;
  theme: string;
  hero: HeroView;
  wizards: WizardView[];
  gold: number;
  hasKey: boolean;
  revives: number;
  items: Record<string, number>;
  relics: string[];
  /** How far each relic that counts has got. */
  counters?: Record<string, number>;
  /** Where levels are given out: the experience towards the next, or `null` when none is left. */
  renown?: { progress: number; needed: number | null };
  /** Where the dungeon forks: the way that was taken to each floor so far. */
  route?: Way[];
  /** How many rungs of the ladder hold, if any do. */
  difficulty?: number;
  /** The kinds that this run has met, and the families that it has checked. */
  bestiary: { kinds: string[]; families: Record<string, Knowledge> };
}

export interface MusterView {
  mode: 'descent';
  scene: 'muster';
  name: string;
  /** `null` while it is being chosen. The wizards come after it. */
  class: string | null;
  chosen: Element[];
}

export interface DraftView extends PartyView {
  scene: 'draft';
  kind: DraftKind;
  /** The keys of techniques or spells, or the ids of those who could gain a level. */
  choices: string[];
}

export interface HeroChoiceView {
  mode: 'descent';
  scene: 'hero-choice';
  name: string;
  candidates: (HeroStats & { dice: Die[]; item: string; health?: number })[];
  class?: string;
}

/** Something on the map that the party has seen. A pack is where it was last seen. */
export interface ThingView extends Point {
  id: string;
  kind: ThingKind;
  /** The id of the item, trap or tale, a captive's element, or an obelisk's boon. Otherwise empty. */
  what: string;
  inSight: boolean;
  /** Under a watch: the gold in a pile, and what going there would cost, if there is a way. */
  gold?: number;
  trip?: Trip;
  pack?: {
    monsters: string[];
    state: PackState;
    rank: PackRank;
    /** The status that its elite leader bears. */
    trait?: string;
    /** The statuses that each of its monsters has from the obelisks that still stand. */
    boons?: string[];
    /** The battle that walking into it would start. */
    ground: Ground;
    corridor: boolean;
    /** Under a watch: where it attacks, the pack that would join it, and whether its ground has been turned against it. */
    earshot?: Point[];
    ally?: string;
    hindered?: boolean;
  };
}

export interface MapView extends PartyView {
  scene: 'map';
  position: Point;
  /** The terrain seen so far, with a space where it is unknown. */
  map: string[];
  /** The same, but only what is in sight now. */
  visible: string[];
  things: ThingView[];
  stairs: Point | null;
  /** The wizard who is still held on this floor. */
  captive: Element | null;
  /** Under a watch: the alarm, the level at which the next hunter comes, and the cost of going to the stairs. */
  alarm?: { level: number; hunterAt: number; stairs?: Trip };
}

export interface DescentBattleView extends PartyView, BattleScene {
  /** The gold that fleeing would drop. */
  fleeCost: number;
  /** The monsters of a nearby pack that have yet to join, and the round from which they do. */
  coming?: { kinds: string[]; round: number };
}

export interface RelicChoiceView extends PartyView {
  scene: 'relic-choice';
  offer: string[];
}

export interface ShopView extends PartyView {
  scene: 'shop';
  wares: WareView[];
}

export interface CampView extends PartyView {
  scene: 'camp';
}

export interface StairsView extends PartyView {
  scene: 'stairs';
  ways: Way[];
}

export interface TaleView extends PartyView {
  scene: 'tale';
  tale: string;
  /** For each option with a test that can be tried: what is added to the d20, and the chance to pass. */
  tests: ({ bonus: number; chance: number } | null)[];
}

/** What the rival's Duel is fought for: the gold is doubled or lost, and a win adds the item. */
export interface Wager {
  stake: number;
  prize: string;
}

export interface ChallengeView extends PartyView, Wager {
  scene: 'challenge';
  rival: HeroStats & { name: string };
}

export interface RivalDuelView extends PartyView, DuelScene, Wager {}
