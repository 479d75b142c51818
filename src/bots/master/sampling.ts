import type { Action } from '../../core/actions';
import type { Position } from '../../game/view/position';
import type { View } from '../../game/views';
import type { Seen } from '../bot';
import { winChance } from './chance';
import type { Caution, Search } from './search';

/* The search for every decision but a Descent's turn in battle: play it on sampled worlds, and look. */

/** How many samples an action gets, and how far they are believed. */
type Effort = Caution & Record<'glance' | 'study', number>;

const USUAL: Effort = { glance: 1, study: 4, promise: 0, headStart: 0.08, errors: 1, blur: 0.02 };

const EFFORTS: Partial<Record<View['scene'], Effort>> = {
  map: { ...USUAL, promise: 0.1, headStart: 0.15, blur: 0.03 },
  stairs: { ...USUAL, glance: 2, study: 6, promise: 0.15, headStart: 0.2, blur: 0.15 },
  tale: { ...USUAL, glance: 6, study: 24, blur: 0.06 },
  battle: { ...USUAL, glance: 2, study: 8, blur: 0.06 },
};
const CAMPAIGN: Effort = { ...USUAL, glance: 4, study: 24, headStart: 0.1, blur: 0.1 };
const DUEL: Effort = {
  ...USUAL,
  glance: 64,
  study: 64,
  promise: -Infinity,
  headStart: 0,
  blur: 0.03,
};

/** From the map, a fight that has begun looks dearer than the same fight put off, and a boss most of all. */
function horizonOf({ view }: Position): number {
  if (view.scene !== 'battle') return 0;
  return view.rules === 'pack' ? 0.3 : 1;
}

/** The expert never goes back to a fire that it has left, so leaving one gives up its rest. */
function withoutFire(position: Position): Position {
  const { floor } = position;
  const things = floor?.things.filter(({ kind }) => kind !== 'campfire') ?? [];
  return { ...position, floor: floor && { ...floor, things } };
}

/** `usual` is what the expert would do. */
export function samplingSearch(game: Seen, usual: Action | undefined): Search {
  const { mode, view, seat } = game.frame();
  const effort = { duel: DUEL, campaign: CAMPAIGN, descent: EFFORTS[view.scene] ?? USUAL }[mode];
  const futures = game.futures('judge');
  const sequels: Partial<Record<View['scene'], Action>> = { map: usual, shop: { type: 'leave' } };
  const known = new Map<Action, number[]>();
  const horizons = new Map<Action, number>();
  return {
    cautionFor(action) {
      // An item is followed by the expert's own walk, so both lines come to the same fight.
      const horizon = view.scene === 'map' && action.type !== 'use' ? horizons.get(action) : 0;
      return { ...effort, blur: effort.blur + (horizon ?? 0) };
    },
    chances(action, depth) {
      const chances = known.get(action) ?? [];
      known.set(action, chances);
      const samples = depth === 'glance' ? effort.glance : effort.study;
      while (chances.length < samples) {
        const position = futures.afterPlan(action, sequels[view.scene], chances.length);
        const chance = winChance(view.scene === 'camp' ? withoutFire(position) : position);
        horizons.set(action, Math.max(horizons.get(action) ?? 0, horizonOf(position)));
        chances.push(mode === 'duel' && seat === 'b' ? 1 - chance : chance);
      }
      return chances.slice(0, samples);
    },
  };
}
