import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { MODES } from '../../src/core/modes';
import { machinesOf } from '../../src/game/charts';
import { edgeOf, findState, labelOf, statesIn, waysOut } from '../../src/inspector/chart';
import { chartOf } from '../../src/inspector/definitions';
import { withCharts } from '../../src/inspector/mermaid';
import { layOut } from '../../src/inspector/page/layout';
import { sessionOf } from '../support/inspector';
import { playOn } from '../support/runs';

describe.each(MODES)('the chart of the %s', (mode) => {
  const chart = chartOf(mode);

  it('has every state of every machine', () => {
    const ids = machinesOf(mode).flatMap((machine) => [...machine.idMap.keys()]);
    expect(
      statesIn(chart.machines)
        .map(({ id }) => id)
        .sort(),
    ).toEqual(ids.sort());
  });

  it('has the edge, guard included, of each transition in a game', () => {
    const session = sessionOf(mode);
    session.onTransition((transition) =>
      expect(edgeOf(chart, transition)).toMatchObject(transition),
    );
    playOn(session, 300);
    expect.hasAssertions();
  });

  it('is laid out with nested states inside their parent, and no state or label on another', () => {
    const apart = (a, b) =>
      Math.abs(a.x - b.x) * 2 >= a.width + b.width ||
      Math.abs(a.y - b.y) * 2 >= a.height + b.height;
    const within = (a, b) =>
      Math.abs(a.x - b.x) * 2 <= b.width - a.width &&
      Math.abs(a.y - b.y) * 2 <= b.height - a.height;
    for (const machine of chart.machines) {
      const { states, arrows } = layOut(chart, machine);
      const leaves = states.filter(({ state }) => state.children.length === 0);
      for (const outer of states.filter((it) => !leaves.includes(it))) {
        const inside = leaves.filter(({ box }) => within(box, outer.box));
        expect(inside.map(({ state }) => state)).toEqual(outer.state.children);
      }
      const boxes = [...leaves.map(({ box }) => box), ...arrows.map(({ label }) => label)];
      expect(boxes.filter((a) => boxes.some((b) => a !== b && !apart(a, b)))).toEqual([]);
    }
  });
});

it('knows which state invokes the battle', () => {
  expect(findState(chartOf('campaign'), 'campaign.fighting')?.invokes).toBe('battle');
});

it('lists the ways out in the order tried, with those of the states around', () => {
  const chart = chartOf('descent');
  const labels = (...active: string[]) => waysOut(chart, active).map((it) => labelOf(chart, it));
  expect(labels('battle.recovering')).toEqual(['READY [hasFall]', 'READY [else]']);
  expect(labels('descent', 'descent.choosingHero')).toEqual(['PICK_HERO', 'ABANDON']);
  expect(labels('descent.floor.duelling')).toEqual(['battle done']);
});

describe('the architecture page', () => {
  it('has the charts of today’s machines (if not, run "npm run charts")', () => {
    const page = readFileSync('docs/statecharts.md', 'utf8');
    expect(page).toBe(withCharts(page));
  });

  it('changes only between its markers, which it must have', () => {
    const page = withCharts('Above\n<!-- charts:start -->stale<!-- charts:end -->\nBelow');
    expect(page).toMatch(/^Above\n[^]*battle_round_resolving --> battle_judging[^]*\nBelow$/);
    expect(page).not.toContain('stale');
    expect(() => withCharts('# Architecture')).toThrow('charts:start');
  });
});
