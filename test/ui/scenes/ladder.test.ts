import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { describe, expect, it, vi } from 'vitest';
import { completeSetup } from '../../../src/cli/setup';
import { runPlain } from '../../../src/ui/plain';
import { historyLines } from '../../../src/ui/text/history';
import { openApp } from '../../support/app';
import { CLASSES, STANDARD_RULES } from '../../support/rules';
import { standardSetup } from '../../support/table';

const { ladder } = STANDARD_RULES;

function win(heroClass: string, difficulty: number, outcome = 'won') {
  const setup = { ...standardSetup('oak', heroClass), difficulty };
  const times = { started: '2030-01-01T00:00:00Z', played: '2030-01-01T00:00:00Z' };
  const run = { id: 'id', file: '', mode: 'descent', seed: 'oak', ruleset: 'standard', ...times };
  return { ...run, setup, outcome, class: heroClass, score: 1, stage: 10, steps: 1, ending: null };
}

/** The app of a player with this history, and the setup of the run that it starts. */
async function after(...runs) {
  const s = await openApp({ rules: 'standard' });
  vi.spyOn(s.store, 'listRuns').mockResolvedValue({ runs, problems: [] });
  const started = vi.spyOn(s.store, 'startRun');
  return { ...s, setup: () => started.mock.lastCall?.[0] };
}

describe('a new Descent', () => {
  it('asks for no difficulty before the first win', async () => {
    const s = await after(win('knight', 4, 'lost'));
    await s.press('d', 'enter');
    expect(s.setup()).toMatchObject({ ruleset: 'standard' });
    expect(s.setup()).not.toHaveProperty('difficulty');
  });

  it('offers the rungs up to the one above the best win, and starts at that one', async () => {
    const s = await after(win('knight', 0), win('gambler', 2));
    const shown = await s.press('d', 'enter');
    expect(shown).toMatch(new RegExp(`▶ +3 +${ladder[2].name}[^]*The rules of 1 to 2 hold too`));
    expect(shown).not.toContain(ladder[3].name);
    expect(await s.press('escape')).toContain('Who goes down?');
    await s.press('enter', 'up', 'enter');
    expect(s.setup().difficulty).toBe(2);
  });

  it('has room for the rule of every rung, and leaves rung 0 out of the setup', async () => {
    const s = await after(win('knight', ladder.length));
    await s.press('d', 'enter');
    for (let rung = ladder.length; rung > 1; rung--) {
      expect(await s.text()).toMatch(new RegExp(`▶ +${rung} [^]* holds? too\\.`));
      await s.press('up');
    }
    await s.press('up', 'enter');
    expect(s.setup()).not.toHaveProperty('difficulty');
  });

  it('takes any rung from the command line, unasked', async () => {
    const s = await after(win('knight', 0));
    s.app.newRun({ mode: 'descent', name: 'Ada', difficulty: 9 });
    await s.text();
    expect(s.setup().difficulty).toBe(9);
  });

  it.each([
    [true, 1],
    [false, undefined],
  ])('in plain text asks only at a terminal: %s', async (isTTY, difficulty) => {
    const s = await after(win('knight', 1));
    const [input, output] = [Object.assign(new PassThrough(), { isTTY }), new PassThrough()];
    input.end(isTTY ? '3\n1\n' : '');
    const start = { at: 'new-run', options: { mode: 'descent', name: 'Ada' } } as const;
    const { store, settings } = s;
    await runPlain(
      { start, store, settings, rules: 'standard', version: '1', inspectorUrl: null },
      { input, output },
    );
    expect(s.setup().difficulty).toBe(difficulty);
    const said = await text(output.end());
    expect(said.includes('Give a whole number from 0 to 2.')).toBe(isTTY);
  });
});

describe('the daily run', () => {
  const daily = (day: number, ruleset?: 'standard') =>
    completeSetup({ mode: 'descent', seed: `daily-2030-01-${day}`, daily: true, ruleset });

  it('has a class and a low rung that follow from the day, unless it is classic', () => {
    const month = Array.from({ length: 60 }, (_, day) => daily(day, 'standard'));
    expect(new Set(month.map((setup) => setup.class))).toEqual(new Set(CLASSES));
    expect(new Set(month.map((setup) => setup.difficulty ?? 0))).toEqual(
      new Set([0, 1, 2, 3, 4, 5]),
    );
    expect(Object.keys(daily(1))).toEqual(['mode', 'seed', 'name']);
  });

  it('is the same from the title as from the command line, whatever rungs are open', async () => {
    const s = await after(win('knight', 9));
    expect(await s.clickOn('Daily Descent')).toContain('Today everyone plays the');
    await s.press('enter');
    const { seed, name } = s.setup();
    expect(s.setup()).toEqual(
      completeSetup({ mode: 'descent', seed, name, daily: true, ruleset: 'standard' }),
    );
  });
});

it("the history gives each run's difficulty and each class's best, with nothing cut short", async () => {
  const runs = [
    ...CLASSES.map((id) => win(id, 12)),
    win('knight', 3),
    win('spellblade', 20, 'lost'),
  ];
  const best = 'Best difficulty won: Berserker 12, Gambler 12, Knight 12, Spellblade 12.';
  const shown = await (await after(...runs)).press('i');
  expect(shown).toContain(best);
  expect(shown).toMatch(/Spellblade, floor 10, (rung|difficulty) 20/);
  expect(shown).not.toContain('…');
  const text = historyLines(STANDARD_RULES, { runs, problems: [] }).join('\n');
  expect(text).toContain(best);
  expect(text).toContain('Ada the Knight, floor 10, difficulty 3: won');
});
