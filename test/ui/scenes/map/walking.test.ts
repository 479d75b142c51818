import { describe, expect, it, vi } from 'vitest';
import { HALL, ITEM, openFloor } from './support';

const ROOM = `
  #######
  #.....#
  #..@..#
  #.....#
  #######`;

const LONG_WAY = `
  ${'#'.repeat(60)}
  #@${'.'.repeat(56)}>#
  ${'#'.repeat(60)}`;

describe('a step', () => {
  it.each([
    ['arrows', ['up', 'right'], { x: 4, y: 1 }],
    ['vi keys', ['y', 'h', 'j'], { x: 1, y: 2 }],
    ['the number pad', ['3', '6'], { x: 5, y: 3 }],
    ['the number pad without Num Lock', ['end', 'home'], { x: 1, y: 2 }],
  ])('is taken with %s', async (_, keys, position) => {
    const s = await openFloor(ROOM);
    await s.press(...keys);
    expect(s.view().position).toEqual(position);
  });

  it('says once that a wall is in the way', async () => {
    const s = await openFloor(ROOM);
    const shown = await s.press('up', 'up', 'up', 'up');
    expect(shown.match(/A wall is in the way/g)).toHaveLength(1);
  });

  it('asks before a known trap, and a held key is no answer', async () => {
    const s = await openFloor('#####\n#^..#\n#.@.#\n#####');
    await s.press('.');
    expect(await s.send('yyyy')).toContain('Step on it');
    await s.press('enter');
    expect(s.view().position).toEqual({ x: 2, y: 2 });
    expect(await s.press('y', 'y')).toContain('You set off');
  });

  it('does not run on into a pack that has just come into sight', async () => {
    const s = await openFloor('########\n#@+...j#\n########');
    await s.press('.');
    expect(await s.send('llllllll')).toContain('You stop: a jackal');
    expect(s.view().position).toEqual({ x: 2, y: 1 });
  });

  it('casts and strikes nothing with keys typed past the start of a battle', async () => {
    const s = await openFloor('####\n#@j#\n####');
    await s.press('.');
    const { step } = s.session.frame();
    await s.send('l\r\r\ra1');
    expect(s.session.frame()).toMatchObject({ step: step + 1, view: { scene: 'battle' } });
  });
});

describe.each([true, false])('a walk, with animation %s', (animation) => {
  it('explores until something stops it, and says what', async () => {
    const s = await openFloor(LONG_WAY, { animation });
    await s.press('o');
    await s.waitFor('stairs that lead down');
  });

  it('explores on past what it picks up, and says when it has finished', async () => {
    const s = await openFloor('#########\n#@.!..!.#\n#########', { animation });
    await s.press('o');
    await s.waitFor('left to explore');
    expect(s.view().items).toEqual({ [ITEM]: 2 });
  });

  it('explores on to an altar that comes into sight, but stops for a campfire', async () => {
    const altar = await openFloor('########\n#@+...%#\n########', { animation });
    await altar.press('o');
    await altar.waitFor('Take one relic');
    const camp = await openFloor('#########\n#@+...&+#\n#########', { animation });
    await camp.press('o');
    await camp.waitFor('You see a campfire');
    await camp.press('x', 'escape');
    expect(camp.view().position.x).toBe(2);
  });

  it('goes down the stairs, and announces the floor without taking a key', async () => {
    const s = await openFloor(LONG_WAY, { animation, known: true });
    await s.press('>');
    await s.waitFor('F L O O R   2');
    const { step } = s.session.frame();
    expect(await s.press('.')).not.toContain('F L O O R');
    expect(s.session.frame().step).toBe(step + 1);
  });

  it('goes to a clicked cell, round a trap', async () => {
    const s = await openFloor('#######\n#@.^..#\n#.....#\n#######', { animation });
    const { x, y } = await s.find('@');
    await s.click(x + 4, y);
    await vi.waitFor(() => expect(s.view().position).toEqual({ x: 5, y: 1 }), 30_000);
    expect(s.view().things).toHaveLength(1);
  });

  it('goes on to a chosen pack past an item on the way', async () => {
    const s = await openFloor('########\n#@.!..j#\n########', { animation });
    await s.press('f');
    await s.waitFor('Round 1');
    expect(s.view().items).toEqual({ [ITEM]: 1 });
  });

  it('stops short of a chosen cell for a pack that comes into sight', async () => {
    const s = await openFloor('########\n#@+...j#\n########', { animation, known: true });
    await s.press('x', 'right', 'right', 'right', 'right', 'enter');
    await s.waitFor('You stop: a jackal');
    await s.press('x', 'escape');
    expect(s.view().position).toEqual({ x: 2, y: 1 });
  });

  it('stops on the stairs for a captive, and asks before leaving them', async () => {
    const s = await openFloor('########\n#@..>#w#\n########', { animation });
    expect(await s.text()).toContain('ice wizard held here');
    await s.press('>');
    await s.waitFor('You stop on the stairs');
    expect(await s.press('>')).toContain('Go down');
    await s.press('enter');
    expect(s.view().depth).toBe(1);
    await s.press('>', 'y');
    expect(s.view().depth).toBe(2);
  });
});

