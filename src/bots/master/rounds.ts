import { isSameAction, type Action } from '../../core/actions';
import type { GameEvent } from '../../core/events';
import { at } from '../../core/lists';
import { Lookahead } from '../../game/fork/lookahead';
import type { DescentBattleView } from '../../game/views';
import { allowed, type Handicap, type Seen } from '../bot';
import { isEscape } from '../descent/tactics';
import { WEIGHTS } from '../descent/weights';
import { chanceFrom, isInDanger } from './chance';
import { battleMeasurer, measureDescent, type DescentMeasures } from './descent-measures';
import type { Caution, Search } from './search';

/*
 * The search for a Descent's turn in battle. The monsters have shown their moves, so the rest of the
 * round can be played out whole: an action on rolls spread over its die, the best reply to each
 * roll, and then the monsters.
 */

/** On how many rolls an action is tried, with how many replies to each, and those on how many. */
interface Effort {
  rolls: number;
  replies: number;
  replyRolls: number;
}

/** The round's last action has no replies to pay for, and is studied on `lastRolls`. */
type Efforts = Record<'glance' | 'study', Effort> & { lastRolls: number };

const GLANCE: Effort = { rolls: 1, replies: 1, replyRolls: 1 };
const CALM: Efforts = {
  glance: GLANCE,
  study: { rolls: 4, replies: 2, replyRolls: 1 },
  lastRolls: 4,
};
const IN_DANGER: Efforts = {
  glance: GLANCE,
  study: { rolls: 5, replies: 2, replyRolls: 2 },
  lastRolls: 10,
};

/** In points of the hero's health, which is how the appraisal errs. Danger makes each count for more. */
const CAUTION: Caution = { promise: -10, headStart: 1, blur: 5 };

const logOdds = (chance: number): number => Math.log((chance + 1e-9) / (1 - chance + 1e-9));

function cautionAt(measures: DescentMeasures): Caution {
  const worse = { ...measures, toll: measures.toll + CAUTION.blur };
  const point = (logOdds(chanceFrom(measures)) - logOdds(chanceFrom(worse))) / CAUTION.blur;
  const { promise, headStart, blur } = CAUTION;
  return { promise: promise * point, headStart: headStart * point, blur: blur * point };
}

/** Replies, best first. Ranking them is dear, so one ranking serves wherever the same ones are open. */
type Rankings = Map<string, Action[]>;

export class RoundSearch implements Search {
  private readonly caution: Caution;
  private readonly efforts: Efforts;
  private readonly lookahead: Lookahead;
  private readonly judge: (events: GameEvent[]) => number;
  private readonly shared: Rankings = new Map();

  constructor(
    private readonly game: Seen,
    private readonly start: DescentBattleView,
    private readonly without: Handicap | null,
  ) {
    const lookahead = (this.lookahead = new Lookahead(game.belief()));
    const before = measureDescent(game.position());
    this.caution = cautionAt(before);
    this.efforts = isInDanger(before) ? IN_DANGER : CALM;
    const measure = battleMeasurer(start, lookahead, game.ruleset);
    this.judge = (events) => {
      const result = lookahead.result();
      if (result === 'lost') return 0;
      if (result === 'won' && start.rules === 'last-stand') return 1;
      // A fall has its price in the appraisal, and is not counted again.
      const { wizards } = before;
      const after = { ...before, ...measure(lookahead.view(), events, false), wizards };
      // The pack that is fled from is still on the floor, which the expert's price stands for.
      return chanceFrom(result === 'fled' ? { ...after, monsterHp: 0, toll: WEIGHTS.flee } : after);
    };
  }

  cautionFor(): Caution {
    return this.caution;
  }

  chances(action: Action, depth: 'glance' | 'study'): number[] {
    if (action.type === 'abandon') return [0];
    const effort = this.efforts[depth];
    const rankings = depth === 'glance' ? this.shared : new Map();
    if (this.start.phase === 'wizard' || action.type === 'flee')
      return [this.playedOut(action, depth === 'glance' ? 1 : this.efforts.lastRolls)];

    const withBestReply = (): number => {
      const replies = this.replies(rankings).slice(0, effort.replies);
      if (replies.length === 0) return this.playedOut({ type: 'skip' }, 1);
      return Math.max(...replies.map((reply) => this.playedOut(reply, effort.replyRolls)));
    };
    return [this.lookahead.afterAction(action, effort.rolls, withBestReply)];
  }

  private open(): Action[] {
    const actions = allowed(this.lookahead.actions(), this.without);
    return actions.filter((action) => !isEscape(this.game.ruleset, action));
  }

  private replies(rankings: Rankings): Action[] {
    const open = this.open();
    const key = JSON.stringify(open.filter(({ type }) => type !== 'use'));
    const ranking =
      rankings.get(key) ??
      open
        .map((action) => ({ action, chance: this.playedOut(action, 1) }))
        .sort((a, b) => b.chance - a.chance)
        .map(({ action }) => action);
    rankings.set(key, ranking);
    return ranking.filter((action) => open.some((it) => isSameAction(it, action)));
  }

  private playedOut(action: Action, rolls: number): number {
    return this.lookahead.afterRound(action, rolls, this.judge, () => this.habit());
  }

  /** A third turn in one round is not searched. It takes a reply that did well, or the biggest spell. */
  private habit(): Action {
    const open = this.open();
    const liked = [...this.shared.values()].flat();
    return (
      liked.find((action) => open.some((it) => isSameAction(it, action))) ??
      open.findLast(({ type }) => type === 'cast') ??
      at(open, 0)
    );
  }
}
