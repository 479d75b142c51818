import { isSameAction, type Action } from '../../core/actions';
import { at, best, clamp, mean, variance } from '../../core/lists';
import { allowed, type Bot, type Handicap, type Seen } from '../bot';
import { isEscape } from '../descent/tactics';
import { roundSearch } from './rounds';
import { samplingSearch } from './sampling';
import type { Depth, Search } from './search';

/** An action, and the chance that the expert would win after it, for whoever is choosing. */
export interface Advice {
  action: Action;
  winChance: number;
}

export interface Verdict {
  best: Action;
  /** The chance that was given up. It is 0 where the search cannot tell the two actions apart. */
  loss: number;
}

/** An action's chance, and by how much the search could be wrong about its lead over the expert's. */
interface Estimate extends Advice {
  doubt: number;
}

/** So many actions are studied beside the expert's. */
const RIVALS = 3;
/** The best of several estimates is likely to be too high, so only this share of its lead is believed. */
const TRUST = 0.5;
/** Less than this is never called a loss, however lopsided the run is. */
const LEAST_LOSS = 0.002;

/** Turns a distance in log-odds into one in chance, between two chances. */
const slope = (one: number, other: number): number => ((one + other) * (2 - one - other)) / 4;

/** A step or a pause on the map is no plan, so it is weighed only if it has been played. */
export const isFootstep = ({ type }: Action): boolean =>
  type === 'move' || type === 'stride' || type === 'wait';

/**
 * Running away, or going elsewhere first, can move a fight beyond the end of the search without
 * removing it. The search would do that for ever, so it never prefers these to the expert's action.
 */
function mayPutOff({ ruleset }: Seen, action: Action): boolean {
  return ['travel', 'descend', 'explore'].includes(action.type) || isEscape(ruleset, action);
}

interface Lead {
  lead: number;
  error: number;
}

/** Compares an action with the usual one, sample by sample. */
function compare(own: number[], usual: number[]): Lead {
  const leads = own.map((chance, sample) => chance - at(usual, sample));
  const lead = mean(leads);
  return { lead, error: Math.sqrt(variance(leads) / leads.length) };
}

/**
 * The search behind `master`, the advice and the review. It starts from the expert's choice, and
 * prefers another only by as much as it is sure of. The expert remembers where it has been on a
 * floor, so a coach serves one run.
 */
export class Coach {
  private latest: { step: number; usual: Action | undefined } | undefined;

  constructor(
    private readonly expert: Bot,
    private readonly without: Handicap | null,
  ) {}

  /** The latest step that it has seen. */
  get lastStep(): number {
    return this.latest?.step ?? -1;
  }

  /** Takes note of a position that it is not asked about. Returns what the expert would do there. */
  notice(game: Seen): Action | undefined {
    const { step, mode } = game.frame();
    if (this.latest?.step === step) return this.latest.usual;
    // In a Duel the expert mixes its moves, so its choice says little.
    this.latest = { step, usual: mode === 'duel' ? undefined : this.expert(game) };
    return this.latest.usual;
  }

  /** Every action that was weighed, best first. There are none once the run is over. */
  advise(game: Seen): Advice[] {
    if (game.frame().outcome !== null) return [];
    return this.weigh(game).map(({ action, winChance }) => ({ action, winChance }));
  }

  /** It is given the position and the action, and so cannot know how that turned out. */
  judge(game: Seen, played: Action): Verdict {
    const estimates = this.weigh(game, played);
    const top = at(estimates, 0);
    const own = estimates.find(({ action }) => isSameAction(action, played)) ?? top;
    const loss = top.winChance - own.winChance;
    const doubt = Math.max(own.doubt, top.doubt, LEAST_LOSS);
    return { best: top.action, loss: loss > doubt ? loss : 0 };
  }

  private weigh(game: Seen, played?: Action): Estimate[] {
    const { actions } = game.frame();
    const expertly = this.notice(game);
    const isAmong = (...some: (Action | undefined)[]) => {
      return (action: Action): boolean => some.some((it) => it && isSameAction(action, it));
    };
    const open = allowed(actions, this.without).filter((action) => !isFootstep(action));
    const candidates = actions.filter((it) => open.includes(it) || isAmong(expertly, played)(it));
    const search = this.searchOf(game, expertly);
    const glances = new Map(candidates.map((it) => [it, search.chances(it, 'glance')]));
    const glanceAt = (action: Action): number[] => glances.get(action) ?? [];
    const seeming = (action: Action): number => mean(glanceAt(action));
    const usual = candidates.find(isAmong(expertly)) ?? best(open, seeming) ?? at(actions, 0);

    const leadOf = (action: Action): number =>
      (seeming(action) - seeming(usual)) / slope(seeming(action), seeming(usual)) || 0;
    const rivals = open
      .filter((it) => it !== usual && !mayPutOff(game, it))
      .filter((it) => leadOf(it) > search.cautionFor(it).promise)
      .sort((a, b) => seeming(b) - seeming(a))
      .slice(0, RIVALS);
    const against = (action: Action, depth: Depth): Lead =>
      compare(search.chances(action, depth), search.chances(usual, depth));
    const challenger = best(
      rivals.filter((it) => against(it, 'study').lead > 0),
      (it) => against(it, 'study').lead,
    );
    const proved = candidates.filter((it) => it !== usual && isAmong(challenger, played)(it));
    const base = mean(
      rivals.length + proved.length > 0 ? search.chances(usual, 'study') : glanceAt(usual),
    );

    const others = candidates
      .filter((action) => action !== usual)
      .map((action): Estimate => {
        if (!proved.includes(action)) {
          const lead = rivals.includes(action)
            ? against(action, 'study').lead
            : seeming(action) - seeming(usual);
          return { action, winChance: clamp(base + lead, 0, base), doubt: 0 };
        }
        const { lead, error } = against(action, 'proof');
        const { headStart, errors, blur } = search.cautionFor(action);
        const scale = slope(base, base + lead);
        const sure = rivals.includes(action)
          ? Math.max(0, lead - errors * error - headStart * scale)
          : 0;
        const winChance = clamp(base + Math.min(lead, TRUST * sure), 0, 1);
        // The evaluation cannot have overlooked a merit in an item that does nothing.
        const isWaste = action.type === 'use' && game.odds().wastes(action);
        return { action, winChance, doubt: isWaste ? 0 : blur * scale + error };
      });
    // The sort is stable, so the expert's action stays ahead of those that it ties with.
    const all = [{ action: usual, winChance: base, doubt: 0 }, ...others];
    return all.sort((a, b) => b.winChance - a.winChance);
  }

  private searchOf(game: Seen, usual: Action | undefined): Search {
    const { view } = game.frame();
    const isTurn = view.scene === 'battle' && view.round > 0 && view.phase !== 'fall';
    return isTurn && view.mode === 'descent'
      ? roundSearch(game, view, this.without)
      : samplingSearch(game, usual);
  }
}
