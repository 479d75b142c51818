import { afterEach, describe, expect, it, vi } from 'vitest';
import { Menu, Pane, Scene, TextBox, TextInput, confirm } from '../../../src/ui/widgets';
import { openScreen } from '../../support/screen';

afterEach(() => void vi.useRealTimers());

function listener() {
  const keys: string[] = [];
  return { keys, onKey: (key) => keys.push(key.name) > 0, hints: { explore: 'explore' } };
}

/** A scene of one panel, which `make` makes. */
function openPanel(make: (parent: Scene) => Pane, options = {}) {
  const screen = openScreen(options);
  const scene = new Scene({ screen: screen.ui.screen });
  const panel = make(scene);
  scene.setPanels(panel);
  screen.ui.push(scene);
  return { ...screen, panel };
}

const open = ({ onKey, hints }, options = {}) =>
  openPanel(
    (parent) =>
      new Pane({ parent, border: 'line', label: () => `game ${parent.width}`, onKey, hints }),
    options,
  );

describe('input', () => {
  it('is dropped after a change of screen until it pauses', () => {
    vi.useFakeTimers();
    const scene = listener();
    const { ui, terminal } = open(scene);
    const type = (name: string, afterMs: number) => {
      vi.advanceTimersByTime(afterMs);
      terminal.onInput([{ type: 'key', name }]);
    };
    ui.guardInput();
    for (let repeat = 0; repeat < 20; repeat++) type('l', 140);
    type('a', 151);
    type('b', 1);
    expect(scene.keys).toEqual(['a', 'b']);
  });

  it('lets Ctrl-C through the guard', async () => {
    const { ui, send } = open(listener());
    ui.onControl = vi.fn();
    ui.guardInput();
    await send('\x03');
    expect(ui.onControl).toHaveBeenCalledWith('ctrl-c');
  });

  it('lets help and the inspector through the guard, which stays up', async () => {
    const scene = listener();
    const { ui, send } = open(scene);
    ui.guardInput();
    await send('a?\x1bOQb');
    expect(scene.keys).toEqual(['?', 'f2']);
  });

  it('never takes a paste for keys', async () => {
    const scene = listener();
    await open(scene).send('\x1b[200~a\r\x1b[201~b');
    expect(scene.keys).toEqual(['b']);
  });

  it('joins a character that was cut between reads', async () => {
    const scene = listener();
    const screen = open(scene);
    for (const byte of Buffer.from('李')) await screen.send(Buffer.of(byte));
    expect(scene.keys).toEqual(['李']);
  });

  it('shows the real key on the bottom line, where a click presses it', async () => {
    const scene = listener();
    await open(scene, { keys: { explore: ['e'] } }).clickOn('e explore');
    expect(scene.keys).toEqual(['e']);
  });
});

describe('animation', () => {
  it('keeps a timer only while it runs', () => {
    vi.useFakeTimers();
    const animation = openScreen({ animation: true }).ui.animate(330);
    const timers = vi.getTimerCount();
    vi.advanceTimersByTime(165);
    expect(animation.progress).toBeCloseTo(0.5);
    const running = vi.getTimerCount();
    vi.advanceTimersByTime(200);
    expect([timers > 0, running, animation.done, vi.getTimerCount()]).toEqual([true, 1, true, 0]);
  });

  it('is ended by a key, which still counts', async () => {
    const scene = listener();
    const screen = open(scene, { animation: true });
    const animation = screen.ui.animate(600_000);
    await screen.press('a');
    expect([animation.done, scene.keys]).toEqual([true, ['a']]);
  });

  it('is done at once when turned off', () => {
    expect(openScreen({ animation: false }).ui.animate(500).done).toBe(true);
  });
});

describe('the size of the terminal', () => {
  it('is asked for when too small, and play resumes when there is room', async () => {
    const scene = listener();
    const screen = open(scene);
    expect(await screen.resize(60, 20)).toContain('needs 80x24, and this is 60x20');
    await screen.resize(1, 1);
    await screen.press('a');
    expect(await screen.resize(100, 30)).toContain('game 100');
    expect(scene.keys).toEqual([]);
  });
});

describe('widgets', () => {
  it('choose from a menu by arrows, shortcut or click, but never a disabled entry', async () => {
    const chosen: string[] = [];
    const item = (label: string, rest = {}) => ({
      label,
      choose: () => chosen.push(label),
      ...rest,
    });
    const items = [
      item('One'),
      item('Two', { disabled: 'needs level 4' }),
      item('Three'),
      item('Four', { command: 'help' }),
    ];
    const screen = openPanel((parent) => new Menu({ parent, width: 30, height: 3 }, () => items));
    expect(await screen.press('down', 'enter')).toContain('▶   Two  needs level 4');
    await screen.clickOn('Three');
    expect(await screen.press('?')).not.toContain('One');
    await screen.press('down', 'enter');
    expect(chosen).toEqual(['Three', 'Four', 'One']);
  });

  it('put a closed entry in brackets where its reason would be cut', async () => {
    const items = [{ label: 'Two', disabled: 'needs level 4', choose: () => undefined }];
    const screen = openPanel((parent) => new Menu({ parent, width: 16, height: 1 }, () => items));
    expect(await screen.text()).toMatch(/^▶ \(Two\) *$/m);
  });

  it('scroll text by key and wheel, as far as it goes', async () => {
    const screen = openPanel((parent) => new TextBox({ parent, height: 2 }, () => [...'ABCDEFGH']));
    expect(await screen.text()).toMatch(/^A\nB +▼/);
    expect(await screen.press('end', 'down')).toMatch(/^G +▲\nH\n/);
    expect(await screen.press('up')).toMatch(/^F/);
    expect(await screen.wheel(0, 0, 'up')).toMatch(/^C/);
  });

  it('edit text by whole characters', async () => {
    const screen = openPanel((parent) => new TextInput({ parent, width: 30, height: 1 }));
    await screen.press(
      'Zoe\u0301👩‍👩‍👧',
      'backspace',
      'left',
      'j',
      'home',
      '\x1b[200~A\r\x1b\x1b[201~',
    );
    expect(screen.panel.value).toBe('A Zoje\u0301');
  });

  it('take Enter alone as no in a confirmation', async () => {
    const screen = open(listener());
    const yes = vi.fn();
    confirm(screen.ui, 'Forfeit?', 'This ends the run.', 'Forfeit', yes);
    expect(await screen.press('enter')).not.toContain('Forfeit');
    expect(yes).not.toHaveBeenCalled();
    confirm(screen.ui, 'Forfeit?', 'This ends the run.', 'Forfeit', yes);
    await screen.press('y');
    expect(yes).toHaveBeenCalledOnce();
  });
});
