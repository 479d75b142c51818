import { get, sole, the, type World } from '../components/world';
import { sum } from '../core/lists';
import { battleOf } from '../systems/battle/state';
import { duellistOf } from '../systems/duel/rounds';
import { duellists, relicsOf, theHero, wizards } from '../systems/roster';
import { depthOf, runOf } from '../systems/run';
import { satchelOf } from '../systems/satchel';
import type { Score } from './types';

type Points = Record<string, number>;

function duelParts(world: World): Points {
  const outcome = runOf(world).ending?.outcome;
  const [a = 0, b = 0] = duellists(world).map((hero) => duellistOf(world, hero).health);
  return {
    Victory: outcome === 'a' ? 100 : 0,
    Draw: outcome === 'draw' ? 50 : 0,
    'Lead in health': Math.max(0, a - b) * 2,
    'Rounds fought': battleOf(world).round - (outcome ? 0 : 1),
  };
}

function campaignParts(world: World, won: boolean): Points {
  const { Level, Tally } = world.components;
  const { step } = runOf(world);
  return {
    'Battles won': the(world, Tally).battles * 100,
    'Levels gained': sum(wizards(world).map((wizard) => get(Level, wizard).level - 1)) * 20,
    Victory: won ? 1000 : 0,
    Speed: won ? Math.max(0, 120 - step) * 10 : 0,
  };
}

function descentParts(world: World, won: boolean): Points {
  const { gold } = satchelOf(world);
  return {
    'Floors reached': depthOf(world) * 100,
    'Monsters slain': the(world, world.components.Tally).kills * 10,
    'Wizards freed':
      Math.max(0, wizards(world).length - (world.ruleset.descent.builds?.wizards ?? 1)) * 100,
    Relics: relicsOf(world).length * 50,
    Gold: gold,
    Difficulty: (sole(world, world.components.Difficulty)?.rung ?? 0) * depthOf(world) * 20,
    Victory: won ? 3000 : 0,
    'Health left': won ? get(world.components.Health, theHero(world)).current * 10 : 0,
  };
}

/** The score so far. A Duel's is the first hero's. */
export function scoreOf(world: World): Score {
  const { setup, ending } = runOf(world);
  const pointsOf = { duel: duelParts, campaign: campaignParts, descent: descentParts }[setup.mode];
  const parts = Object.entries(pointsOf(world, ending?.outcome === 'won'))
    .filter(([, points]) => points > 0)
    .map(([label, points]) => ({ label, points }));
  return { total: sum(parts.map((part) => part.points)), parts };
}
