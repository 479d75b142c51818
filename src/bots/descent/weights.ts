/**
 * The expert prices everything in one currency: points of the hero's health.
 * These are its exchange rates, found by simulation.
 */
export const WEIGHTS = {
  wizardHp: 0.5,
  /** A wizard's fall, on top of the HP. */
  fall: 22,
  stamina: 0.2,
  /** How much dearer the hero's health gets as it runs out, and over what share of the maximum. */
  dread: 0.5,
  dreadSpan: 0.22,
  death: 500,
  /** Rounds lost on each monster to overkill. */
  overkill: 0.2,
  /** A blow above this is worth defending against, and costs only this and what gets through. */
  defendAbove: 10,
  /** The last monster standing can be held off, so its blows count for less. */
  lastStanding: 0.7,
  /** A round of battle, apart from its blows. It keeps the expert from dawdling. */
  round: 1.5,
  /** A mark that a swap or an item could set off later. */
  mark: 2,
  /** Knowing a family's weakness, for each floor still to come. */
  lore: 1.6,
  /** What keeping an item of an ordinary price is worth, and how that grows with each floor. */
  item: 14,
  itemPerFloor: 0.9,
  /** How much being winded before a big blow counts. */
  winded: 0.7,
  flee: 40,
  /** The share of the hero's health above which it seeks out a pack, and a vault. */
  fightAbove: 0.45,
  vaultAbove: 0.5,
};
