import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { GameEvent } from '../../../../src/core/events';
import { HERO, descentFrame, show } from './support';

const blow = (source: string, amount: number, hp: number): GameEvent[] => [
  { type: 'monster-move', unit: source, kind: 'strike', name: 'bites' },
  { type: 'damage', source, target: 'hero', amount, hp, cause: 'blow' },
];

function struckTwice(animation: boolean) {
  const screen = show(descentFrame({ phase: 'wizard' }), { animation });
  const events = [...blow('m1', 7, 34), ...blow('m2', 9, 25)];
  screen.stage.advance({ ...descentFrame({ hero: { ...HERO, hp: 25 } }, events), step: 6 });
  return screen;
}

beforeEach(
  () => void vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'performance'] }),
);
afterEach(() => void vi.useRealTimers());

test('monsters strike one after another, the bar drains, and the log keeps pace', async () => {
  const screen = struckTwice(true);
  const stills = [await screen.text()];
  while (vi.getTimerCount() > 0) {
    vi.advanceTimersToNextTimer();
    stills.push(await screen.text());
  }
  const healths = stills.map((still) => /(\d+)\/58/.exec(still)?.[1]);
  expect([...new Set(healths)]).toEqual(['41', '34', '25']);
  expect(stills.some((still) => still.includes('▒'))).toBe(true);
  const between = stills[healths.indexOf('34')];
  expect(between).toContain('bites Ada for 7');
  expect(between).not.toContain('bites Ada for 9');
});

test('a key ends the animation, and still does its job', async () => {
  const screen = struckTwice(true);
  expect(await screen.send('a')).toContain('25/58');
  expect(screen.taken).toEqual([{ type: 'hero-attack', target: 'm1' }]);
  expect(vi.getTimerCount()).toBe(0);
});

test('with animation off, the result shows at once and no timer runs', async () => {
  expect(await struckTwice(false).text()).toMatch(/Ada level 3 -16[^]*25\/58/);
  expect(vi.getTimerCount()).toBe(0);
});
