/**
 * The expert prices everything in one currency: points of the hero's health.
 * These are its exchange rates, found by simulation.
 */
export const WEIGHTS = {
  wizardHp: 0.5,
  /** A wizard's fall, on top of the HP. */
  fall: 30,
  stamina: 0.14,
  /** A point of the hero's maximum health, in each battle. */
  maxHp: 0.21,
  /** How much dearer the hero's health gets as it runs out, and over what share of the maximum. */
  dread: 0.5,
  dreadSpan: 0.22,
  death: 500,
  /** The price of being likely to fall in the next round, and over how much health that doubt spreads. */
  peril: 100,
  perilSpan: 13,
  /** Rounds lost on each monster to overkill. */
  overkill: 0.17,
  /** A blow above this is worth defending against, and costs only this and what gets through. */
  defendAbove: 8.5,
  /** The last monster standing can be held off, so its blows count for less. */
  lastStanding: 0.65,
  /** A round of battle, apart from its blows. It keeps the expert from dawdling. */
  round: 1.1,
  /** Each monster's worth of damage, for each percent of rage. */
  haste: 0.01,
  /** A mark that a swap or an item could set off later, for each level of the wizard. */
  mark: 0.8,
  /** The share of the rounds to come in which the hero strikes: with no stamina, and for each point. */
  vigour: 0.5,
  vigourPerStamina: 0.028,
  /** How far a better wizard on the bench counts, who would first have to swap in. */
  bench: 0.4,
  /** The rest of a battle is priced twice: by the monsters' HP, and by an estimate of their blows. */
  monsterHp: 0.45,
  /** How far that estimate is believed, and the hero's share of it. */
  foresight: 0.36,
  heroShare: 0.55,
  /** The share of that cost that no ward is counted on to stop. */
  leak: 0.4,
  /** How far rage makes a monster's HP dearer, and what a change of phase costs, in the boss's blows. */
  rage: 0.5,
  phase: 2,
  /** A monster that dies in a round has not had its move in it. */
  headStart: 0.5,
  /** A cast from a slot, for which a better use may come later in the battle. */
  slot: 0.07,
  /** How far a status is believed in: for its triggers, and for an ability that grows with it. */
  promise: 1.3,
  payoff: 0.5,
  /** Knowing a family's weakness, for each floor still to come. */
  lore: 1.6,
  /** What keeping an item of an ordinary price is worth, and how that grows with each floor. */
  item: 15.5,
  itemPerFloor: 0.9,
  /** Each point of a harmful status on the party, and of gold. */
  ailment: 1.2,
  gold: 0.05,
  flee: 40,
  /** A point of the alarm. */
  alarm: 0.2,
  /** The health that a hunter takes, on top of one blow. */
  hunter: 11,
  /** The share of the hero's health below which a plan counts on resting at a fire. */
  restBelow: 0.65,
  /** The share of the hero's health above which it seeks out a pack, and a vault. */
  fightAbove: 0.45,
  vaultAbove: 0.5,
};
