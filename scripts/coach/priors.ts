import type { ModelName, Weights } from '../../src/bots/master/model';

/*
 * Where the weights start. A few hundred runs say little about what one level or one item is worth,
 * so these follow the expert's own prices, and the runs move them as far as they can.
 */

const DESCENT: Weights = {
  battle: { always: 0.7, edge: 0.6, margin: 0.6 },
  floor: {
    always: 0.9,
    condition: 0.5,
    items: 0.3,
    wizards: 0.1,
    build: 0.5,
    levels: 0.05,
    relics: 0.05,
    revives: 0.15,
    easyRung: 0.5,
    atStairs: 1,
    bossFought: 1,
    unbound: 0.5,
  },
  later: {
    condition: 0.2,
    items: 0.25,
    wizards: 0.1,
    build: 0.7,
    levels: 0.12,
    relics: 0.12,
    revives: 0.2,
    gold: 0.15,
    prizes: 0.12,
    easyRung: 0.8,
  },
};

export const PRIORS: Readonly<Record<ModelName, Weights>> = {
  standard: DESCENT,
  classic: DESCENT,
  campaign: {},
  duel: {},
};
