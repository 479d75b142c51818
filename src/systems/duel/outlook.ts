import type { Ruleset } from '../../content/ruleset';
import { outcomesOf } from '../../core/dice';
import { sum } from '../../core/lists';
import { unblocked } from '../battle/damage';
import type { MoveName } from '../stamina';
import type { Duellist, DuelSituation } from './situation';

type DuelMove = MoveName | 'rest';
type Heroes = Ruleset['heroes'];

/** A rest restores about as much health as stamina: half of its dice's mean. */
function restGain({ restDice }: Heroes): number {
  return Math.round(sum(restDice.map((sides) => (sides + 1) / 2)) / 2);
}

// These three are in rounds of fighting, and were tuned by playing Duels between equal heroes.
const WORTH_OF_STAMINA = 0.054;
const WORTH_OF_A_READY_ATTACK = 0.22;
const LUCK_PER_ROUND = 0.76;

/** A hero after the round: the stamina left, and each health that is possible, with its chance. */
interface Aftermath {
  stamina: number;
  healths: { health: number; chance: number }[];
}

function realMove({ moves }: Heroes, hero: Duellist, choice: MoveName): DuelMove {
  return hero.stamina >= moves[choice].cost.stamina ? choice : 'rest';
}

function aftermath(
  heroes: Heroes,
  hero: Duellist,
  move: DuelMove,
  foe: Duellist,
  foeMove: DuelMove,
): Aftermath {
  const { moves } = heroes;
  const attacks =
    foeMove === 'attack' ? outcomesOf(moves.attack.roll).map((face) => foe.strength + face) : [0];
  const blocks =
    move === 'defend' ? outcomesOf(moves.defend.roll).map((face) => hero.agility + face) : [0];
  const ways = new Map<number, number>();
  for (const attack of attacks) {
    for (const block of blocks) {
      const damage = unblocked(attack, block);
      ways.set(damage, (ways.get(damage) ?? 0) + 1);
    }
  }
  const health = hero.health + (move === 'rest' ? restGain(heroes) : 0);
  return {
    stamina: hero.stamina + (move === 'rest' ? restGain(heroes) : -moves[move].cost.stamina),
    healths: Array.from(ways, ([damage, count]) => ({
      health: health - damage,
      chance: count / (attacks.length * blocks.length),
    })),
  };
}

function meanAttack({ moves }: Heroes, hero: Duellist): number {
  return hero.strength + (moves.attack.roll.min + moves.attack.roll.max) / 2;
}

/** Stamina counts only as far as the Duel will last long enough to spend it. */
function worthOf({ moves }: Heroes, stamina: number, rounds: number): number {
  const usable = Math.min(stamina, rounds * moves.attack.cost.stamina);
  return (
    usable * WORTH_OF_STAMINA + (stamina >= moves.attack.cost.stamina ? WORTH_OF_A_READY_ATTACK : 0)
  );
}

/** Turns a lead into a value between -1 and 1. The longer the way to go, the less a lead says. */
function confidence(lead: number, rounds: number): number {
  return lead / Math.sqrt(lead * lead + rounds * LUCK_PER_ROUND ** 2);
}

/**
 * How the Duel would stand after a round with these choices, from -1 for lost to 1 for won.
 * That round's dice are counted exactly. What comes after is judged as a race.
 */
export function outlook(situation: DuelSituation, choice: MoveName, foeChoice: MoveName): number {
  const { self, foe, round, format, ruleset } = situation;
  const { heroes } = ruleset;
  const { knockout, roundLimit } = ruleset.battles[format];
  const roundsLeft = (roundLimit ?? Infinity) - round;
  const [move, foeMove] = [realMove(heroes, self, choice), realMove(heroes, foe, foeChoice)];
  const mine = aftermath(heroes, self, move, foe, foeMove);
  const theirs = aftermath(heroes, foe, foeMove, self, move);
  const [myBlow, theirBlow] = [meanAttack(heroes, self), meanAttack(heroes, foe)];

  const judge = (health: number, foeHealth: number): number => {
    if (roundsLeft <= 0 || (knockout && Math.min(health, foeHealth) <= 0)) {
      return Math.sign(health - foeHealth);
    }
    if (!knockout) {
      const margin = health - foeHealth + (myBlow - theirBlow) * roundsLeft;
      return confidence(margin / heroes.moves.attack.roll.max, roundsLeft);
    }
    const [iLast, theyLast] = [health / theirBlow, foeHealth / myBlow];
    const rounds = 1 + Math.min(iLast, theyLast);
    const reserves =
      worthOf(heroes, mine.stamina, rounds) - worthOf(heroes, theirs.stamina, rounds);
    return confidence(iLast - theyLast + reserves, rounds);
  };

  let value = 0;
  for (const a of mine.healths) {
    for (const b of theirs.healths) value += a.chance * b.chance * judge(a.health, b.health);
  }
  return value;
}
