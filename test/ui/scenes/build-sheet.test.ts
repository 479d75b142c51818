import { expect, it } from 'vitest';
import { makeBot } from '../../../src/bots/registry';
import { startGame } from '../../../src/game/game';
import { shownFrame, type Shown } from '../../../src/game/shown';
import type { PartyView } from '../../../src/game/views';
import { buildScene } from '../../../src/ui/scenes/build-sheet';
import { buildLines } from '../../../src/ui/text/build';
import { summarize } from '../../../src/ui/text/summary';
import { plainText } from '../../../src/ui/widgets/text';
import { CLASSIC_RULES, STANDARD_RULES } from '../../support/rules';
import { setupOf } from '../../support/runs';
import { openScreen } from '../../support/screen';
import { GARBLED } from '../text/games';

function firstParty(variant: 'descent' | 'standard'): Shown<PartyView> {
  const game = startGame(setupOf(variant), variant === 'standard' ? STANDARD_RULES : CLASSIC_RULES);
  const bot = makeBot('descent', 'naive', { seed: 'oak' });
  while (game.frame().view.scene !== 'map') game.submit(bot(game));
  return shownFrame(game).view as Shown<PartyView>;
}

const [counting, { name, triggers }] = Object.entries(STANDARD_RULES.relics).find(([, it]) =>
  it.triggers?.some(({ every }) => every),
);
const relics = [counting, ...Object.keys(CLASSIC_RULES.relics).slice(0, 11)];
const party = { ...firstParty('standard'), relics, counters: { [counting]: 2 } };

const textOf = (view: Shown<PartyView>) => buildLines(view).map(plainText).join('\n');
const wordsOf = (text: string) => new Set(text.match(/[\w%+]+/g));

async function open(size = {}) {
  const screen = openScreen(size);
  const scene = buildScene(screen.ui, party);
  screen.ui.push(scene);
  return { ...screen, scene, first: await screen.text() };
}

it('tells the class, the techniques, the spells, the counters and the next level', () => {
  const text = textOf(party);
  const { ruleset, hero, wizards } = party;
  expect(text).toContain(`${ruleset.heroClass(hero.class).name}: `);
  for (const key of hero.techniques) expect(text).toContain(`${ruleset.move(key).name} (`);
  for (const key of wizards.flatMap(({ spells }) => spells))
    expect(text).toContain(`${ruleset.spell(key).name} (`);
  expect(text).toMatch(new RegExp(`${name} \\(\\w+, at 2 of ${triggers[0].every}\\)`));
  expect(text).toMatch(/Next level to give out: 0 of \d+ experience/);
  expect(text.replace(/\n */g, '|')).not.toMatch(GARBLED);
});

it('is in the summary that a run leaves to share', () => {
  const game = startGame(setupOf('standard'), STANDARD_RULES);
  const bot = makeBot('descent', 'naive', { seed: 'oak' });
  while (game.frame().view.scene !== 'map') game.submit(bot(game));
  game.submit({ type: 'abandon' });
  const { ruleset, hero } = party;
  const event = { type: 'drafted', unit: 'fire', ability: 'fireball', improved: true };
  const text = summarize({
    entry: {
      mode: 'descent',
      seed: 'oak',
      setup: setupOf('standard'),
      steps: 5,
      played: '2026-01-01',
    },
    score: { total: 0, parts: [] },
    milestones: [{ step: 1, stage: 1, event }],
    lastFrames: [shownFrame(game)],
  } as never);
  expect(text).toContain(`level 1 ${ruleset.heroClass(hero.class).name.toLowerCase()}, health`);
  expect(text).toContain(`; ${ruleset.move(hero.techniques[0]).name}\n`);
  expect(text).toMatch(/HP \d+\/\d+; \w/);
  expect(text).toMatch(/^BattleCode: Descent, standard rules/);
  expect(text).toContain('Fire learned Fireball+');
});

it('has no word of builds for a classic party', () => {
  const text = textOf(firstParty('descent'));
  expect(text).toMatch(/Firebolt \(at will\): Deals 1-6 damage/);
  expect(text).not.toMatch(/technique|give out/i);
});

it('scrolls through every word at 80x24, and closes with Esc', async () => {
  const screen = await open();
  let seen = screen.first;
  for (let page = seen; page.includes('▼'); seen += page) page = await screen.press('pagedown');
  expect([...wordsOf(textOf(party))].filter((word) => !wordsOf(seen).has(word))).toEqual([]);
  expect(seen).not.toContain('…');
  await screen.press('escape');
  expect(screen.scene.destroyed).toBe(true);
});

it('shows it all at once, in columns, at 160x50', async () => {
  const { first } = await open({ columns: 160, rows: 50 });
  expect([...wordsOf(textOf(party))].filter((word) => !wordsOf(first).has(word))).toEqual([]);
  expect(first).not.toMatch(/[…▼]/);
});
