import stringWidth from 'string-width';
import { describe, expect, it } from 'vitest';
import { THEME_NAMES } from '../../../../src/storage/settings/types';
import { monsterPortrait } from '../../../../src/ui/scenes/battle/portraits';
import { CLASSIC_RULES } from '../../../support/rules';
import { ITEM, openFloor, RELICS } from './support';

const DEN = `
  ############
  #@..j..~~..#
  #.....>.&..#
  #.!........#
  ############`;

const knowingJackals = (entities) => {
  entities.run.Lore = {
    kinds: ['jackal'],
    families: {
      [CLASSIC_RULES.monster('jackal').family]: { vulnerability: 'ice', resistance: 'fire' },
    },
  };
};

describe('In sight', () => {
  it('lists packs with their state and known weakness, things, and what the ground aids', async () => {
    const s = await openFloor(DEN, { change: knowingJackals });
    expect(await s.text()).toMatch(
      /j jackal[^]*guarding, fears ice[^]*& campfire[^]*! healing[^]*~ water: ice/,
    );
  });

  it('keeps a weakness back until it is learned', async () => {
    const s = await openFloor(DEN);
    expect(await s.text()).not.toContain('weak');
  });

  it('describes the chosen line, and travels to it', async () => {
    const s = await openFloor(DEN);
    expect(await s.press('tab', 'tab')).toContain('A jackal, 3 steps east');
    expect(await s.press('down')).toContain('A campfire');
    await s.press('enter');
    expect(s.scene()).toBe('camp');
  });
});

describe('looking', () => {
  it('starts on the pack, goes round the things, and takes no turn', async () => {
    const s = await openFloor(DEN);
    const before = await s.text();
    expect(await s.press('x')).toContain('A jackal, 3 steps east');
    expect(await s.press('tab')).toContain('A campfire');
    expect(await s.press('shift-tab', 'left')).toContain('Stone floor, 2 steps east');
    expect(await s.press('escape')).toBe(before);
  });

  it('travels to the cursor', async () => {
    const s = await openFloor(DEN);
    await s.press('x', 'down', 'right', 'enter');
    expect(s.view().position).toEqual({ x: 5, y: 2 });
  });

  it('refuses to travel into a wall', async () => {
    const s = await openFloor(DEN);
    expect(await s.press('x', 'up', 'enter')).toContain('no safe way there');
  });
});

describe('the other panels', () => {
  it("show each member's sheet", async () => {
    const s = await openFloor(DEN);
    expect(await s.press('tab')).toContain('Strength');
    expect(await s.press('down')).toContain('Spell book');
  });

  it('scroll the log back with the wheel', async () => {
    const s = await openFloor(DEN);
    await s.press('up', 'x', 'up', 'enter', 'up', 'x', 'up', 'enter');
    const newest = await s.text();
    expect(await s.wheel(10, 20, 'up')).not.toBe(newest);
    expect(await s.wheel(10, 20, 'down')).toBe(newest);
  });

  it('list the places, and travel to one', async () => {
    const s = await openFloor(DEN);
    expect(await s.press('G')).toMatch(/Campfire[^]*Jackal[^]*Stairs down/);
    await s.press('enter');
    expect(s.scene()).toBe('camp');
  });

  it('show a monster that was met, with its portrait and what was learned', async () => {
    const s = await openFloor(DEN, { change: knowingJackals });
    const shown = await s.press('B');
    for (const row of monsterPortrait(CLASSIC_RULES, 'jackal').rows)
      expect(shown).toContain(row.trim());
    expect(shown).toContain('Fears ice');
  });
});

