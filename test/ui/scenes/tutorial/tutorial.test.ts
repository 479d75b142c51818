import { describe, expect, it, vi } from 'vitest';
import type { Session } from '../../../../src/storage/types';
import { opensGently, tutorialSetup } from '../../../../src/ui/scenes/tutorial/first-floor';
import { openApp } from '../../../support/app';
import { CLASSIC_RULES } from '../../../support/rules';

async function openTutorial() {
  const s = await openApp();
  const play = vi.spyOn(s.app, 'play');
  await s.press('t');
  await s.waitFor('Hero 1');
  const session: Session = play.mock.calls[0][0];
  return { ...s, session };
}

describe('the tutorial', () => {
  it("finds a floor that opens gently, with today's content", () => {
    expect(opensGently(CLASSIC_RULES, tutorialSetup(CLASSIC_RULES))).toBe(true);
  });

  it('leads someone who presses only Enter to a first victory, in few keys', async () => {
    const s = await openTutorial();
    let keys = 0;
    for (; !(await s.text()).includes('V I C T O R Y') && keys < 100; keys++) {
      // The tutor's line, marked by a star, takes one row and so covers nothing.
      expect((await s.lines()).at(-2)).toMatch(/^ ★ /);
      await s.press('enter');
    }
    expect(keys).toBeLessThan(30);
  });

  it('ends on the second floor, is remembered, and leaves no run behind', async () => {
    const s = await openTutorial();
    for (let keys = 0; !(await s.text()).includes('Begin a real Descent'); keys++) {
      expect(keys).toBeLessThan(400);
      await s.press('enter');
    }
    expect(s.session.frame().view).toMatchObject({ depth: 2 });
    expect(s.store.profile.tutorialDone).toBe(true);
    expect((await s.store.listRuns()).runs).toEqual([]);
    expect(await s.press('escape')).not.toContain('start here');
  }, 120_000);

  it('can be left at once, and is then still marked for a new player', async () => {
    const s = await openTutorial();
    expect(await s.press('escape', 't')).toContain('start here');
  });
});
