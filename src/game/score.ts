import { get, peek, read, type World } from '../components/world';
import { sum } from '../core/lists';
import { wizards } from '../systems/roster';
import { depthOf } from '../systems/run';
import type { Score } from './types';

type Parts = Record<string, number>;

function duelParts(world: World): Parts {
  const outcome = read(world, 'run', 'Run').ending?.outcome;
  const lead = read(world, 'a', 'Health').current - read(world, 'b', 'Health').current;
  return {
    Victory: outcome === 'a' ? 100 : 0,
    Draw: outcome === 'draw' ? 50 : 0,
    'Lead in health': Math.max(0, lead) * 2,
    'Rounds fought': read(world, 'battle', 'Battle').round - (outcome ? 0 : 1),
  };
}

function campaignParts(world: World, won: boolean): Parts {
  const { step } = read(world, 'run', 'Run');
  return {
    'Battles won': read(world, 'run', 'Tally').battles * 100,
    'Levels gained':
      sum(wizards(world).map((wizard) => get(world, wizard, 'Level').level - 1)) * 20,
    Victory: won ? 1000 : 0,
    Speed: won ? Math.max(0, 120 - step) * 10 : 0,
  };
}

function descentParts(world: World, won: boolean): Parts {
  const { gold, relics } = read(world, 'run', 'Satchel');
  return {
    'Floors reached': depthOf(world) * 100,
    'Monsters slain': read(world, 'run', 'Tally').kills * 10,
    'Wizards freed': Math.max(0, wizards(world).length - 1) * 100,
    Relics: relics.length * 50,
    Gold: gold,
    Victory: won ? 3000 : 0,
    'Health left': won ? (peek(world, 'hero', 'Health')?.current ?? 0) * 10 : 0,
  };
}

/** The score so far. A Duel's is the first hero's. */
export function scoreOf(world: World): Score {
  const { setup, ending } = read(world, 'run', 'Run');
  const partsOf = { duel: duelParts, campaign: campaignParts, descent: descentParts }[setup.mode];
  const parts = Object.entries(partsOf(world, ending?.outcome === 'won'))
    .filter(([, points]) => points > 0)
    .map(([label, points]) => ({ label, points }));
  return { total: sum(parts.map((part) => part.points)), parts };
}
