import { expect, it } from 'vitest';
import { COMMANDS, Keymap } from '../../../../src/ui/terminal/keys';
import { keyRules } from '../../../../src/ui/terminal/keys/rules';

it('has default keys that exist and do not clash', () => {
  expect(new Keymap().clashes()).toEqual([]);
  const keys = Object.values(COMMANDS).flatMap((command) => command.keys);
  expect(keys.map(keyRules.parseKey)).toEqual(keys);
});

it('walks by arrows, vi keys and the number pad', () => {
  const keymap = new Keymap();
  const on = (...keys: string[]) => new Set(keys.map((key) => keymap.commandFor(key, ['map'])));
  expect(on('up', 'k', '8')).toEqual(new Set(['north']));
  expect(on('n', '3', 'pagedown')).toEqual(new Set(['southeast']));
});

it('gives a key the meaning that it has where it is pressed', () => {
  const keymap = new Keymap();
  expect(keymap.commandFor('x', ['map'])).toBe('look');
  expect(keymap.commandFor('x', ['battle', 'menu'])).toBe('special');
  expect(keymap.commandFor('?', ['map'])).toBe('help');
});

it('replaces the default keys of a rebound command, in labels too', () => {
  const keymap = new Keymap({ explore: ['e', 'ctrl-o'], left: ['q'] });
  expect(keymap.commandFor('ctrl-o', ['map'])).toBe('explore');
  expect(keymap.commandFor('o', ['map'])).toBeUndefined();
  expect([
    keymap.label('explore'),
    keymap.label('left', 'right'),
    keymap.label('up', 'down'),
  ]).toEqual(['e', 'q/→', '↑↓']);
});

it('spells the arrows out in ASCII', () => {
  expect(new Keymap({}, true).label('up', 'down')).toBe('Up/Down');
});

it('names both commands of a clash, but only if they can meet', () => {
  expect(keyRules.findClash({ explore: ['x'] })).toEqual({
    key: 'x',
    commands: ['explore', 'look'],
  });
  expect(keyRules.findClash({ swap: ['j'] })?.commands).toEqual(['down', 'swap']);
  expect(keyRules.findClash({ explore: ['s'] })).toBeNull();
});

it.each([
  ['ESC', 'escape'],
  ['Ctrl+P', 'ctrl-p'],
  ['Page Up', 'pageup'],
  ['é', 'é'],
  ['F', 'F'],
  ['ctrl-c', null],
  ['\x07', null],
  ['', null],
  ['constructor', null],
])('reads the key %j as %j', (written, name) => {
  expect(keyRules.parseKey(written)).toBe(name);
});

it("lets a newer command's default key give way to the player's own", () => {
  const keys = { swap: ['e'], explore: ['C', '/'], up: ['z'], attack: ['5'] };
  const keymap = new Keymap(keys);
  expect(keymap.clashes()).toEqual([]);
  expect(keymap.commandFor('e', ['battle', 'fight', 'menu'])).toBe('swap');
  expect(
    ['explain', 'build', 'rest', 'target-1', 'target-2'].map((it) => keymap.keysFor(it)),
  ).toEqual([[], ['f4'], [], [], ['6']]);
  expect(keyRules.findClash({ swap: ['e'], explain: ['e'] })?.key).toBe('e');
});
