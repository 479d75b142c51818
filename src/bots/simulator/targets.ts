import type { Ruleset } from '../../content/ruleset';
import { sum } from '../../core/lists';
import { ratioOf, shareOf, type Estimate } from './intervals';
import type { RunRecord } from './records';
import type { Tally } from './tally';

/** The measures that the standard rules are tuned to. One with too little to measure is `null`. */
export interface Targets {
  pastFloor2: Estimate | null;
  safeBattles: Estimate | null;
  battlesPerWin: Estimate | null;
  battleDecisionsPerWin: Estimate | null;
  /** Shares of all deaths. The last floor counts with the act before it. */
  deathsByAct: Record<string, Estimate | null>;
  deadliestFloor: Estimate | null;
  sharedByWins: Record<'monsterKinds' | 'relics' | 'casts', Estimate | null>;
  /** By kind and id, such as `spell fireball`. */
  inNoWin: string[];
  inManyWins: Record<string, Estimate>;
}

/** A drafted entry should be in no more than this share of the wins that could hold it. */
export const MANY = 0.4;

function sharesOf(entries: readonly string[]): Map<string, number> {
  const shares = new Map<string, number>();
  for (const entry of entries) shares.set(entry, (shares.get(entry) ?? 0) + 1 / entries.length);
  return shares;
}

/** Over all pairs of wins of one class: the sum, over entries, of the smaller of their two shares. */
function sharedBy(wins: readonly RunRecord[], list: 'kinds' | 'relics' | 'casts'): Estimate | null {
  const all = wins.map((win) => ({ class: win.class, shares: sharesOf(win[list]) }));
  const pairs = all.map((one): [number, number] => {
    const others = all.filter((other) => other !== one && other.class === one.class);
    let shared = 0;
    for (const [entry, share] of one.shares)
      for (const other of others) shared += Math.min(share, other.shares.get(entry) ?? 0);
    return [shared, others.length];
  });
  // Each win is on both sides of its pairs, which doubles the error of a mean over pairs.
  return ratioOf(pairs, 2);
}

interface Holding {
  name: string;
  drafted: boolean;
  held: number;
  could: number;
}

/** A win could hold what its class may have, and the spells of the wizards that it ended with. */
function holdingsOf(ruleset: Ruleset, wins: readonly RunRecord[]): Holding[] {
  const holding = (
    kind: 'relic' | 'spell' | 'technique',
    id: string,
    drafted: boolean,
    suits: (win: RunRecord) => boolean,
  ): Holding => ({
    name: `${kind} ${id}`,
    drafted,
    held: wins.filter((win) => win[`${kind}s`].includes(id)).length,
    could: wins.filter(suits).length,
  });
  const relics = Object.entries(ruleset.relics).map(([id, relic]) =>
    holding('relic', id, true, (win) => (relic.class ?? win.class) === win.class),
  );
  if (!ruleset.descent.builds) return relics;
  return [
    ...relics,
    ...Object.entries(ruleset.spells).map(([id, { drafted = false, element }]) =>
      holding('spell', id, drafted, (win) => win.wizards.includes(element)),
    ),
    ...Object.entries(ruleset.techniques).map(([id, { class: owner = '' }]) =>
      holding(
        'technique',
        id,
        ruleset.classes[owner]?.technique !== id,
        (it) => it.class === owner,
      ),
    ),
  ];
}

function deathsByAct({ floors }: Ruleset, { deathsByStage }: Tally): Targets['deathsByAct'] {
  const lastAct = floors.at(-2)?.fork?.act;
  if (!lastAct) return {};
  const deaths: Record<string, number> = {};
  floors.forEach(({ fork }, index) => {
    const act = Math.min(fork?.act ?? 1, lastAct);
    deaths[act] = (deaths[act] ?? 0) + (deathsByStage[index + 1] ?? 0);
  });
  const total = sum(Object.values(deaths));
  return Object.fromEntries(Object.entries(deaths).map(([act, it]) => [act, shareOf(it, total)]));
}

export function targetsOf(ruleset: Ruleset, tally: Tally): Targets {
  const { totals, deathsByStage } = tally;
  // Sums of fractions depend on their order, and that must not depend on the threads.
  const records = tally.records.toSorted((a, b) => a.run - b.run);
  const wins = records.filter(({ won }) => won);
  const deaths = Object.values(deathsByStage);
  const holdings = holdingsOf(ruleset, wins).filter(({ could }) => could > 0);
  const many = holdings.flatMap(({ name, drafted, held, could }): [string, Estimate][] => {
    const share = shareOf(held, could);
    return drafted && share && share.value > MANY ? [[name, share]] : [];
  });
  const early = (deathsByStage[1] ?? 0) + (deathsByStage[2] ?? 0);
  return {
    pastFloor2: shareOf(totals.runs - early, totals.runs),
    safeBattles: ratioOf(records.map((it) => [it.safeBattles, it.battles])),
    battlesPerWin: ratioOf(wins.map((it) => [it.battles, 1])),
    battleDecisionsPerWin: ratioOf(wins.map((it) => [it.battleDecisions, 1])),
    deathsByAct: deathsByAct(ruleset, tally),
    deadliestFloor: shareOf(Math.max(0, ...deaths), sum(deaths)),
    sharedByWins: {
      monsterKinds: sharedBy(wins, 'kinds'),
      relics: sharedBy(wins, 'relics'),
      casts: sharedBy(wins, 'casts'),
    },
    inNoWin: holdings.filter(({ held }) => held === 0).map(({ name }) => name),
    inManyWins: Object.fromEntries(many.sort(([, a], [, b]) => b.value - a.value)),
  };
}
