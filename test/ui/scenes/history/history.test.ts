import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { openApp } from '../../../support/app';
import { playOn, setupOf } from '../../../support/runs';

/** A forfeited Campaign, and after it an unfinished Descent. */
async function withRuns(columns = 80) {
  const s = await openApp({ columns });
  const campaign = await s.store.startRun(setupOf('campaign'));
  playOn(campaign, 3);
  campaign.submit({ type: 'forfeit' });
  const descent = await s.store.startRun(setupOf('descent'));
  playOn(descent, 1);
  descent.close();
  return { ...s, file: descent.file };
}

describe('the history', () => {
  it('says so when there is none, and Esc returns to the title', async () => {
    const s = await openApp();
    expect(await s.press('i')).toContain('No runs yet');
    expect(await s.press('down', 'enter', 'escape')).toContain('Tutorial');
  });

  it("lists the runs, each mode's record, and its high scores", async () => {
    const s = await withRuns();
    const shown = await s.press('i');
    expect(shown).toMatch(/Classic Descent, Zoë 龍, floor 1 +unfinished/);
    expect(shown).toMatch(/Win rate.* 0%[^]*0 wins in 1 run[^]*Streak 0/);
    expect(await s.press('right')).toContain('Finish a Descent');
    expect(await s.press('right')).toContain('Finish a Classic Descent');
    expect(await s.press('right')).toMatch(/▶ +1 .*Campaign, battle \d+ +forfeited/);
  });

  it('names the class, and keeps the scores of the two Descents apart', async () => {
    const s = await openApp();
    const classic = { mode: 'descent', seed: 'oak', name: 'Bo' } as const;
    const standard = { ...classic, name: 'Ada', ruleset: 'standard', class: 'spellblade' } as const;
    for (const setup of [classic, standard]) {
      const session = await s.store.startRun(setup);
      playOn(session, 4);
      session.submit({ type: 'abandon' });
    }
    const shown = await s.press('i');
    expect(shown).toMatch(/Descent, Ada the Spellblade, floor 1 +abandoned/);
    expect(shown).toMatch(/Classic Descent, Bo, floor 1 +abandoned/);
    expect(shown).not.toContain('…');
    expect(await s.press('right')).toMatch(/High scores: Descent ═+ 1 of 1[^]*Ada/);
    expect(await s.press('right')).toMatch(/High scores: Classic Descent ═+ 1 of 1[^]*Bo/);
  });

  const [long, longer] = ['Wilhelmina Featherstone', 'Bartholomew Quillfeather'];
  const heroes = [long, longer].map((name) => ({ name, strength: 5, agility: 5 }));

  it.each([
    [80, { setup: { mode: 'descent', name: long }, outcome: 'won' }, `${long}, floor 11 +won`],
    [200, { setup: { mode: 'duel', heroes }, outcome: 'b' }, `${longer}, round 11 +${longer} won`],
    [200, { seed: 'a seed that is a whole sentence' }, 'a seed that is a whole sentence'],
  ])('cuts nothing short that %i columns have room for', async (columns, changes, whole) => {
    const s = await withRuns(columns);
    const [run] = (await s.store.listRuns()).runs;
    const runs = [{ ...run, stage: 11, ...changes } as typeof run];
    vi.spyOn(s.store, 'listRuns').mockResolvedValue({ runs, problems: [] });
    expect(await s.press('i')).toMatch(new RegExp(whole));
  });

  it('continues an unfinished run', async () => {
    const s = await withRuns();
    await s.press('i');
    await s.clickOn('unfinished');
    expect(await s.press('enter')).toContain('Floor 1 of');
  });

  it("opens a finished run's summary and replay, and cannot continue it", async () => {
    const s = await withRuns();
    vi.spyOn(s.store, 'readSummary').mockResolvedValue({
      file: 'run.txt',
      text: 'Seed: oak\n\x1b[2Jtold',
    });
    expect(await s.press('i', 'left', 'left', 'enter')).not.toContain('Continue');
    expect(await s.press('m')).toMatch(/History[^]*Seed: oak[^]*told/);
    expect(await s.press('enter', 'enter', 'r')).toMatch(/step +\d+ of \d+/);
    expect(await s.press('escape')).toContain('High scores: Campaign');
  });

  it('names a file that it cannot read, and lists the rest', async () => {
    const s = await withRuns();
    writeFileSync(join(dirname(s.file), 'x.jsonl'), 'no run at all\n');
    expect(await s.press('i')).toMatch(/2 runs[^]*1 file unreadable/);
    expect((await s.press('p')).replace(/[\s║]/g, '')).toContain('x.jsonl');
  });

  it('words only the rows that show, of 5,000', async () => {
    const s = await withRuns();
    const [run] = (await s.store.listRuns()).runs;
    const worded = new Set<number>();
    const runs = Array.from({ length: 5000 }, (_, index) => ({
      ...run,
      get stage() {
        worded.add(index);
        return 1;
      },
    }));
    vi.spyOn(s.store, 'listRuns').mockResolvedValue({ runs, problems: [] });
    expect(await s.press('i', 'end')).toContain('5000 of 5000');
    expect(worded.size).toBeLessThan(30);
  });
});
