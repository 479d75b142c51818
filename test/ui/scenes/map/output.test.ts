import { expect, it } from 'vitest';
import { openApp } from '../../../support/app';

const KEYS = { n: 'k', ne: 'u', e: 'l', se: 'n', s: 'j', sw: 'b', w: 'h', nw: 'y' };

it('writes under 500 bytes for a typical step on real floors', async () => {
  const s = await openApp();
  const sizes: number[] = [];
  for (const seed of ['oak', 'ash', 'elm', 'yew']) {
    const session = await s.store.startUnsaved({ mode: 'descent', seed, name: 'Ada' });
    session.submit({ type: 'pick-hero', hero: 0 });
    s.app.play(session);
    await s.press('.');
    for (let step = 0; step < 40 && session.frame().view.scene === 'map'; step++) {
      const moves = session.frame().actions.filter((action) => action.type === 'move');
      s.takeOutput();
      await s.press(KEYS[moves[(step >> 2) % moves.length].direction]);
      sizes.push(Buffer.byteLength(s.takeOutput()));
    }
  }
  expect(sizes.toSorted((a, b) => a - b)[sizes.length >> 1]).toBeLessThan(500);
});
