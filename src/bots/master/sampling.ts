import type { Action } from '../../core/actions';
import type { View } from '../../game/views';
import type { Seen } from '../bot';
import { winChance } from './chance';
import type { Search } from './search';

/* The search for every decision but a Descent's turn in battle: play it on sampled worlds, and look. */

type Effort = Omit<Search, 'chances'> & Record<'glance' | 'study', number>;

const USUAL: Effort = { glance: 2, study: 8, blur: 0.06, promise: 0 };

/** The evaluation sees little of a route, so on the map it has to be far surer than elsewhere. */
const EFFORTS: Partial<Record<View['scene'], Effort>> = {
  map: { glance: 1, study: 6, blur: 0.25, promise: 0.15 },
  stairs: { glance: 2, study: 6, blur: 0.15, promise: 0.08 },
  tale: { ...USUAL, glance: 8, study: 24 },
  battle: { glance: 4, study: 24, blur: 0.1, promise: 0 },
};
const DUEL: Effort = { glance: 96, study: 96, blur: 0.03, promise: -Infinity };

/** `usual` is what the expert would do. */
export function samplingSearch(game: Seen, usual: Action | undefined): Search {
  const { mode, view, seat } = game.frame();
  const effort = mode === 'duel' ? DUEL : (EFFORTS[view.scene] ?? USUAL);
  const futures = game.futures('judge');
  const sequels: Partial<Record<View['scene'], Action>> = { map: usual, shop: { type: 'leave' } };
  const known = new Map<Action, number[]>();
  return {
    ...effort,
    chances(action, depth) {
      const chances = known.get(action) ?? [];
      known.set(action, chances);
      while (chances.length < effort[depth]) {
        const chance = winChance(futures.afterPlan(action, sequels[view.scene], chances.length));
        chances.push(mode === 'duel' && seat === 'b' ? 1 - chance : chance);
      }
      return chances.slice(0, effort[depth]);
    },
  };
}
