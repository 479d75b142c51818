import { mkdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { COMMAND_NAMES } from '../../../src/ui/keys';
import { openApp } from '../../support/app';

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
    await app.press('down', 'enter', 'w');
    expect(app.ui.keys.keysFor('explore')).toEqual(['o', 'w']);
    await app.press('enter', 'up', 'enter');
    expect(app.ui.keys.keysFor('explore')).toEqual(['o']);
  });
});
