import { clamp } from '../../core/lists';
import type { DescentMeasures } from './descent-measures';
import type { CampaignMeasures, DuelMeasures, Measures } from './measures';

/*
 * To win is to clear some hurdles in a row: this battle, the rest of this floor, and all that comes
 * later. The chance of each is a logistic curve over a weighted sum of features, and the chance to
 * win is their product. `npm run coach:train` finds the weights.
 */

type Features = Record<string, number>;

export interface Hurdle {
  name: string;
  /** Tells this battle or floor from the next. A run has cleared the hurdle once it is past it. */
  span?: string;
  /** More of these is never worse, so training keeps their weights from going below 0. */
  helps: Features;
  /** These say where the run stands, and may have any weight. */
  context: Features;
}

/** By hurdle, and then by feature. One that is missing is 0. */
export type Weights = Record<string, Features | undefined>;

export const MODEL_NAMES = ['standard', 'classic', 'campaign', 'duel'] as const;
export type ModelName = (typeof MODEL_NAMES)[number];

const { log, max, min, sqrt } = Math;

/** A longer dungeon than the one that was learned from counts its first floors alike. */
const MOST_FLOORS = 10;

const floorsDone = (it: DescentMeasures): number => MOST_FLOORS - min(MOST_FLOORS, it.floorsLeft);

/** How far the build is ahead of a usual one at this depth. */
const buildLead = (it: DescentMeasures): number => 4 * log(it.build / (60 + 13 * floorsDone(it)));

/**
 * What a turn can change comes in through the expert's appraisal. A weight of its own would tell what
 * goes with winning, not what brings it about, and would mislead a search.
 */
function battleHurdle(it: DescentMeasures): Hurdle {
  const { hp, remedies, heroThreat, herosTurn, wizardsTurn, lair, lastStand } = it;
  const toll = max(0, it.toll);
  const hit = min(1.5, heroThreat / (hp + 1));
  return {
    name: 'battle',
    span: `battle ${it.floorsLeft}`,
    helps: {
      edge: clamp((it.standing - it.toll) / it.maxHp, -6, 3),
      margin: log((hp + remedies / 2 + 2) / (toll + 4)),
      cheap: -log((toll + 4) / it.maxHp),
      build: buildLead(it),
      calm: -log(1 + it.rage / 100),
      items: log((it.items + 3) / 8),
      wizards: it.wizards - 3,
      relics: it.relics - 0.75 * floorsDone(it),
      unbound: ((lair + lastStand) * -it.boons) / it.maxHp,
      easyRung: -it.difficulty / 10,
      spared: -hit * herosTurn,
      sparedLate: -hit * wizardsTurn,
      notDoomed: -3 * Number(heroThreat >= hp) * wizardsTurn,
    },
    context: { always: 3, lair, lastStand, herosTurn, wizardsTurn, depth: log(it.blow / 10) },
  };
}

/** What the party should have left when the present battle is over. */
function means(it: DescentMeasures): Features {
  const { herosTurn, wizardsTurn, maxHp } = it;
  // A party that is far behind either dies in this battle, or comes out of it with something.
  const toll = maxHp * 2 * Math.tanh(it.toll / (maxHp * 2));
  return {
    condition: (2 * (it.standing - toll)) / maxHp - 3,
    items: 2 * log((it.items + 3) / 8),
    wizards: it.wizards - 3,
    revives: it.revives,
    build: buildLead(it),
    levels: (it.levels - 5 - 1.6 * floorsDone(it)) / 2,
    relics: it.relics - 0.75 * floorsDone(it),
    easyRung: 1 - it.difficulty / 10,
    spared: (-2 * it.heroThreat * herosTurn) / maxHp,
    sparedLate: (-2 * it.heroThreat * wizardsTurn) / maxHp,
    wizardsSpared: (-2 * it.wizardThreat) / maxHp,
    rest: (2 * it.rest) / maxHp,
    quiet: -(max(0, it.alarm) ** 2),
  };
}

function stage(it: DescentMeasures): Features {
  const { fighting, herosTurn, wizardsTurn, hunted, lair } = it;
  const floors = `floorsLeft${min(MOST_FLOORS, it.floorsLeft)}`;
  return { always: 3, [floors]: 2, fighting, herosTurn, wizardsTurn, hunted, lair };
}