describe('items', () => {
  it('are used on an ally, and the worst hurt is suggested', async () => {
    const s = await openFloor(DEN, {
      change: ({ run, fire }) => {
        run.Satchel.items = { [ITEM]: 1 };
        run.Satchel.relics = [RELICS[0]];
        fire.Health.current = 1;
      },
    });
    const list = await s.press('i');
    expect(list).toContain(CLASSIC_RULES.item(ITEM).name);
    expect(list).toContain(CLASSIC_RULES.relic(RELICS[0]).name);
    expect(await s.press('enter')).toMatch(/▶ 1 Fire/);
    await s.press('enter');
    expect(s.view().wizards[0].hp).toBeGreaterThan(1);
  });

  it('include a revive for a fallen wizard', async () => {
    const s = await openFloor(DEN, {
      change: ({ run, fire }) => {
        run.Revives.count = 1;
        fire.Health.current = 0;
      },
    });
    expect(await s.text()).toContain('fallen');
    expect(await s.press('i', 'enter')).not.toContain('fallen');
    expect(s.view().revives).toBe(0);
  });
});

describe('every terminal', () => {
  const TOUR = [
    'x',
    'escape',
    'tab',
    'tab',
    'tab',
    'escape',
    'i',
    'escape',
    'B',
    'escape',
    'enter',
    'escape',
    'G',
    'enter',
    'tab',
  ];

  it.each(['李小龍'.repeat(4), '{red-fg}"x"{/}', 'Zoe\u0301 Ω'])(
    'shows %s whole, inside unbroken borders',
    async (name) => {
      const s = await openFloor(DEN, { name });
      expect(await s.text()).toContain(name);
      for (const key of TOUR) {
        const framed = (await s.press(key)).split('\n').filter((line) => /^[│║┌╔└╚]/.test(line));
        expect(new Set(framed.map((line) => stringWidth(line)))).toEqual(new Set([80]));
      }
    },
  );

  it('has an ASCII stand-in for everything', async () => {
    const [fancy, plain] = [await openFloor(DEN), await openFloor(DEN, { ascii: true })];
    for (const key of TOUR) {
      const shown = await plain.press(key);
      expect(shown).toMatch(/^[ -~\n]*$/);
      expect(shown.split('?')).toHaveLength((await fancy.press(key)).split('?').length);
    }
  });

  it.each(THEME_NAMES)('tells lit from remembered ground in the %s theme', async (theme) => {
    const s = await openFloor('#######\n#@.#..#\n#######', { theme, known: true });
    const { x, y } = await s.find('@');
    const look = (column: number) => {
      const cell = s.emulator.buffer.active.getLine(y).getCell(column);
      return [cell.getFgColor(), cell.getBgColor(), cell.isBold()];
    };
    expect(look(x + 1)).not.toEqual(look(x + 3));
  });
});

it('a large terminal shows the nearest pack and what has been learned, beside the log', async () => {
  const s = await openFloor('#######\n#@...j#\n#######', { columns: 200, rows: 60 });
  const shown = await s.text();
  expect(shown).toMatch(/Log ─+┐┌─ A jackal[^]*Guarding[^]*Beasts +unknown +unknown/);
  expect(shown).toMatch(/Scald +fire \+ ice[^]*Eclipse: Deals/);
});

it('an elite is named as one, also among its own kind', async () => {
  const s = await openFloor('#######\n#@...j#\n#######', {
    change: (entities) =>
      Object.assign(entities.t105.Pack, { rank: 'elite', monsters: ['jackal', 'jackal'] }),
  });
  expect(await s.press('x')).toContain('An elite jackal and a jackal');
});

describe('the last floor', () => {
  const ROOM = `
    ########
    #@...>.#
    ########`;

  it.each([
    [CLASSIC_RULES.floors.length - 1, 'stairs', 'throne'],
    [CLASSIC_RULES.floors.length, 'throne', 'stairs'],
  ])('at depth %i speaks of the %s on every screen', async (depth, word, other) => {
    const s = await openFloor(ROOM, { change: (it) => (it.floor.Floor.depth = depth) });
    for (const keys of [['o'], ['enter', 'down'], ['escape', 'x'], ['escape', 'G']]) {
      const shown = (await s.press(...keys)).toLowerCase();
      expect(shown).toContain(word);
      expect(shown).not.toContain(other);
    }
  });
});

it("keeps a two-figure level clear of the hero's bar", async () => {
  const s = await openFloor(DEN, { change: (it) => (it.hero.Level.level = 10) });
  expect(await s.text()).toMatch(/Ada +L10 ▇/);
});
