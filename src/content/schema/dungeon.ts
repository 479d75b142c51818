import * as z from 'zod/mini';
import { count, element, flag, range, text } from '../../core/schema';
import { CELLS, GROUNDS } from '../../core/terrain';
import { effects } from '../vocabulary/effects';
import { rarity } from './entries';

const roomShape = z.literal(['box', 'round', 'cross', 'gallery', 'colonnade', 'cavern']);
export type RoomShape = z.infer<typeof roomShape>;

const patch = z.strictObject({
  cell: z.literal(CELLS),
  /** A pool spreads unevenly, a plot is laid out in rows, and a mosaic is a diamond. */
  form: z.literal(['pool', 'plot', 'mosaic']),
  count,
  /** Roughly how many cells each one covers. */
  size: count,
});
export type Patch = z.infer<typeof patch>;

export const theme = z.strictObject({
  name: text,
  flavour: text,
  /** Drawn at random, so a shape listed twice is twice as common. */
  rooms: z.array(roomShape).check(z.minLength(1)),
  /** Rooms are added until this many cells are open. It sets how long a floor takes to explore. */
  area: count,
  /** The shortest and longest passage between two rooms. */
  passage: z.tuple([count, count]),
  doorPercent: count,
  loops: count,
  chasms: count,
  /** Places where the walls have fallen in. */
  collapses: count,
  /** Built around a nave, with the south a mirror of the north. */
  symmetric: flag,
  patches: z.array(patch),
});
export type Theme = z.infer<typeof theme>;

export const siteKind = z.literal(['altar', 'merchant', 'campfire', 'rival', 'tale']);
export type SiteKind = z.infer<typeof siteKind>;

/** What one of the stairs to a floor leads to. */
const branch = z.strictObject({
  sites: z.array(siteKind),
  vault: z.optional(flag),
  captive: z.optional(flag),
});

export const floorPlan = z.strictObject({
  /** The seed picks one. A floor with a `fork` takes its theme from the route instead. */
  themes: z.array(text),
  /** The act that it belongs to, and the branches among which the stairs above it lead. */
  fork: z.optional(z.strictObject({ act: count, branches: z.array(branch).check(z.minLength(1)) })),
  /** The size of each pack. */
  packs: z.array(count),
  /** An ordinary monster here. */
  hp: count,
  blow: range,
  armour: count,
  sites: z.array(siteKind),
  captive: z.optional(element),
  vault: z.optional(flag),
  boss: z.optional(text),
  /** Under a watch: the size of an elite pack that stands on the stairs. */
  sentries: z.optional(count),
  /** Whether the sentries are instead a pack that a captain leads, where the region has one. */
  captain: z.optional(flag),
  /** Under a watch: whether obelisks give boons to the boss, or to each of the sentries. */
  obelisks: z.optional(flag),
});
export type FloorPlan = z.infer<typeof floorPlan>;

export const draftKind = z.literal(['technique', 'spell', 'level']);
export type DraftKind = z.infer<typeof draftKind>;

/** How a party is built. Without it there are no classes and no drafts. */
const builds = z.strictObject({
  /** How many wizards are chosen at the start, and the level at which every wizard joins. */
  wizards: count,
  wizardLevel: count,
  mostTechniques: count,
  /** What each victory brings, in turn, round and round. */
  rewards: z.array(z.nullable(draftKind)).check(z.minLength(1)),
  draftSize: count,
  /** From this floor on, whatever is new to the party is offered in its improved form. */
  improvedFrom: z.optional(count),
  /** The gold for taking nothing. */
  passGold: count,
  /** The experience that each level takes, to be given to anyone. */
  levels: z.array(count),
  /** How often a relic of each rarity turns up, compared with the others. */
  rarities: z.record(rarity, count),
});
export type Builds = z.infer<typeof builds>;

/** What a wizard can do to a pack that stands on ground of their element. */
const ploy = z.strictObject({
  /** An order: "Fire the grass". */
  name: text,
  alarm: count,
  /** The share of the wizard's maximum HP that it takes. */
  woundPercent: count,
  /** Whether the pack then hears nothing, and so can be passed and joins no battle. */
  stills: z.optional(flag),
  /** What happens as the battle with it begins. */
  effects,
});
export type Ploy = z.infer<typeof ploy>;