function floorHurdle(it: DescentMeasures): Hurdle {
  const { bossAhead, unexplored, atStairs } = it;
  const ahead = {
    bossAhead: 2 * bossAhead,
    sentriesAhead: 2 * it.sentriesAhead,
    unexplored,
    packs: it.packs / 5,
    prizes: it.prizes / 100,
  };
  return {
    name: 'floor',
    span: `floor ${it.floorsLeft}`,
    helps: {
      ...means(it),
      atStairs: 3 * atStairs,
      bossFought: 3 * it.lair,
      unbound: (-2 * it.boons * (bossAhead + it.sentriesAhead)) / it.maxHp,
    },
    context: { ...stage(it), ...ahead },
  };
}

function laterHurdle(it: DescentMeasures): Hurdle {
  const { fire, unexplored, atStairs, alarm } = it;
  const way = min(MOST_FLOORS, it.floorsLeft) / MOST_FLOORS;
  const helps = means(it);
  // A boss that has been beaten leaves the party rested, so its wounds are soon forgotten.
  const isRespite = Number(it.lair > 0 || it.bossAhead > 0);
  return {
    name: 'later',
    helps: {
      ...helps,
      condition: (helps.condition ?? 0) * (1 - isRespite),
      gold: 2 * sqrt((it.gold / 100) * way),
      prizes: (it.prizes / 50) * max(0, 1 - alarm),
      atSite: it.atSite / 50,
      fire,
      unexplored,
    },
    context: {
      ...stage(it),
      isRespite,
      sentriesAhead: it.sentriesAhead,
      atStairs,
      packs: it.packs / 5,
      longRung: (it.difficulty / 5 - 2) * way,
    },
  };
}

function descentHurdles(it: DescentMeasures): Hurdle[] {
  if (!it.begun)
    return [{ name: 'start', helps: { easyRung: 5 - it.difficulty / 2 }, context: { always: 5 } }];
  return [
    ...(it.monsterHp > 0 ? [battleHurdle(it)] : []),
    ...(it.lastStand ? [] : [floorHurdle(it)]),
    ...(it.floorsLeft > 0 ? [laterHurdle(it)] : []),
  ];
}

function campaignHurdles(it: CampaignMeasures): Hurdle[] {
  const { battlesLeft, levels, leastLevel, fielded, revives } = it;
  const battle = {
    name: battlesLeft > 0 ? 'battle' : 'boss',
    span: `battle ${battlesLeft}`,
    helps: {
      margin: log((it.wizardHp + 1) / (it.blows + 1)),
      wizardHp: it.wizardHp / 30,
      ease: -log(1 + it.monsterHp / 5),
      progress: -it.monsterHp / 20,
      levels: (levels - 10) / 4,
      firepower: log(1 + it.firepower / 20),
      race: log((it.wizardHp + 1) * (it.firepower + 1)) - log((it.blows + 1) * (it.monsterHp + 1)),
      standing: -it.fallen,
      fielded,
      revives,
    },
    context: { always: 3 },
  };
  const later = {
    name: 'later',
    helps: {
      finalLevels: (it.finalLevels - 14) / 2,
      finalLeastLevel: it.finalLeastLevel - 2,
      leastLevel: leastLevel - 2,
      standing: -it.fallen,
      fielded,
      revives,
    },
    context: { always: 3, [`battlesLeft${min(10, battlesLeft)}`]: 1 },
  };
  return battlesLeft > 0 ? [battle, later] : [battle];
}

function duelHurdles(it: DuelMeasures): Hurdle[] {
  const { lead, length, knockout, foeIsNaive, foeIsRandom } = it;
  const odds = Math.atanh(clamp(lead, -0.999, 0.999));
  const room = sqrt(max(0, length));
  return [
    {
      name: knockout ? 'knockout' : 'points',
      helps: { odds, lead },
      context: {
        naive: foeIsNaive * room,
        random: foeIsRandom * room,
        strength: (it.strength * room) / 5,
        agility: (it.agility * room) / 5,
        stamina: (it.stamina * room) / 20,
        health: (it.health * room) / 20,
      },
    },
  ];
}

export function modelOf(measures: Measures): ModelName {
  if (measures.kind !== 'descent') return measures.kind;
  return measures.watched ? 'standard' : 'classic';
}

export function hurdlesOf(measures: Measures): Hurdle[] {
  if (measures.kind === 'descent') return descentHurdles(measures);
  return measures.kind === 'campaign' ? campaignHurdles(measures) : duelHurdles(measures);
}

export const logistic = (score: number): number => 1 / (1 + Math.exp(-score));

export function chanceToClear({ name, helps, context }: Hurdle, weights: Weights): number {
  const own = weights[name] ?? {};
  let score = 0;
  for (const features of [helps, context])
    for (const feature in features) score += (own[feature] ?? 0) * (features[feature] ?? 0);
  return logistic(score);
}
