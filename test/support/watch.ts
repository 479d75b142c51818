import { entityOf } from '../../src/components/world';
import type { Source } from '../../src/content/ruleset';
import type { Watch } from '../../src/content/schema/dungeon';
import { damage, give } from '../../src/content/shorthand';
import { settleCasualties } from '../../src/systems/battle/casualties';
import { hurt } from '../../src/systems/health';
import { livingMonsters } from '../../src/systems/roster';
import { clearStatuses } from '../../src/systems/statuses';
import { POST, worldWith } from './content';
import { floor, type Setting } from './descent';
import { STANDARD_RULES } from './rules';
import type { Table } from './table';

/** Round numbers of the tests' own, so that tuning the game changes no test. */
export const WATCH: Watch = {
  earshot: 2,
  joining: { steps: 5, round: 3 },
  noise: { battle: 30, visit: 10, obelisk: 7 },
  marks: { awake: 100, roused: 200, hunted: 300 },
  hunterEvery: 40,
  rousing: [give('monsters', 'might', 2)],
  prizes: 5,
  ploys: {
    grass: { name: 'Burn', alarm: 20, woundPercent: 10, effects: [damage('monsters', 3)] },
    water: { name: 'Freeze', alarm: 25, woundPercent: 30, stills: true, effects: [] },
  },
  respite: [{ do: 'mend', to: 'party', percent: 50 }],
};

/** A region that no route leads to. */
export const DEN = { act: 99, packs: [[POST, POST, POST]], bosses: [POST], hazard: [] };

export const watchWith = (...sources: Source[]) =>
  worldWith(
    {
      descent: { watch: WATCH },
      regions: { den: DEN },
      themes: { den: Object.values(STANDARD_RULES.themes)[0] },
    },
    ...sources,
  );

const WATCHED = watchWith();

/** A watched floor that is drawn as text. */
export function watched(
  drawing: string[],
  { alarm = 0, ...setting }: Setting & { alarm?: number } = {},
) {
  return floor(drawing, { heroClass: 'knight', ruleset: WATCHED, mapped: true, ...setting })
    .set('floor', 'Floor', { theme: 'den' })
    .set('floor', 'Alarm', { level: alarm, hunterAt: WATCH.marks.hunted });
}

export const travel = (target: string) => ({ type: 'travel', target }) as const;

const toWizard = (table: Table) => table.set('battle', 'Battle', { turns: ['wizard'] });

/** Lets a round go by. */
export const dally = (table: Table) => toWizard(table).play({ type: 'skip' });

export const flee = (table: Table) => toWizard(table).play({ type: 'flee' });

/** Kills these monsters where they stand, or else all of them. */
export function strikeDown(table: Table, ...ids: string[]) {
  table.edit((world) => {
    const doomed = ids.length > 0 ? ids.map((id) => entityOf(world, id)) : livingMonsters(world);
    for (const monster of doomed) {
      clearStatuses(world, monster);
      hurt(world, monster, { source: 'hero', amount: 9999, cause: 'effect' });
    }
    settleCasualties(world);
  });
}

/** Wins the battle at once. Returns the events of its end. */
export function win(table: Table) {
  for (;;) {
    strikeDown(table);
    const events = dally(table);
    if (table.view.scene !== 'battle') return events;
  }
}

/** Takes whatever a victory or an altar offers, until the party is free to go on. */
export function clearOffers(table: Table) {
  while (table.view.scene === 'draft' || table.view.scene === 'relic-choice')
    table.play(table.frame.actions.at(-2));
}
