import { describe, expect, it } from 'vitest';
import { arena, floor, use } from '../support/descent';
import { openPlain } from './plain/talk';
import { play } from './scenes/battle/support';
import { openFloor } from './scenes/map/support';

const TONIC = 'stamina-tonic';
const QUESTION = 'The Stamina Tonic would do nothing now.';
const items = { [TONIC]: 1 };

describe.each([undefined, 'knight'])('with the class %s', (heroClass) => {
  const places = {
    battle: (items) => arena(['jackal'], { heroClass, items }),
    map: (items) => floor(['@.'], { heroClass, items }),
  };

  it.each(['battle', 'map'])('in the %s a tonic is wasted only on a fresh hero', (place) => {
    const table = places[place](items);
    const { max } = table.entity('hero').Stamina;
    const wastes = (current) =>
      table.set('hero', 'Stamina', { current }).game.odds().wastes(use(TONIC));
    expect([wastes(max), wastes(max - 1)]).toEqual([true, false]);
  });

  it.each(['battle', 'map'])('in the %s a fresh party has a use for all but two items', (place) => {
    const all = Object.keys(places[place]({}).game.ruleset.items).map((id) => [id, 1]);
    const table = places[place](Object.fromEntries(all));
    const uses = table.offered('use').filter((action) => table.game.odds().wastes(action));
    expect(uses.map(({ item }) => item)).toEqual(['clear-water', TONIC]);
  });
});

it('asks in battle, where Enter keeps the item', async () => {
  const screen = play(arena(['jackal'], { items }).game);
  expect(await screen.press('i', '1')).toContain(QUESTION);
  await screen.press('enter');
  expect(screen.taken).toEqual([]);
  await screen.press('1', 'y');
  expect(screen.taken).toEqual([use(TONIC)]);
});

it('asks on the map', async () => {
  const screen = await openFloor('@.', { change: ({ run }) => (run.Satchel.items = { ...items }) });
  expect(await screen.press('i', '1')).toContain(QUESTION);
  expect(screen.view().items).toEqual(items);
  await screen.press('y');
  expect(screen.view().items).toEqual({});
});

it.each([true, false])('asks in plain text only at a terminal: %s', async (isTTY) => {
  const { store, talk } = openPlain({ isTTY });
  const session = await store.startUnsaved(floor(['@.'], { items }).game.snapshot());
  const { all } = await talk({ at: 'run', session }, ['use stamina tonic']);
  expect(all.includes(QUESTION)).toBe(isTTY);
  expect(session.frame().view.items).toEqual(isTTY ? items : {});
});
