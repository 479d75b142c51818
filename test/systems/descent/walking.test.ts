import { describe, expect, it } from 'vitest';
import type { Action } from '../../../src/core/actions';
import { floor, HP, move, pack } from '../../support/descent';
import { only } from '../../support/table';

const EXPLORE = { type: 'explore' } as const;
const DESCEND = { type: 'descend' } as const;
const FAR = '.'.repeat(14);

const stopOf = (table: ReturnType<typeof floor>, action: Action) =>
  only(table.play(action), 'stopped')[0];

describe('a step', () => {
  it('is offered in each of eight directions that is not a wall or a chasm', () => {
    const moves = floor(['.#:', '+@.', 'O~.']).offered('move');
    expect(moves).toEqual((['e', 'se', 's', 'w', 'nw'] as const).map(move));
  });

  it('opens a door, and what lay behind it is remembered afterwards', () => {
    const table = floor(['@+..', '.###']);
    expect(table.view.map[1]).toBe('#.+   ');
    table.play(move('e'));
    table.play(move('sw'));
    expect(table.view.map[1]).toBe("#.'..#");
    expect(table.view.visible[1]).not.toBe(table.view.map[1]);
  });

  it('picks things up', () => {
    const table = floor(['@$!']);
    table.play(move('e'));
    table.play(move('e'));
    expect(table.view).toMatchObject({ gold: 7, items: { 'healing-draught': 1 }, things: [] });
  });

  it('springs a trap once, which never kills', () => {
    const table = floor(['@^']).setHp('hero', 2);
    expect(stopOf(table, move('e')).reason).toBe('trapped');
    expect(table.view).toMatchObject({ hero: { hp: 1 }, things: [] });
  });

  it('earns nothing, and nor does waiting', () => {
    const table = floor(['@.'])
      .setHp('hero', 9)
      .setHp('fire', 9)
      .set('hero', 'Stamina', { current: 1 });
    const before = table.view;
    for (let turn = 0; turn < 50; turn++)
      [move('e'), { type: 'wait' } as const, move('w')].forEach((action) => table.play(action));
    expect(table.view).toEqual(before);
  });
});

describe('exploring', () => {
  it.each([
    ['explored', `@${FAR}`],
    ['sighted', `@${FAR}P`],
    ['sighted', `@${FAR}C`],
    ['stairs-found', `@${FAR}>`],
    ['found', `@.!${FAR}`],
    ['arrived', `@.W${FAR}`],
    ['blocked', `@..P${FAR}`],
    ['battle', `@P${FAR}`],
  ])('stops with "%s" on %s', (reason, row) => {
    expect(stopOf(floor([row]), EXPLORE).reason).toBe(reason);
  });

  it('names what it stopped for, and where that is', () => {
    expect(stopOf(floor([`P${FAR}@`]), EXPLORE)).toMatchObject({ thing: 'P', direction: 'w' });
  });

  it('stops for a pack that gives chase, after at least one step', () => {
    const table = floor([`@.......H${FAR}`], { legend: { H: pack({ state: 'hunting' }) } });
    expect(stopOf(table, EXPLORE).reason).toBe('hunted');
    expect(table.view.position).toEqual({ x: 2, y: 1 });
  });

  it('fetches gold without stopping, and is then no longer offered', () => {
    const table = floor(['$..@..']);
    expect(stopOf(table, EXPLORE).reason).toBe('explored');
    expect([table.view.gold, table.offered('explore')]).toEqual([7, []]);
  });

  it('goes round traps and packs, and leaves what lies behind a trap', () => {
    const table = floor(['@^P.$T!', '....###'], {
      mapped: true,
      legend: { T: { Thing: { kind: 'trap', what: 'darts', gold: 0 } } },
    });
    table.play(EXPLORE);
    expect(table.view).toMatchObject({ scene: 'map', gold: 7, hero: { hp: HP } });
    expect(table.view.things.map(({ id }) => id)).toEqual(['^', 'P', 'T', '!']);
  });

  it('passes a campfire without stopping to use it', () => {
    const table = floor(['@C.$']);
    table.play(EXPLORE);
    expect(table.view).toMatchObject({ scene: 'map', gold: 7 });
  });

  it('by strides ends where one long walk does', () => {
    const [striding, walking] = [floor([`@${FAR}${FAR}P`]), floor([`@${FAR}${FAR}P`])];
    let strides = 1;
    while (!stopOf(striding, { type: 'stride', goal: 'explore' })) strides++;
    walking.play(EXPLORE);
    expect(strides).toBeGreaterThan(1);
    expect(striding.view).toEqual(walking.view);
  });
});

describe('descending', () => {
  it('is offered once the stairs are known, and takes them on arrival', () => {
    expect(floor(['@+>']).offered('descend')).toEqual([]);
    const table = floor(['@..>']);
    table.play(DESCEND);
    expect(table.view.depth).toBe(2);
  });

  it('warns once of a captive who is left', () => {
    const table = floor(['W+@.>']);
    expect(stopOf(table, DESCEND).reason).toBe('captive-left');
    expect(table.view).toMatchObject({ depth: 1, captive: 'ice' });
    table.play(DESCEND);
    expect(table.view.depth).toBe(2);
  });

  it('does not happen by merely stepping on the stairs', () => {
    const table = floor(['@>']);
    table.play(move('e'));
    expect(table.view.depth).toBe(1);
  });
});

describe('the vault', () => {
  it('stays locked without the key, and uses the key up', () => {
    const table = floor(['k@=$']);
    expect(stopOf(table, move('e')).reason).toBe('locked');
    table.play(EXPLORE);
    expect([table.view.hasKey, table.offered('explore')]).toEqual([true, []]);
    table.play({ type: 'travel', target: '=' });
    table.play(EXPLORE);
    expect(table.view).toMatchObject({ hasKey: false, gold: 7 });
  });

  it('is not opened by the key of the floor above', () => {
    const table = floor(['@k>']);
    table.play(move('e'));
    table.play(DESCEND);
    expect(table.view).toMatchObject({ depth: 2, hasKey: false });
  });
});
