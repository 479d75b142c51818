import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { COMMAND_NAMES } from '../../../src/ui/terminal/keys';
import { openApp } from '../../support/app';
import { scratchFolder } from '../../support/scratch';

const saved = (app) =>
  JSON.parse(readFileSync(app.settings.file, 'utf8').replace(/^\s*\/\/.*/gm, ''));

async function editing(command) {
  const app = await openApp();
  await app.press(
    's',
    'up',
    'enter',
    ...Array(COMMAND_NAMES.indexOf(command)).fill('down'),
    'enter',
  );
  return app;
}

describe('settings', () => {
  it('hold at once, and are kept', async () => {
    const app = await openApp();
    await app.press('s', 'right');
    expect(app.emulator.buffer.active.getLine(0).getCell(0).getBgColor()).toBe(231);
    await app.clickOn('Mouse');
    expect(app.emulator.modes.mouseTrackingMode).toBe('none');
    expect(saved(app)).toEqual({ theme: 'light', mouse: false });
  });

  it('still hold when the file cannot be written, and say so', async () => {
    const app = await openApp();
    mkdirSync(app.settings.file);
    expect(await app.press('s', 'left')).toContain('That did not work');
    expect(app.ui.theme.name).toBe('mono');
  });
});

describe('rebinding', () => {
  it('changes the key, the bottom line and the help', async () => {
    const app = await editing('help');
    const title = await app.press('enter', 'é', 'escape', 'escape');
    expect(title).toContain('é help');
    expect(await app.press('?')).toBe(title);
    expect(await app.press('é')).toMatch(/é +Help/);
    expect(saved(app).keys).toEqual({ help: ['é'] });
  });

  it('names the command that has the key, and takes it only when told to', async () => {
    const app = await editing('explore');
    expect(await app.press('enter', 'x')).toContain('x is already the key for "Look');
    await app.press('enter');
    expect(app.ui.keys.commandFor('x', ['map'])).toBe('look');
    await app.press('enter', 'enter', 'x', 'y');
    expect(app.ui.keys.commandFor('x', ['map'])).toBe('explore');
    expect((await openApp({ folder: app.folder })).ui.keys.clashes()).toEqual([]);
  });

  it('never takes the last key that chooses', async () => {
    const app = await editing('explore');
    expect(await app.press('enter', 'enter')).toContain('another key first');
    expect(app.ui.keys.keysFor('select')).toEqual(['enter']);
  });

  it('adds a key, and goes back to the default', async () => {
    const app = await editing('explore');
    await app.press('down', 'enter', 'é');
    expect(app.ui.keys.keysFor('explore')).toEqual(['o', 'é']);
    await app.press('enter', 'up', 'enter');
    expect(app.ui.keys.keysFor('explore')).toEqual(['o']);
  });
});

it('refuses a file that leaves no key to choose with', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'config.json'), '{"keys": {"quit": [],\n"select": []}}');
  await expect(openApp({ folder })).rejects.toThrow('line 2: "select" needs a key');
});

it('rebinds the shortcuts of menus, lists and questions too', async () => {
  const folder = scratchFolder();
  const keys = { duel: 'é', 'pick-2': '"', campaign: 'C', 'title-screen': 'T', yes: 'o' };
  writeFileSync(join(folder, 'config.json'), JSON.stringify({ keys }));
  const app = await openApp({ folder });
  expect(await app.press('u')).toContain('é Duel');
  expect(await app.press('é', '2')).toContain('" The expert bot');
  expect(await app.press('"')).toContain('Duel · The expert bot');
  expect(await app.press('escape', 'escape', 'C', 'enter', 'escape', 't')).toContain(
    'T Title screen',
  );
  await app.clickOn('Forfeit');
  expect(await app.press('y')).toContain('o Forfeit');
  expect(await app.press('o')).toContain('What now?');
  expect(await app.press('T')).toContain('Daily Descent');
});
