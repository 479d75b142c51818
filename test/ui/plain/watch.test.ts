import { describe, expect, it } from 'vitest';
import { newRun, openPlain, wanderer } from './talk';

const SETUP = {
  mode: 'descent',
  seed: 'watch',
  name: 'Ada',
  class: 'knight',
  wizards: ['fire', 'ice'],
};
const talk = (answers) =>
  openPlain({ rules: 'standard', hints: false }).talk(newRun(SETUP), answers);

describe('a watched floor in plain text', () => {
  it('says the alarm, each prize with its cost, and the route', async () => {
    const { replies } = await talk(['1', 'route']);
    expect(replies[1]).toMatch(/Alarm 0: wakes packs at \d+, sends hunters at \d+\./);
    expect(replies[1]).toMatch(/\d\. Altar\. \d+ steps.*: alarm \d+/);
    expect(replies[1]).toMatch(/You fight .*\n[^]*\d\. Stairs\. \d+ steps/);
    expect(replies[1]).not.toMatch(/explore|In sight/i);
    expect(replies[2]).toMatch(
      /Act 1, to floor \d+: The .*Its boss is the [^]*Hazard:[^]*Its moves/,
    );
  });

  it('can be played down the stairs by its numbers alone', async () => {
    const player = wanderer('watch', /^(Stairs|Attack)/, 300);
    const { all } = await talk((said) => (said.includes('Floor 2 of') ? undefined : player(said)));
    expect(all).toMatch(/Which way down\?\n {2}1\. The .*Boss: .*Hazard:/);
    expect(all).toContain('Floor 2 of');
  });
});
