import { describe, expect, it } from 'vitest';
import { makeBot } from '../../../src/bots/registry';
import { Random } from '../../../src/core/random';
import { Stage } from '../../../src/ui/scenes/play/stage';
import { sessionOf } from '../../support/inspector';
import { openScreen } from '../../support/screen';
import { scaled, STRESS_TIMEOUT } from '../../support/stress';

function counting(options = {}) {
  const screen = openScreen(options);
  const panel = { word: 'first', draws: 0, clicks: 0, x: 2 };
  screen.ui.push({
    draw(canvas) {
      const rect = { x: panel.x, y: 1, width: 20, height: 1 };
      canvas.reuse(panel, rect, { word: panel.word }, ({ word }) => {
        panel.draws++;
        canvas.line(rect, 0, word);
        canvas.onClick(rect, () => panel.clicks++);
      });
    },
    key: () => true,
    hints: () => [],
  });
  return { screen, panel };
}

describe('a part of the screen', () => {
  it('is drawn once for the same facts, and still shows and takes clicks', async () => {
    const { screen, panel } = counting();
    expect(await screen.press('a', 'b')).toContain('first');
    await screen.clickOn('first');
    expect(panel).toMatchObject({ draws: 1, clicks: 1 });
  });

  it('is drawn again for new facts, a new place or new looks', async () => {
    const { screen, panel } = counting();
    await screen.text();
    panel.word = 'a → b';
    expect(await screen.press('a')).toContain('\n  a → b');
    panel.x = 4;
    expect(await screen.press('a')).toContain('\n    a → b');
    screen.ui.setLooks({ theme: 'dark', depth: 256, ascii: true, keys: {} });
    expect(await screen.text()).toContain('a > b');
  });

  it('keeps its wide characters from frame to frame', async () => {
    const { screen, panel } = counting();
    panel.word = '李白';
    expect(await screen.press('a', 'b')).toContain('李白');
  });
});

it.each([
  [80, 24],
  [200, 60],
])(
  'shows after each step of a Descent at %i×%i what a fresh drawing shows',
  { timeout: STRESS_TIMEOUT },
  async (columns, rows) => {
    const screen = openScreen({ columns, rows });
    screen.ui.typeAhead.drops = () => false;
    const random = Random.stream(`${columns}`, 'reuse');
    for (let run = 0, steps = 0; steps < scaled(160); run++) {
      const seed = `reuse-${columns}-${run}`;
      const session = sessionOf({ mode: 'descent', seed, name: 'Ada' });
      const bot = makeBot('descent', 'naive', { seed });
      const stage = new Stage(screen.ui, [session.shown()], () => undefined);
      screen.ui.reset(stage);
      for (; steps < scaled(160) && !session.frame().outcome; steps++) {
        const { view, actions } = session.frame();
        session.submit(bot(view, actions));
        stage.advance(session.shown());
        if (screen.ui.top !== stage) screen.ui.close();
        if (random.chance(40))
          await screen.send(random.pick(['\t', '\t', '\x1b[A', '\x1b[B', ' ']));
        const reused = await screen.cells();
        await screen.send('\x0c');
        expect(reused, `${seed}, step ${session.frame().step}`).toEqual(await screen.cells());
      }
    }
  },
);
