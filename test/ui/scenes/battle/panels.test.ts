import { expect, test } from 'vitest';
import { ActionList } from '../../../../src/ui/scenes/battle/action-list';
import { joined, plainText } from '../../../../src/ui/widgets';
import { CLASSIC_RULES } from '../../../support/rules';
import { openScreen } from '../../../support/screen';
import { descentFrame, show } from './support';

test('Tab opens each panel in turn, and Esc comes back', async () => {
  const screen = show(descentFrame());
  expect(await screen.press('tab')).toMatch(/╔═ Party[^]*Strength 8/);
  expect(await screen.press('right')).toMatch(/Spell book[^]*Firebolt/);
  expect(await screen.press('tab')).toContain(CLASSIC_RULES.monster('jackal').flavour);
  expect(await screen.press('right')).toContain(CLASSIC_RULES.monster('tusker').flavour);
  expect(await screen.press('tab')).toContain('╔═ Log');
  expect(await screen.press('escape')).toContain("╔═ Ada's move");
});

test('shortcuts work from any panel, but Enter only returns to the actions', async () => {
  const screen = show(descentFrame());
  await screen.press('tab', 'enter');
  expect(screen.taken).toEqual([]);
  await screen.press('tab', 'a');
  expect(screen.taken).toEqual([{ type: 'hero-attack', target: 'm1' }]);
});

test('the arrows reach every action, even those that share a row', async () => {
  const screen = show(descentFrame({ phase: 'wizard' }));
  await screen.press('end', 'up', 'enter');
  expect(screen.taken).toEqual([{ type: 'skip' }]);
});

test('a full list gives up a cost and its columns for a result, and keeps the cursor clear', () => {
  const order = (label: string, clauses: string[] = [], health = 0) => ({
    ...{ name: label, label, cost: { stamina: health, health }, choose: () => undefined },
    detail: joined(clauses, ', '),
  });
  const orders = [
    order('Reckless Blow+', ['12-51 kills 100%'], 3),
    order('Gash', ['5-23 kills 50%', '+3 bleed']),
    order('Pass'),
    order('Items'),
  ];
  const list = new ActionList(
    { screen: openScreen().ui.screen },
    () => orders,
    () => undefined,
  );
  list.selected = 3;
  expect(list.layout(42, 3).map(({ text }) => plainText(text).trim())).toEqual([
    expect.stringMatching(/^Reckless Blow\+ +12-51 kills 100%$/),
    expect.stringMatching(/^Gash +5-23 kills 50%, \+3 bleed$/),
    'Pass ▶   Items',
  ]);
});

test('a rebound key is shown and obeyed', async () => {
  const screen = show(descentFrame(), { keys: { attack: ['z'] } });
  expect(await screen.press('a')).toContain('z Attack');
  expect(screen.taken).toEqual([]);
  await screen.press('z');
  expect(screen.taken).toHaveLength(1);
});

test('the mouse picks a target, an action and a panel', async () => {
  const screen = show(descentFrame());
  await screen.clickOn('Tusker');
  await screen.clickOn('Defend');
  expect(screen.taken).toEqual([{ type: 'hero-defend', target: 'm2' }]);
  expect(await screen.clickOn('Party')).toContain('╔═ Party');
});

test('the log scrolls back by wheel and by key', async () => {
  const screen = show(descentFrame());
  for (let line = 1; line <= 30; line++) screen.stage.say(`Line ${line}.`);
  expect(await screen.text()).not.toContain('Line 27.');
  expect(await screen.wheel(10, 20, 'up')).toContain('Line 27.');
  expect(await screen.press('shift-tab', 'home')).toContain('Line 1.');
});