describe('a walk under way', () => {
  it('is stopped by a key, which does nothing else', async () => {
    const s = await openFloor(LONG_WAY, { animation: true, known: true });
    await s.press('.');
    const shown = await s.send('>i');
    expect(shown).toContain('You stop at the press of a key');
    expect(shown).not.toContain('You carry');
    const { step } = s.session.frame();
    await s.press('x', 'escape');
    expect(s.session.frame().step).toBe(step);
    expect(s.view().position.x).toBeLessThan(10);
  });

  it('is not stopped by its own key', async () => {
    const s = await openFloor(LONG_WAY, { animation: true, known: true });
    await s.press('.');
    await s.send('>>');
    await s.waitFor('Floor 2 of');
  });
});

it('a victory card costs no key: Explore goes through it', async () => {
  const s = await openFloor('#########\n#@j.+..!#\n#########', {
    change: ({ hero }) => (hero.Attributes.strength = 99),
  });
  await s.press('f');
  await s.waitFor('Round 1');
  expect(await s.press('a')).toMatch(/V I C T O R Y[^]*o explore/);
  await s.press('o');
  expect(s.view().position.x).toBe(7);
});

describe('orders', () => {
  it('recall an item that exploring could not fetch', async () => {
    const s = await openFloor('######\n#@.^!#\n######', { known: true });
    await s.press('o');
    await s.waitFor('Behind a trap or gate');
  });

  it('say why they cannot be carried out', async () => {
    const s = await openFloor(ROOM);
    expect(await s.press('>')).toContain('No stairs found.');
    expect(await s.press('f')).toContain('No pack is within reach.');
    expect(await s.press('o')).toContain('Nothing left to explore.');
  });

  it('fight the nearest pack that there is a way to', async () => {
    const s = await openFloor('##########\n#j:@....j#\n##########');
    await s.press('f');
    expect(s.session.frame().events).toContainEqual(
      expect.objectContaining({ type: 'walked', to: { x: 7, y: 1 } }),
    );
    expect(s.scene()).toBe('battle');
  });

  it('recall a campfire when exploring is over', async () => {
    const s = await openFloor('########\n#&@+...#\n########');
    expect(await s.press('o')).toContain('Still here: a campfire');
  });

  it('suggest a campfire to a wounded hero, and after it the stairs', async () => {
    const s = await openFloor('######\n#&.@>#\n######', {
      change: ({ hero }) => (hero.Health.current = 1),
    });
    expect(await s.press('enter')).toMatch(/▶ +Make camp/);
    await s.press('enter', 'enter');
    expect(s.view().hero.hp).toBeGreaterThan(1);
    expect(await s.press('enter')).toMatch(/▶ > Descend/);
  });

  it('make a moment of a freed wizard', async () => {
    const s = await openFloor('#####\n#@.w#\n#####');
    expect(await s.press('o')).toContain('A   N E W   A L L Y');
    expect(await s.press('enter')).toMatch(/Ice +L\d/);
  });

  it('are all in the menu, which opens on the one that moves the game on', async () => {
    const s = await openFloor('#######\n#>@+.j#\n#######');
    const menu = await s.press('enter');
    for (const label of ['Fight', 'Descend', 'Places', 'Look', 'Items', 'Bestiary', 'Wait'])
      expect(menu).toContain(label);
    expect(menu).toMatch(/▶ o Explore/);
    expect(await s.press('enter', 'enter')).toMatch(/▶ f Fight +a jackal/);
    await s.press('enter');
    expect(s.scene()).toBe('battle');
  });
});

describe('the camera', () => {
  it('jumps once across the floor, and not on the way back over that spot', async () => {
    const s = await openFloor(HALL, { known: true });
    let last = await s.find('@');
    let jumps = 0;
    for (const key of `${'l'.repeat(50)}${'h'.repeat(15)}${'l'.repeat(15)}`) {
      await s.press(key);
      const now = await s.find('@');
      if (Math.abs(now.x - last.x) !== 1) jumps++;
      last = now;
    }
    expect(jumps).toBe(1);
  });

  it('is where it was after a look round and a visit to each panel', async () => {
    const s = await openFloor(HALL, { known: true });
    const before = await s.press(...'j'.repeat(9));
    expect(await s.press('x', ...'n'.repeat(12), 'escape')).toBe(before);
    expect(await s.press('tab', 'tab', 'tab', 'tab')).toBe(before);
  });

  it.each([
    [120, 36, 1],
    [200, 60, 2],
  ])('shows the whole floor at %ix%i', async (columns, rows, scale) => {
    const s = await openFloor(HALL, { known: true, columns, rows });
    expect((await s.lines()).filter((line) => line.includes('#'.repeat(64 * scale)))).toHaveLength(
      2,
    );
    const { x, y } = await s.find('@');
    await s.click(x + 60 * scale, y + 19);
    expect(s.view().position).toEqual({ x: 61, y: 20 });
  });
});

it.each([true, false])('a breakpoint ends a walk, with animation %s', async (animation) => {
  const s = await openFloor('############\n#@........>#\n############', { animation, known: true });
  await s.press('f2', 's', 'enter', 'hero.Position', 'enter', 'escape', 'enter');
  const { step } = s.session.frame();
  expect(await s.press('x', ...Array<string>(6).fill('right'), 'enter')).toContain('PAUSED');
  await new Promise((done) => setTimeout(done, 150));
  expect([s.session.frame().step, s.view().position.x]).toEqual([step + 1, 2]);
  await s.press('f2', 'right');
  expect(s.view().position.x).toBe(3);
});
