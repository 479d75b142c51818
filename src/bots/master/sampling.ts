import type { Action } from '../../core/actions';
import type { View } from '../../game/views';
import type { Seen } from '../bot';
import { winChance } from './chance';
import type { Caution, Search } from './search';

/* The search for every decision but a Descent's turn in battle: play it on sampled worlds, and look. */

/** How many samples an action gets, and how far they are believed. */
type Effort = Caution & Record<'glance' | 'study', number>;

const USUAL: Effort = { glance: 1, study: 4, promise: 0, headStart: 0.08, blur: 0.02 };

/** The evaluation sees little of a route, so on the map it has to be far surer than elsewhere. */
const EFFORTS: Partial<Record<View['scene'], Effort>> = {
  map: { glance: 1, study: 6, promise: 0.3, headStart: 0.3, blur: 0.08 },
  stairs: { glance: 2, study: 6, promise: 0.15, headStart: 0.2, blur: 0.15 },
  tale: { ...USUAL, glance: 6, study: 24, blur: 0.06 },
  battle: { ...USUAL, glance: 2, study: 8, blur: 0.06 },
};
const CAMPAIGN: Effort = { glance: 4, study: 24, promise: 0, headStart: 0.1, blur: 0.1 };
const DUEL: Effort = { glance: 64, study: 64, promise: -Infinity, headStart: 0, blur: 0.03 };

/** `usual` is what the expert would do. */
export function samplingSearch(game: Seen, usual: Action | undefined): Search {
  const { mode, view, seat } = game.frame();
  const effort = { duel: DUEL, campaign: CAMPAIGN, descent: EFFORTS[view.scene] ?? USUAL }[mode];
  const futures = game.futures('judge');
  const sequels: Partial<Record<View['scene'], Action>> = { map: usual, shop: { type: 'leave' } };
  const known = new Map<Action, number[]>();
  return {
    // An item changes no route, so on the map it can be judged as finely as anywhere.
    cautionFor: ({ type }) => (type === 'use' && view.scene === 'map' ? USUAL : effort),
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
