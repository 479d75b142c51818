import { entityOf, get } from '../../components/world';
import type { Spell } from '../../content/schema/entries';
import type { Action } from '../../core/actions';
import type { Dice, Range } from '../../core/dice';
import type { BattleResult, GameEvent } from '../../core/events';
import { evenly } from '../../core/every-roll';
import { total, type Figure } from '../../core/figure';
import { battleMachine } from '../../machines/battle';
import { battleChoices } from '../../systems/battle/choices';
import { attackDamage, blowDamage, spellDamage } from '../../systems/battle/damage';
import { queueMonsters } from '../../systems/battle/monster-turns';
import { battleResult, nextTurn } from '../../systems/battle/state';
import { theHero } from '../../systems/roster';
import { moveValues } from '../../systems/stamina';
import { Flow } from '../flow';
import { descentBattleView } from '../view/descent';
import type { DescentBattleView } from '../views';
import type { Belief } from './belief';
import { expected } from './chances';
import { act, playOutRound, Trial, type Play } from './trial';

/** The sums behind an ordinary exchange with one monster, as things stand. */
export interface Matchup {
  /** The hero's attack and block, on an average roll. */
  attack: Figure;
  block: Figure;
  /** Its own ordinary blow. */
  blow: Figure;
}

/** Under a mod, each extra turn can give another, and a round need never end. */
const MOST_TURNS = 20;

const meanOf = ({ min, max }: Range): number => (min + max) / 2;

/** A bot's window on a fork of the Descent. It learns here what an action does, and judges that itself. */
export class Lookahead {
  private readonly trial: Trial;
  private flow: Flow | undefined;

  constructor(belief: Belief) {
    this.trial = new Trial(belief);
  }

  /** The mean of `judge` over so many rolls of an action. While it judges, the fork stands after the action. */
  afterAction(action: Action, rolls: number, judge: (events: GameEvent[]) => number): number {
    return this.mean((world) => act(world, action), rolls, judge);
  }

  /** The same, with the rest of the round played out. `habit` takes any turn that the party has left. */
  afterRound(
    action: Action,
    rolls: number,
    judge: (events: GameEvent[]) => number,
    habit: () => Action,
  ): number {
    const play: Play = (world) => {
      act(world, action);
      for (let turn = 0; turn < MOST_TURNS && this.hasTurn(); turn++) act(world, habit());
      queueMonsters(world);
      playOutRound(world);
    };
    return this.mean(play, rolls, judge);
  }

  /** Takes an action for good, and lets the real machine run on to the next decision. */
  take(action: Action, dice: Dice): void {
    this.trial.keep((world) => {
      if (!this.flow) {
        this.flow = new Flow(battleMachine, world);
        this.flow.start('BEGIN');
      }
      this.flow.send(action);
    }, dice);
  }

  /** What can be taken next, which may be the answer to a fall. */
  choices(): Action[] {
    return this.result() === null ? battleChoices(this.trial.world) : [];
  }

  /** What the party could still do this round. */
  actions(): Action[] {
    return this.hasTurn() ? battleChoices(this.trial.world) : [];
  }

  result(): BattleResult | null {
    return battleResult(this.trial.world);
  }

  view(): DescentBattleView {
    return descentBattleView(this.trial.world);
  }

  matchupWith(id: string): Matchup {
    const { world } = this.trial;
    const [hero, monster] = [theHero(world), entityOf(world, id)];
    const { attack, defend } = world.ruleset.heroes.moves;
    const occasion = { owner: hero, target: monster };
    const value = total(moveValues(world, 'attack', occasion)(meanOf(attack.roll)));
    return {
      attack: attackDamage(world, occasion, value, 0),
      block: moveValues(world, 'defend', occasion)(meanOf(defend.roll)),
      blow: blowDamage(
        world,
        monster,
        undefined,
        meanOf(get(world.components.Monster, monster).blow),
      ),
    };
  }

  /** The sum behind a spell on a monster, on an average roll. */
  spellOn(id: string, spell: Spell): Figure {
    const { world } = this.trial;
    return spellDamage(
      world,
      entityOf(world, spell.element),
      entityOf(world, id),
      spell,
      meanOf(spell.roll),
    );
  }

  private hasTurn(): boolean {
    return battleResult(this.trial.world) === null && nextTurn(this.trial.world) !== null;
  }

  private mean(play: Play, rolls: number, judge: (events: GameEvent[]) => number): number {
    return expected(this.trial.each(play, judge, evenly(rolls)), (worth) => worth);
  }
}
