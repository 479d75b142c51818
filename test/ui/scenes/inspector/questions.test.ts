import { describe, expect, it } from 'vitest';
import { Random } from '../../../../src/core/random';
import { openApp } from '../../../support/app';
import { sessionOf } from '../../../support/inspector';
import { recordRun } from '../../../support/runs';
import { openReplay } from '../../../support/storage';
import { scaled, STRESS_TIMEOUT } from '../../../support/stress';

/** The inspector, open on a Campaign in which Fire has cast once, and the imp has struck back. */
async function afterCast(options = {}) {
  const session = sessionOf('campaign');
  session.submit({ type: 'deploy', wizard: 'fire' });
  session.submit({ type: 'cast', wizard: 'fire', spell: 1, target: 'm1' });
  const app = await openApp({ start: { at: 'run', session }, ...options });
  await app.press('f2');
  return { ...app, session };
}

describe('at 80x24', () => {
  it('lists the questions, and goes from a sum to the system that worked it out, and back', async () => {
    const app = await afterCast();
    expect(await app.press('a')).toContain('What if I had done otherwise?');
    expect(await app.press('enter')).toMatch(/Fire casts Firebolt at Imp[^]*Intent by Imp: 3/);
    expect(await app.clickOn('Intent by Imp')).toMatch(/2 of 5[^]*isDecided: no/);
    expect(await app.press('end')).toContain('hurt in health.ts');
    expect(await app.press('escape')).toContain('The sums');
    expect(await app.press('escape')).toMatch(/Statechart[^]*╔═ Timeline/);
  });

  it('explains whatever the focused panel has picked', async () => {
    const app = await afterCast();
    expect(await app.press('w')).toContain('isHerosTurn: no');
    expect(await app.press('escape', 'tab', 'down', 'w')).toMatch(/A state[^]*Runs takeTurn/);
    expect(await app.press('escape', 'tab', 'w', 'down', 'down', 'enter')).toMatch(
      /fire\.Health[^]*Its last writer/,
    );
  });

  it('keeps a query up to date as the turn is stepped through', async () => {
    const app = await afterCast();
    expect(await app.press('f', 'Wound !Monstr', 'enter')).toContain('Did you mean "Monster"?');
    expect(await app.press('backspace', 'er', 'enter')).toContain('No entity');
    expect(await app.press('b', 'b')).toMatch(/finds[^]*fire +Wound by: m1/);
  });

  it('stops the display in mid-turn at a breakpoint, time after time', async () => {
    const app = await afterCast();
    await app.press('s', 'enter', 'fire.Health', 'enter', 'escape');
    for (const step of [3, 4]) {
      const screen = await app.press('enter', '.');
      expect(screen).toContain(`PAUSED  step ${step}, 2 of 5  ◆ change fire.Health`);
      expect(screen).toContain('● monsterMoving');
    }
    expect(await app.press('home', 'p')).toContain('step 2, 2 of 5');
    expect(await app.press('f2', '.')).not.toContain('PAUSED');
  });

  it('tries another action in the sandbox, and takes no turn', async () => {
    const app = await afterCast();
    await app.press('i');
    expect(await app.clickOn('Skip the turn')).toMatch(
      /In the sandbox[^]*m1\.Health current 4 → 6/,
    );
    expect(app.session.frame().step).toBe(2);
  });

  it('answers in ASCII', async () => {
    const app = await afterCast({ ascii: true });
    for (const key of 'twsi') expect(await app.press(key)).not.toMatch(/[^ -~\n]/);
  });
});

it.each([
  [128, 24],
  [160, 45],
  [200, 24],
])('shows the chart, the timeline and the entities together at %ix%i', async (columns, rows) => {
  const app = await afterCast({ columns, rows });
  for (const keys of [[], ['w'], ['f3']]) {
    const screen = await app.press(...keys);
    for (const part of ['● wizardChoosing', '▶ READY [else]', 'Health current: 7'])
      expect(screen).toContain(part);
  }
});

it.each(['game', 'replay', 'tour'])(
  'survives random keys, clicks and sizes in a %s',
  async (where) => {
    const random = Random.stream(where, 'keys');
    const replay = where === 'replay' && openReplay(recordRun('campaign', 12).file);
    const app =
      where === 'game'
        ? await afterCast()
        : await openApp(replay ? { start: { at: 'replay', replay } } : {});
    if (where !== 'game') await app.press(...(replay ? ['home', 'f2'] : ['e']));
    app.ui.typeAhead.raise = () => undefined;
    const keys =
      'a t w f s i n b p . tab shift-tab f3 up down down down right left home end enter enter Health escape';
    const seen = new Set<string>();
    for (let count = 0; count < scaled(40); count++) {
      const { width, height } = app.ui.screen;
      if (random.chance(4)) await app.resize(random.pick([80, 128, 200]), random.pick([24, 40]));
      else if (random.chance(15))
        await app.click(random.between(0, width - 1), random.between(0, height - 2));
      else await app.press(random.pick(keys.split(' ')));
      const screen = await app.text();
      seen.add(screen);
      expect(screen).not.toMatch(/undefined|NaN|\[object/);
      if (screen.includes('Daily Descent')) await app.press('e');
      else if (/F2 inspector/.test(screen) && !/(LIVE|REPLAY|PAUSED) +step/.test(screen))
        await app.press('f2');
    }
    expect(seen.size).toBeGreaterThan(5);
  },
  STRESS_TIMEOUT,
);

describe('in a replay', () => {
  const open = async () => {
    const replay = openReplay(recordRun('campaign', 6).file);
    return openApp({ start: { at: 'replay', replay }, columns: 160, rows: 45 });
  };

  it('shows the game itself as it was in mid-turn', async () => {
    const app = await open();
    expect(await app.press('home', 'f2', 'n', 'n', 'n')).toContain('The turn plays out');
    expect(await app.press('f2')).not.toContain('The turn plays out');
  });

  it('stops the viewer at a breakpoint', async () => {
    const app = await open();
    await app.press('home', 'f2', 's', 'enter', 'ACT', 'enter', 'escape', 'f3', 'right');
    expect(await app.press('right')).toMatch(/PAUSED +step 2, 1 of \d +◆ event ACT/);
  });
});