/** Monsters expect the techniques and spells with which the party opened its last battle. */
const rumours = z.strictObject({
  fromFloor: count,
  /** How many of a battle's rounds are its opening. */
  rounds: count,
  /** The share of its strength that such a move has in the next battle's opening. */
  percent: count,
});
export type Rumours = z.infer<typeof rumours>;

/** With this, a floor is known on arrival, its packs keep their posts, and time there is short. */
const watch = z.strictObject({
  /** A pack attacks whoever comes within so many steps. No sound passes a doorway. */
  earshot: count,
  /** The nearest other pack within so many steps of a battle joins it in this round. */
  joining: z.strictObject({ steps: count, round: count }),
  /** What each thing adds to the alarm. A step adds 1. */
  noise: z.strictObject({ battle: count, visit: count, obelisk: count }),
  /** The alarm at which packs wake, at which they are roused, and at which the first hunter comes. */
  marks: z.strictObject({ awake: count, roused: count, hunted: count }),
  hunterEvery: count,
  /** What happens as a battle with roused monsters begins. */
  rousing: effects,
  /** Caches of items and gold bring a floor up to so many prizes. */
  prizes: count,
  ploys: z.partialRecord(z.literal(GROUNDS), ploy),
  /** What follows the fall of an act's boss. */
  respite: effects,
  /** An elite holds as a boss does, after losing this share of its HP in a round. */
  elitesHold: z.optional(count),
  /** The same share for a captain. */
  captainsHold: z.optional(count),
  /** The stairs bring everyone up to this share of their maximum HP, the fallen too. */
  stairsPercent: z.optional(count),
  rumours: z.optional(rumours),
});
export type Watch = z.infer<typeof watch>;

/** The numbers of the Descent that belong to no one entry. */
export const descent = z.strictObject({
  builds: z.optional(builds),
  watch: z.optional(watch),
  /** For a party that does not choose its wizards. */
  firstWizard: element,
  /** What the candidates carry, strongest first, so that a poor roll has its reward. */
  startingItems: z.array(text).check(z.minLength(1)),
  startingRevives: count,
  /** Stamina that the hero gets back after winning a battle. */
  victoryStamina: count,
  /** Fleeing tires the hero too, so that it has a price even with an empty purse. */
  fleeing: z.strictObject({ goldPercent: count, stamina: count }),
  /** A pack that is fled from keeps what it stole, for whoever comes back and beats it. */
  packsKeepLoot: z.optional(flag),
  /** Fallen wizards get up for the final boss, with this share of their HP. */
  lastStandPercent: count,
  /** How much more damage spells do on ground that favours their element. */
  groundBonusPercent: count,
  /** How many monsters can act each round in a corridor or doorway. */
  corridorReach: count,
  /** No more can be summoned while this many stand. */
  mostMonsters: count,
  /** A vault's guard, compared with an ordinary monster of its kind. */
  elite: z.strictObject({ hpPercent: count, blowPercent: count, experience: count }),
  /** An ordinary monster gives its floor's depth in experience, and a boss this many times that. */
  bossExperience: count,
  perFloor: z.strictObject({ items: count, goldPiles: count, traps: count }),
  relicsOffered: count,
  /** A merchant always has the `staple`, so that gold is never useless, and one relic or `relics`. */
  merchant: z.strictObject({
    items: count,
    staple: text,
    relics: z.optional(count),
    relicPrice: count,
  }),
  /** What resting at a campfire restores, in percent of the maximum. */
  campRest: z.strictObject({ hero: count, wizards: count }),
  rival: z.strictObject({
    names: z.array(text).check(z.minLength(1)),
    stakePerFloor: count,
    /** Whether a rival has the hero's own strength and agility. */
    matched: z.optional(flag),
  }),
  packs: z.strictObject({
    asleepPercent: count,
    /** Each step within this distance may wake a sleeping pack that is in sight. */
    hearing: count,
    wakePercent: count,
    /** A wandering pack that sees the party this close gives chase. */
    noticing: count,
    /** Turns that a hunter keeps on out of sight. */
    patience: count,
    /** The chance that a hunter takes a second step. */
    sprintPercent: count,
    /** Turns that a pack stands still after the party has fled from it. */
    dazedTurns: count,
  }),
});
