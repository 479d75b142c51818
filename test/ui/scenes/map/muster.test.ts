import { expect, it } from 'vitest';
import { ELEMENTS } from '../../../../src/core/elements';
import type { ModeOptions } from '../../../../src/ui/launch';
import { classAbout, reactionRule, spellRule, techniqueAbout } from '../../../../src/ui/text/rules';
import { openApp } from '../../../support/app';
import { STANDARD_RULES as RULES } from '../../../support/rules';
import { wordsOnTheLeft } from './builds';

async function openMuster(options: Partial<ModeOptions> = {}, size = {}) {
  const start = {
    at: 'new-run',
    options: { mode: 'descent', name: 'Ada', seed: 'oak', ...options },
  };
  const s = await openApp({ rules: 'standard', start, ...size });
  await s.waitFor('seed oak');
  return s;
}

it("shows each class's flavour, rule and first technique whole at 80x24", async () => {
  const s = await openMuster();
  for (const [id, { flavour, technique }] of Object.entries(RULES.classes)) {
    const words = wordsOnTheLeft(await s.text());
    for (const part of [flavour, classAbout(RULES, id, 1), techniqueAbout(RULES, technique, 1)])
      expect(words).toContain(part);
    await s.press('right');
  }
});

it("shows each wizard's spells and mark, and then what the pair would make", async () => {
  const s = await openMuster({ class: 'knight' });
  for (const wizard of ELEMENTS) {
    const words = wordsOnTheLeft(await s.text());
    for (const key of RULES.firstSpells(wizard)) expect(words).toContain(spellRule(RULES, key, 1));
    expect(words.toLowerCase()).toContain(`${RULES.marks[wizard].name} is its mark`);
    await s.press('right');
  }
  expect(await s.press('enter', '1')).toContain('✓ Fire');
  for (const wizard of ELEMENTS.slice(1)) {
    const rule = reactionRule(RULES, RULES.reactionBetween('fire', wizard), 1);
    expect(wordsOnTheLeft(await s.text())).toContain(`with Fire: ${rule}`);
    await s.press('down');
  }
});

it('puts all the words on the cards of a large screen', async () => {
  const shown = await (await openMuster({}, { columns: 160, rows: 50 })).text();
  expect(shown.match(/Starts with/g)).toHaveLength(Object.keys(RULES.classes).length);
});

it('starts with the party that was chosen, and asks again for a new run', async () => {
  const s = await openMuster();
  expect(await s.press('left', 'enter', '4', '3')).toMatch(/Hero 1[^]*Health +[▇░]+ \d+/);
  const map = await s.press('enter');
  expect(map).toMatch(/Party: Berserker[^]*Necrotic[^]*Next level +░+ +0\/\d+/);
  expect(map).toContain('Radiant');
  await s.press('escape');
  await s.clickOn('Abandon the run');
  await s.press('y');
  await s.waitFor('Same seed');
  expect(await s.press('enter')).toContain("What is Ada's class?");
});

it('asks nothing that the command line has answered, in a new run either', async () => {
  const s = await openMuster({ class: 'gambler', wizards: ['ice', 'radiant'] });
  await s.press('enter', 'escape');
  await s.clickOn('Abandon the run');
  await s.press('y');
  await s.waitFor('Same seed');
  expect(await s.press('enter', 'enter')).toContain('Party: Gambler');
});

it('can be abandoned before there is a party', async () => {
  const s = await openMuster();
  await s.press('escape');
  await s.clickOn('Abandon the run');
  expect(await s.press('y')).toContain('You abandoned the Descent.');
  expect(await s.press('r', 'end')).toMatch(/step +1 of 1/);
});
