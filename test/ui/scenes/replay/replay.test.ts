import { describe, expect, it } from 'vitest';
import { makeBot } from '../../../../src/bots/registry';
import { MODES, type Mode } from '../../../../src/core/modes';
import { Failure } from '../../../../src/storage/failure';
import { openApp } from '../../../support/app';
import { playOn, setupOf } from '../../../support/runs';

async function recorded(mode: Mode, steps: number, options = {}) {
  const s = await openApp(options);
  const session = await s.store.startRun(setupOf(mode));
  const bot = makeBot(mode, 'naive', { seed: 'oak' });
  playOn(session, steps, () => bot(session.game));
  session.close();
  const replay = await s.store.openReplay(session.file);
  const step = async () => Number(/step +(\d+) of/.exec(await s.text())[1]);
  return { ...s, replay, step };
}

async function watching(mode: Mode, steps: number, options = {}) {
  const s = await recorded(mode, steps, options);
  s.app.watch(s.replay);
  await s.press('home');
  return s;
}

describe('the replay viewer', () => {
  it.each(MODES)('plays a %s to its end by itself', async (mode) => {
    const s = await recorded(mode, 8);
    s.app.watch(s.replay);
    await s.press('+', '+', 'up', 'up');
    await s.waitFor('the end');
    expect(await s.step()).toBe(s.replay.lastStep);
  });

  it('shows the same screen for a step from either side', async () => {
    const s = await watching('descent', 25);
    const forwards = [await s.text()];
    while (forwards.length <= s.replay.lastStep) forwards.push(await s.press('right'));
    const heads = (text: string) => text.split('\n').filter((_, row) => row === 0 || row > 18);
    expect(new Set(forwards).size).toBe(forwards.length);
    for (const shown of forwards.reverse().slice(1))
      expect(heads(await s.press('left'))).toEqual(heads(shown));
  });

  it('pauses, plays on, and changes speed', async () => {
    const s = await watching('campaign', 30);
    expect(await s.press('-')).toContain('paused ×0.5');
    expect(await s.press('space')).toContain('playing');
    expect(await s.press('space')).toContain('paused');
  });

  it('jumps by battle, by floor, and from the list', async () => {
    const s = await watching('descent', 150);
    const starts = (kind: string) =>
      s.replay.chapters.filter((it) => it.kind === kind).map((it) => it.step);
    await s.press(']', ']');
    expect(await s.step()).toBe(starts('battle')[0]);
    await s.press('pagedown');
    expect(await s.step()).toBe(starts('floor')[1]);
    await s.press('[');
    expect(await s.step()).toBe(starts('battle').findLast((step) => step < starts('floor')[1]));
    expect(await s.press('enter')).toContain('▶ Play on from here');
    await s.press('end', 'enter');
    expect(await s.step()).toBe(s.replay.lastStep);
  });

  it('draws every step of a long Descent, whatever keys are pressed', async () => {
    const s = await watching('descent', 100);
    for (let step = 1; step <= s.replay.lastStep; step++) {
      await s.press('oxia1f>'[step % 7], 'right');
      expect(await s.step()).toBe(step);
    }
  });

  it('has the inspector follow it', async () => {
    const s = await watching('campaign', 10, { columns: 140, rows: 30 });
    expect(await s.press('right', 'right', 'f2')).toMatch(/Statechart/);
    expect(await s.press('f3', 'right')).toMatch(/^.*seed oak.*step 3/);
  });

  it('tells of a step that cannot be shown, and stays where it was', async () => {
    const s = await recorded('campaign', 5);
    const shown = (step: number) => {
      if (step === 2) throw new Failure('Line 4 is damaged.');
      return s.replay.shown(step);
    };
    s.app.watch({ ...s.replay, shown });
    expect(await s.press('home', 'right', 'right')).toContain('Line 4 is damaged.');
    await s.press('enter');
    expect(await s.step()).toBe(1);
  });
});
