import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { MODES } from '../../src/core/modes';
import { Random } from '../../src/core/random';
import { linesOf, openCommand, parseLines } from '../support/command';
import { anyAction, playOn } from '../support/runs';
import { openReplay, startUnsaved } from '../support/storage';
import { scaled, STRESS_TIMEOUT } from '../support/stress';

it.each(MODES)(
  'loses no shown step of a %s to SIGKILL',
  { timeout: STRESS_TIMEOUT },
  async (mode) => {
    const random = Random.stream(mode, 'kills');
    const game = openCommand();
    const file = join(game.folder, 'run.jsonl');
    let kills = 0;

    for (let run = 0; kills < scaled(5); run++) {
      const fresh = ['headless', mode, '--seed', `kill-${run}`, '--save', file];
      game.run(fresh);
      const truth = playOn(startUnsaved(openReplay(file).entry.setup), 600);
      const actions = truth.slice(0, -1).map(anyAction);
      rmSync(file);

      for (let stored = 0; stored < actions.length && kills < scaled(5); kills++) {
        const bot = game.start(existsSync(file) ? ['headless', '--resume', file] : fresh);
        let output = '';
        bot.child.stdout.setEncoding('utf8').on('data', (data) => (output += data));
        bot.child.stdin.write(linesOf(...actions.slice(stored)));
        // Mostly amid a burst of steps, and sometimes while it starts, opens or locks the file.
        const killAfter = (most: number) =>
          setTimeout(() => bot.child.kill('SIGKILL'), random.between(0, most));
        if (random.chance(20)) killAfter(300);
        else bot.child.stdout.once('data', () => killAfter(mode === 'duel' ? 8 : 60));
        expect(await bot.ended()).toEqual({ status: null, stderr: '' });

        const shown = parseLines(output);
        expect(shown).toEqual(truth.slice(stored, stored + shown.length));
        if (shown.length === 0 && !existsSync(file)) continue;
        const replay = openReplay(file);
        expect(replay.lastStep).toBeGreaterThanOrEqual(shown.at(-1)?.step ?? stored);
        stored = replay.lastStep;
        expect(replay.frame(stored)).toEqual(truth[stored]);
      }
      rmSync(file, { force: true });
    }
  },
);
