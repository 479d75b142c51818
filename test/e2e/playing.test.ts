import { setTimeout as sleep } from 'node:timers/promises';
import stringWidth from 'string-width';
import { expect, it } from 'vitest';
import { enterUntil, runs } from '../support/playing';
import { describeWith } from '../support/programs';
import { GAME, PAUSE_MS, openTmux, quote } from '../support/tmux';

const END = 'Same seed';

describeWith('tmux', 'whole games, with Enter alone', () => {
  it('plays a Duel from the title screen to its end', async () => {
    const t = openTmux();
    t.run(GAME);
    await t.waitFor('Daily Descent');
    await t.press('Up');
    await enterUntil(t, END);
    expect(runs(t).at(-1)).toMatchObject({
      mode: 'duel',
      outcome: expect.stringMatching(/^(a|b|draw)$/),
    });
  });

  it('plays a Campaign to its end', async () => {
    const t = openTmux();
    t.run(`${GAME} campaign --seed oak --no-animation`);
    await t.waitFor('Battle 1');
    await enterUntil(t, END);
    expect(runs(t).at(-1)).toMatchObject({
      mode: 'campaign',
      outcome: expect.stringMatching(/^(won|lost)$/),
    });
  }, 600_000);
});

describeWith('tmux', 'keys that were typed ahead', () => {
  it('dismiss neither the verdict nor the end screen', async () => {
    const t = openTmux();
    t.run(`${GAME} duel --seed oak --hero Ada:99:0 --hero Bo:0:0 --opponent naive --no-animation`);
    await t.waitFor('Round 1');
    await sleep(PAUSE_MS);
    t.type('\r'.repeat(40));
    await t.waitFor('V I C T O R Y');
    await sleep(PAUSE_MS);
    // A second burst of Enter so soon would be the first one, still held.
    t.type(` ${'\r'.repeat(40)}`);
    await t.waitFor(END);
    await t.press('Down');
    await t.waitFor(/▶ g Same seed/);
    expect(runs(t)).toHaveLength(1);
  });
});

describeWith('tmux', 'names', () => {
  it.each(['李小龍'.repeat(4), 'Zoe\u0301 Ω', '{red-fg}"x"{/}', 'Ada 🐉', 'عمر'])(
    'shows %s as typed, inside whole borders',
    async (name) => {
      const t = openTmux();
      t.run(`${GAME} duel --hero ${quote(`${name}:9:7`)} --opponent naive --no-animation`);
      const shown = await t.waitFor(/Round 1[^]*Esc/);
      expect(shown).toContain(name);
      const framed = shown.split('\n').filter((line) => /^[│║┌╔└╚]/.test(line));
      expect(new Set(framed.map((line) => stringWidth(line)))).toEqual(new Set([80]));
    },
  );
});
