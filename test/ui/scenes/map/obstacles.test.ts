import { expect, it } from 'vitest';
import { openFloor } from './support';

it('names the trap that bars the way to a place, and offers to set it off', async () => {
  const s = await openFloor('#######\n#@.^.!#\n#######');
  expect(await s.press('G')).toContain('past a trap');
  expect(await s.press('enter')).toMatch(/The only known way is over a .*trap[^]*▶ Stay here/);
  await s.press('down', 'enter');
  expect(s.view().things.map(({ kind }) => kind)).toEqual(['item']);
  expect(await s.press('G')).not.toContain('past a trap');
});

it('says the same of the stairs', async () => {
  const s = await openFloor('#######\n#@.^.>#\n#######');
  expect(await s.press('>')).toMatch(/No way to the stairs[^]*Set the trap off/);
});

it('names the gate, and leads to its key and then through it', async () => {
  const s = await openFloor('#######\n#.@.=!#\n#######', {
    change(entities) {
      for (const [kind, x] of [
        ['key', 1],
        ['gate', 4],
      ])
        entities[kind] = {
          Identity: { id: kind, name: kind },
          Position: { x, y: 1 },
          Thing: { kind, what: '', gold: 0 },
        };
    },
  });
  const askForTheItem = async () => {
    await s.press('G');
    return s.clickOn('locked away');
  };
  expect(await askForTheItem()).toMatch(/1 step west[^]*Fetch the key/);
  expect(await s.press('down', 'enter')).toMatch(/revive +key/);
  expect(await askForTheItem()).toContain('Open the gate');
  await s.press('down', 'enter');
  expect(s.view().map[1]).not.toContain('=');
});

it('says so when no known ground leads there', async () => {
  const s = await openFloor('#######\n#@.:.!#\n#######');
  expect(await s.press('G')).toContain('no way seen');
  expect(await s.press('enter')).toContain('None of the ground');
});
