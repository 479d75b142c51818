import type { Ruleset } from '../../content/ruleset';
import type { Spell } from '../../content/schema/entries';
import { moveOf } from '../../content/schema/monsters';
import { amountOf } from '../../content/vocabulary/effects';
import type { GameEvent } from '../../core/events';
import type { Figure } from '../../core/figure';
import { at, mean, sum } from '../../core/lists';
import { spellsKnown } from '../../game/books';
import type { Lookahead } from '../../game/fork/lookahead';
import type { DescentBattleView, MonsterView, WizardView } from '../../game/views';
import type { Handicap } from '../bot';
import { answersTo, later, priceOfAll, SHARES, threatAhead, threatWithin } from './threats';
import { WEIGHTS } from './weights';
import type { Setting } from './worth/usual';

/** A fork at the end of a round, and what holds for the whole of one decision. */
export interface Position {
  ruleset: Ruleset;
  setting: Setting;
  /** The hero's techniques and the wizards' spells that grow with a status, by its id. */
  payoffs: Readonly<Record<string, number>>;
  lookahead: Lookahead;
  view: DescentBattleView;
  /** What the wizard's turn and the rest of the round brought. */
  events: readonly GameEvent[];
  without: Handicap | null;
  /** Whether the run ends with this battle, so that only survival counts. */
  last: boolean;
}

/** How many casts ahead a wizard's slots are counted. */
const CASTS_AHEAD = 3;

const meanRoll = ({ roll }: Spell): number => (roll.min + roll.max) / 2;

/** A wizard's next few spells, the biggest first for as long as the slots last. */
export function nextSpells(ruleset: Ruleset, wizard: WizardView): Spell[] {
  const { slots } = wizard;
  return spellsKnown(ruleset, wizard)
    .sort((a, b) => meanRoll(b) - meanRoll(a))
    .flatMap((spell) => Array<Spell>(spell.cost ? slots[spell.cost.slot] : CASTS_AHEAD).fill(spell))
    .slice(0, CASTS_AHEAD);
}

/** The average of a figure over the next rounds. */
const soon = (figure: Figure): number =>
  (later(figure, 0) + later(figure, 1) + later(figure, 2)) / 3;

/** The HP that must still be taken off. A mark is taken to stop a monster from rising again. */
function hpLeft(ruleset: Ruleset, { hp, maxHp, mark, statuses }: MonsterView): number {
  let left = hp;
  for (const [id, points = 0] of Object.entries(statuses)) {
    const { soaks, triggers } = ruleset.status(id);
    if (soaks) left += points;
    if (mark === null && triggers?.some(({ on }) => on === 'dying')) left += maxHp / 2;
  }
  return left;
}

/** The HP that a monster loses by itself each round, less what it grows back. */
function wasting({ ruleset, events }: Position, monster: MonsterView): number {
  let lost = 0;
  for (const event of events) {
    if (event.type !== 'damage' || event.target !== monster.id) continue;
    if (event.cause === 'mark') lost += event.amount;
    else if (monster.statuses[event.cause]) lost += event.amount * 0.7;
  }
  if (monster.mark && ruleset.marks[monster.mark].prevents?.includes('healing')) return lost;
  for (const effect of answersTo(ruleset, monster, 'round-end'))
    if (effect.do === 'heal') lost -= amountOf(effect, monster.level);
  return lost;
}

const isGreat = (ruleset: Ruleset, { boss, kind }: MonsterView): boolean =>
  boss || ruleset.monster(kind).captain === true;

/**
 * The chance that the next round's blows fell the hero, who blocks the largest if there is stamina for
 * it. The cost ahead is spread over many rounds, and so misses the one blow that cannot be survived.
 */
export function perilAhead({ ruleset, lookahead, view, without }: Position): number {
  const { hp, stamina, statuses } = view.hero;
  const canBlock = without !== 'defend' && stamina >= ruleset.move('defend').cost.stamina;
  const blows = view.monsters
    .filter((it) => it.hp > 0)
    .map((monster) => {
      const { blow, block } = lookahead.matchupWith(monster.id);
      const { strike } = moveOf(ruleset.monster(monster.kind), monster.phase, monster.moves);
      const base = strike ? (blow.base * strike.percent) / 100 : 0;
      const size = strike ? later({ base, terms: blow.terms }, 0) * SHARES[strike.aim].hero : 0;
      return { size, stopped: canBlock ? Math.min(size, later(block, 0)) : 0 };
    });
  const harm = sum(blows.map(({ size }) => size)) - Math.max(0, ...blows.map((it) => it.stopped));
  return harm > 0 ? 1 / (1 + Math.exp((hp + (statuses.ward ?? 0) - harm) / WEIGHTS.perilSpan)) : 0;
}

/** The cost of the rounds still to be fought, killing first whatever does most harm for its HP. */
export function costAhead(position: Position): number {
  const { ruleset, lookahead, view, without, last } = position;
  const vigour = Math.min(0.9, WEIGHTS.vigour + view.hero.stamina * WEIGHTS.vigourPerStamina);
  const casters = view.wizards.filter(({ deployed, hp }) => deployed && hp > 0);
  const bench = view.wizards.filter(
    ({ deployed, hp }) => !deployed && hp > 0 && without !== 'swap',
  );
  const books = casters.map((it) => nextSpells(ruleset, it));
  const queue = view.monsters
    .filter(({ hp }) => hp > 0)
    .map((monster) => {
      const matchup = lookahead.matchupWith(monster.id);
      const spells = books.map((book) => {
        const { terms } = lookahead.spellOn(monster.id, at(book, 0));
        return soon({ base: mean(book.map(meanRoll)), terms });
      });
      // A fork guesses that a weakness is none, but one that has just been learned is real.
      const insight = monster.vulnerability === 'none' ? (last ? 1.4 : 1.15) : 1;
      const bane = bench.some(({ id }) => id === monster.vulnerability) ? WEIGHTS.bench : 0;
      const rate =
        (soon(matchup.attack) * vigour + Math.max(0, ...spells) * (1 + bane)) * insight +
        wasting(position, monster);
      const rounds = hpLeft(ruleset, monster) / Math.max(2, rate + 0.5) + WEIGHTS.overkill;
      const threat = threatAhead(ruleset, view, monster, matchup, without !== 'defend');
      return { monster, rounds, threat, urgency: (threatWithin(threat, 3) + 1) / rounds };
    })
    .sort((a, b) => b.urgency - a.urgency);

  let clock = -WEIGHTS.headStart;
  let cost = 0;
  for (const [place, { monster, rounds, threat }] of queue.entries()) {
    const waiting = threatWithin(threat, clock);
    clock += rounds;
    const heldOff =
      place === queue.length - 1 && without !== 'defend' && !isGreat(ruleset, monster);
    cost +=
      waiting + (threatWithin(threat, clock) - waiting) * (heldOff ? WEIGHTS.lastStanding : 1);
    const thorns = priceOfAll(ruleset, answersTo(ruleset, monster, 'attacked'), monster);
    const backlash = priceOfAll(ruleset, answersTo(ruleset, monster, 'spelled'), monster) * 0.6;
    cost += rounds * (WEIGHTS.round + (thorns + backlash) / 2);
    if (monster.mark !== null && bench[0] && rounds > 1) cost -= WEIGHTS.mark * bench[0].level;
  }
  return cost;
}
