import { expect, it } from 'vitest';
import { newRun, openPlain, wanderer } from './talk';

const descent = newRun({ mode: 'descent', seed: 'oak', name: 'Ada' });
const MUSTER = ['spellblade', 'fire', 'radiant', '1'];

it('asks for a class and wizards by name, with their rules, and shows the build', async () => {
  const { replies, all } = await openPlain({ rules: 'standard' }).talk(descent, [
    ...MUSTER,
    'build',
  ]);
  expect(replies[0]).toMatch(/^ {2}3\. Spellblade\. .* Starts with /m);
  expect(replies[2]).toMatch(/Radiant\. .* Makes Flare with Fire: /);
  expect(replies[3]).toMatch(/1\. Strength \d+, agility \d+, health \d+/);
  expect(replies[5]).toMatch(/Spellblade[^]*Moonbeam/);
  expect(all).not.toMatch(/\.\?/);
});

it('answers why in a battle, and words a draft in full', async () => {
  const pupil = wanderer('pupil', /Explore|Attack|Fight/);
  const script = [...MUSTER];
  let asked = false;
  const { all, last } = await openPlain({ rules: 'standard' }).talk(descent, (said) => {
    if (said.includes('Learn one technique')) return undefined;
    if (asked || !said.includes("Ada's move")) return script.shift() ?? pupil(said);
    asked = true;
    return 'why attack';
  });
  expect(all).toMatch(/^Attack:\n[^]*strength/m);
  expect(last).toMatch(
    /Ada knows .*, and has room[^]*1\. .*stamina.*\. \w[^]*4\. Pass: take \d+ gold/,
  );
});

it('searches the compendium at the title and in a game', async () => {
  const plain = openPlain({ rules: 'standard' });
  expect((await plain.talk({ at: 'title' }, ['compendium riposte'])).last).toContain('Riposte');
  expect((await plain.talk(descent, ['compendium riposte'])).last).toContain('Riposte');
});

it('offers the classic Descent to a person, and keeps its scores apart', async () => {
  const plain = openPlain({ rules: 'standard' });
  await plain.talk({ at: 'title' }, ['classic', 'Bo', '1', 'abandon', 'yes']);
  const before = await plain.talk({ at: 'title' }, ['history']);
  await plain.talk(descent, [...MUSTER, 'abandon', 'yes']);
  const { last } = await plain.talk({ at: 'title' }, ['history']);
  expect(before.last).toMatch(/^Descent: 0 wins in 1 run/);
  expect(last).toMatch(
    /^Descent: 0 wins in 1 run.*\n.*Ada the Spellblade.*\nClassic Descent: .*\n.*Bo/,
  );
});

it('keeps the numbers of the title for answers that come down a pipe', async () => {
  const { last } = await openPlain().talk({ at: 'title' }, []);
  expect(last).toMatch(/8\. Settings\n {2}9\. How to play\n {2}10\. Quit\n/);
});
