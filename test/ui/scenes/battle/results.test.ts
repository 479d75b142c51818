import { expect, test } from 'vitest';
import { explanationLines } from '../../../../src/ui/text/explanation';
import { quirkTags } from '../../../../src/ui/text/quirks';
import { techniqueAbout } from '../../../../src/ui/text/rules';
import { plainText } from '../../../../src/ui/widgets';
import { STANDARD_RULES } from '../../../support/rules';
import { crowded, descentFrame, monster, show, strikes } from './support';

test('a swap shows the total and the kills of its reactions, and each card its own part', async () => {
  const monsters = [
    monster('m1', 'cave-bear', { mark: 'fire', hp: 1 }),
    monster('m2', 'cave-bear', { mark: 'fire', hp: 90, maxHp: 90 }),
  ];
  const shown = await show(descentFrame({ phase: 'wizard', monsters })).press('s');
  const [, first, second] = /─ (\d+) kills 100% ─+ (\d+) damage/.exec(shown);
  expect(shown).toMatch(new RegExp(`Ice 18/18 +${Number(first) + Number(second)} in all, 1 dies`));
});

test('an attack shows the chance that it staggers', async () => {
  const monsters = [monster('m1', 'tusker', { hp: 30, maxHp: 30 })];
  // Strength 8 + d20 - armour 4 comes to the 15 that it takes on 10 of the 20 faces.
  expect(await show(descentFrame({ monsters })).text()).toContain(
    '5-24 damage, stops its move 50%',
  );
});

test('a wind-up that takes two rounds still has its number', async () => {
  const intent = { ...strikes('hero', 0), kind: 'wind-up' as const, blows: [] };
  const shown = await show(
    descentFrame({ monsters: [monster('m1', 'juggernaut', { intent })] }),
  ).text();
  expect(shown).toMatch(/winds up for 13-22, due in 2 rounds/);
});

test('a choice is explained with its sum', async () => {
  const screen = show(descentFrame());
  const shown = await screen.press('e');
  expect(shown).toContain('Attack: d20 + 8 strength = 9-28');
  expect(shown).toContain('Damage to Jackal: 9-28 attack - 4 armour = 5-24');
  expect(await screen.press('escape')).toContain("╔═ Ada's move");
  expect(screen.taken).toEqual([]);
});

test('the monster that was just aimed at is explained with the sum of its blow and its statuses', async () => {
  const monsters = [monster('m1', 'jackal'), monster('m2', 'tusker', { statuses: { might: 2 } })];
  const shown = await show(descentFrame({ monsters })).press('6', 'e');
  expect(shown).toMatch(/Blow to Ada: 7 intended \+ 2 might = 9[^]*might 2: /i);
});

test('a list of wizards can be explained too', async () => {
  expect(await show(descentFrame({ phase: 'wizard' })).press('s', 'e')).toMatch(
    /Explain[^]*Can cast Cone of Cold/,
  );
});

test('in plain text, a name or any word on the screen can be asked about', () => {
  const why = (query: string) => explanationLines(descentFrame(), query).map(plainText).join('\n');
  expect(why('attack')).toContain('9-28 attack - 4 armour = 5-24');
  expect(why('unchecked')).toContain('what it fears or resists is not known');
  expect(why('xyzzy')).toMatch(/^Nothing here has that word.*Jackal, Tusker/);
});

test('the statuses on a card are explained on aiming at it, and all together under one topic', async () => {
  const effects = [{ do: 'status', to: 'target', status: 'snared', amount: 2 } as const];
  const intent = { ...strikes('hero', 7), effects };
  const monsters = [
    monster('m1', 'jackal'),
    monster('m2', 'tusker', { intent, statuses: { brittle: 2 } }),
  ];
  const frame = descentFrame({ monsters });
  const meanings = /Snared: cannot swap out[^]*Brittle 2: takes 50%/;
  expect(await show(frame).press('6')).toMatch(meanings);
  expect(await show(frame).press('e', 'up')).toMatch(meanings);
  expect(explanationLines(frame, 'statuses').map(plainText).join('\n')).toMatch(meanings);
});

test('a kill is certain only once the resistance is known', async () => {
  const shown = (known = {}) =>
    show(
      descentFrame({ phase: 'wizard', monsters: [monster('m1', 'jackal', { hp: 1, ...known })] }),
    ).text();
  expect(await shown()).toMatch(/Firebolt +[\d-]+ should kill/);
  expect(await shown()).not.toContain('kills 100%');
  expect(await shown({ vulnerability: 'ice', resistance: 'none' })).toMatch(
    /Firebolt .*kills 100%/,
  );
});

test('an item that needs a target shows its effect before one is chosen', async () => {
  const shown = await show(descentFrame({ items: { 'acid-vial': 1, 'healing-draught': 1 } })).press(
    'i',
  );
  expect(shown).toMatch(/Acid Vial +strips 4 armour[^]*at Jackal, brittle/);
  expect(shown).toMatch(/Healing Draught +heals \d+/);
});

test('an elite with a long name keeps its star', async () => {
  expect(await show(crowded()).text()).toMatch(/Sentry ★/);
});

test('a card says which damage a monster shrugs off, and a technique what it outblocks', () => {
  const [kind] = Object.entries(STANDARD_RULES.monsters).find(([, { modifiers }]) =>
    modifiers?.some(({ stat }) => stat === 'damage-taken'),
  );
  const tags = quirkTags(STANDARD_RULES, monster('m1', 'jackal', { kind }), 1);
  expect(tags.join()).toMatch(/takes \d+% less from attacks and spells/);
  expect(techniqueAbout(STANDARD_RULES, 'hedge', 1)).toContain('Blocks 5 more than Defend.');
});
