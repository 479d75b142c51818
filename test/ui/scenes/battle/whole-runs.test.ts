import { expect, test } from 'vitest';
import { makeBot } from '../../../../src/bots/registry';
import { startGame } from '../../../../src/game/game';
import { shownFrame } from '../../../../src/game/shown';
import { lastRound } from '../../../../src/ui/scenes/battle/last-round';
import { Stage } from '../../../../src/ui/scenes/play/stage';
import { plainText, wrap } from '../../../../src/ui/widgets';
import { STANDARD_RULES } from '../../../support/rules';
import { openScreen } from '../../../support/screen';
import { scaled } from '../../../support/stress';
import { expectWholeBorders } from './support';

const FLOORS = scaled(4);
const LOG = { width: 76, height: 3 };

test.each(Object.keys(STANDARD_RULES.classes))(
  "every battle screen of a %s's run has whole words, every choice and the whole last round",
  { timeout: 600_000 },
  async (calling) => {
    const setup = {
      mode: 'descent',
      seed: 'oak',
      name: 'Ada',
      ruleset: 'standard',
      class: calling,
    } as const;
    const game = startGame(setup, STANDARD_RULES);
    const bot = makeBot('descent', 'expert', { seed: 'oak' });
    const screen = openScreen();
    const stage = new Stage(screen.ui, [shownFrame(game)], () => undefined);
    screen.ui.push(stage);
    let [rounds, cut] = [0, 0];
    while (!game.frame().outcome && (game.frame().view.depth ?? 0) <= FLOORS) {
      game.submit(bot(game));
      stage.advance(shownFrame(game));
      const { view, outcome } = game.frame();
      if (view.scene !== 'battle' || outcome) continue;
      await screen.text();
      // A wizard who was freed on the way is still being greeted.
      while (screen.ui.top !== stage) screen.ui.top.destroy();
      const lines = await screen.lines();
      const shown = lines.join('\n');
      expectWholeBorders(lines, 80);
      expect(shown).not.toMatch(/…|undefined|NaN|not now|→\d|×/);
      for (const key of view.phase === 'hero' ? view.hero.techniques : [])
        expect(shown).toContain(STANDARD_RULES.move(key).name);

      const round = lastRound(stage.recent);
      if (!round) continue;
      const log = lines
        .slice(-5, -2)
        .map((line) => line.slice(1, -1).trim())
        .join(' ');
      const told = stage.log.filter(({ step }) => step >= round.from).map(({ text }) => text);
      const wanted = shown.includes('in brief') ? round.digest() : told;
      const sentences = wanted.map(plainText);
      // A round that overflows even in brief says so, and loses no more of its opening than it must.
      const lost = sentences.findIndex(
        (_, first) => wrap(sentences.slice(first).join(' '), LOG.width).length <= LOG.height,
      );
      expect(shown.includes('last part'), shown).toBe(lost > 0);
      if (lost > 1) cut++;
      expect(log, shown).toContain(sentences.slice(lost).join(' '));
      rounds++;
    }
    expect(rounds).toBeGreaterThan(10);
    expect(cut / rounds).toBeLessThan(0.05);
  },
);
