import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { makeBot } from '../../../../src/bots/registry';
import { MODES } from '../../../../src/core/modes';
import { startGame } from '../../../../src/game/game';
import { THEME_NAMES } from '../../../../src/storage/settings/types';
import { openApp } from '../../../support/app';
import { sessionOf } from '../../../support/inspector';
import { STANDARD_RULES } from '../../../support/rules';
import { anyAction, playOn, recordRun, setupOf } from '../../../support/runs';
import { scratchFolder } from '../../../support/scratch';
import { openReplay, startRun } from '../../../support/storage';

const WIDE = { columns: 160, rows: 45 };

/** A Campaign with a wizard on the field. The key `.` lets the monster strike. */
async function inBattle(options = {}) {
  const session = sessionOf('campaign');
  session.submit({ type: 'deploy', wizard: 'fire' });
  return { ...(await openApp({ start: { at: 'run', session }, ...options })), session };
}

const healthOn = (screen: string) => /Fire +level 1 \S+ +(\d+)\//.exec(screen)?.[1];

describe('at 80x24', () => {
  it('shows the active states, the last transition, the ways out and the turn before it opened', async () => {
    const app = await inBattle();
    const screen = await app.press('.', 'f2');
    for (const state of ['campaign', 'fighting', 'battle', 'round'])
      expect(screen).toContain(`● ${state}`);
    expect(screen).toMatch(/┌─ +✓ starting[^]*└▶ +● wizardChoosing/);
    expect(screen).toContain('Waits for a wizard');
    expect(screen).toContain('ACT → resolving');
    expect(screen).toContain('MOVED [else] → ending');
    expect(screen).toMatch(/Step 2: Skip the turn[^]*The Imp slashes Fire/);
    expect(await app.press('f2')).not.toContain('Statechart');
  });

  it('pauses, takes a turn, and steps through it with the scene as it was', async () => {
    const app = await inBattle();
    const before = healthOn(await app.press('f2', 'p', 'enter'));
    expect(await app.press('.')).toMatch(/● resolving/);
    expect(await app.text()).toContain('▶ RESOLVED [else] → monsterMoving');
    const early = await app.press('f3');
    const late = await app.press('n');
    expect(healthOn(early)).toBe(before);
    expect(early).not.toContain('no slot');
    expect(Number(healthOn(late))).toBeLessThan(Number(before));
    expect([early, late].map((screen) => /slashes Fire/.test(screen))).toEqual([false, true]);
    expect(healthOn(await app.press('b'))).toBe(before);
  });

  it('offers no action in the middle of a turn, and all of them at its end', async () => {
    const app = await inBattle();
    const midTurn = await app.press('f2', 'p', 'enter', '.', 'f3');
    expect(midTurn).toContain('The turn plays out');
    expect(midTurn).not.toMatch(/Firebolt|Fire's move/);
    expect(await app.press(...'nnnn', 'f3')).toMatch(/Fire's move[^]*Firebolt +1-6/);
  });

  it('keeps a step too many from reaching the game', async () => {
    const app = await inBattle();
    expect(await app.press('f2', 'p', 'enter', '.', 'f3', ...'........')).toContain('5 of 5');
    expect(app.session.frame().step).toBe(2);
  });

  it('describes any state that is moved to', async () => {
    const app = await inBattle();
    expect(await app.press('f2', 'tab', 'down', 'down')).toContain('MOVED [hasAttackerLeft]');
  });

  it('browses the entities, and keeps their secrets', async () => {
    const app = await inBattle();
    expect(await app.press('f2', 'tab', 'tab')).toMatch(/Health current: \d+, max: \d+/);
    expect(await app.press('up')).toMatch(
      /Dice secret[^]*Weaknesses secret|Weaknesses secret[^]*Dice secret/,
    );
  });

  it('lets the last turn be stepped through before the end screen', async () => {
    const app = await inBattle();
    expect(await app.press('f2', 'p', 'enter', 'F', 'y')).toContain('● forfeited');
    expect(await app.press('n')).toContain('● lost');
    expect(await app.press('enter')).toContain('Same seed');
  });

  it('follows rebound keys', async () => {
    const app = await inBattle({ keys: { 'inspector-pause': ['z'] } });
    expect(await app.press('f2', 'p')).toContain('z pause');
    expect(await app.press('z')).toContain('PAUSED');
  });

  it.each(THEME_NAMES)('marks the active state in ASCII, in the %s theme', async (theme) => {
    const screen = await (await inBattle({ theme, ascii: true })).press('.', 'f2');
    expect(screen).toMatch(/\+> +\* wizardChoosing/);
    expect(screen.replace('? help', '')).not.toMatch(/[^ -~\n]|\?/);
  });
});

describe('on a wide terminal', () => {
  it('docks beside a game that can still be played', async () => {
    const app = await inBattle(WIDE);
    const screen = await app.press('f2', 'f3', '.');
    expect(screen).toMatch(/Monsters.*Statechart/);
    expect(screen).toContain('LIVE  step 2');
  });

  it('looks back with the mouse, holds keys from the game meanwhile, and returns on closing', async () => {
    const app = await inBattle(WIDE);
    const before = healthOn(await app.press('f2'));
    const after = healthOn(await app.press('f3', '.', 'f3'));
    expect(healthOn(await app.clickOn('DEPLOY → starting'))).toBe(before);
    await app.press('f3', '.');
    expect(app.session.frame().step).toBe(2);
    expect(healthOn(await app.press('f2'))).toBe(after);
  });

  it('ends a game the same, open, paused and stepped', async () => {
    const [closed, open] = [await inBattle(WIDE), await inBattle(WIDE)];
    await open.press('f2', 'p', 'enter');
    for (let turn = 0; turn < 30 && !closed.session.frame().outcome; turn++) {
      await closed.press('.');
      await open.press('.', 'n', 'b', 'b', 'n', 'enter');
      if (closed.session.frame().actions.some(({ type }) => type === 'revive')) {
        await closed.press('enter');
        await open.press('enter', 'enter');
      }
    }
    expect(open.session.frame().outcome).toBe('lost');
    expect(open.session.game.snapshot()).toEqual(closed.session.game.snapshot());
  });

  it.each(MODES)('draws every instant of a %s', async (mode) => {
    const session = sessionOf(mode);
    const app = await openApp({ start: { at: 'run', session }, columns: 130, rows: 24 });
    await app.press('f2');
    const explore = (frame) =>
      frame.actions.find(({ type }) => type === 'descend') ?? anyAction(frame);
    playOn(session, 30, explore);
    let screen = await app.press('home');
    for (let last = ''; screen !== last; screen = await app.send('n')) {
      expect(screen).not.toContain('not now');
      last = screen;
    }
    expect(screen).toContain(`step ${session.frame().step},`);
  });
});

it('follows a party from its muster to its first draft', async () => {
  const session = startRun(join(scratchFolder(), 'run.jsonl'), setupOf('standard'));
  const app = await openApp({ start: { at: 'run', session }, ...WIDE });
  const bot = makeBot('descent', 'naive', { seed: 'oak' });
  const twin = startGame(setupOf('standard'), STANDARD_RULES);
  const playTo = (wanted: (view) => boolean) => {
    while (!wanted(session.frame().view)) {
      const action = bot(twin);
      for (const game of [twin, session]) game.submit(action);
    }
    return app.press('end');
  };
  expect(await app.press('f2')).toMatch(/● mustering[^]*ENLIST → enlisting/);
  expect(await playTo(({ phase }) => phase === 'deploy')).toContain('● fieldChoosing');
  expect(await playTo(({ scene }) => scene === 'draft')).toMatch(
    /● drafting[^]*STOPPED \[hasDraft\]/,
  );
});

it('steps through the stored transitions of a replay, and moves the viewer with it', async () => {
  const replay = openReplay(recordRun('campaign', 6).file);
  const app = await openApp({ start: { at: 'replay', replay }, ...WIDE });
  expect(await app.press('home', 'f2')).toContain('● deploying');
  expect(await app.press('n')).toContain('● starting');
  expect(await app.press('n')).toMatch(/takes the field/);
  expect(await app.press('f3', 'end')).toContain(`REPLAY  step ${replay.lastStep}`);
});
