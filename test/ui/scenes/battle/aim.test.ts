import { expect, test } from 'vitest';
import { HERO, descentFrame, monster, show, strikes, wizard } from './support';

const three = ['jackal', 'tusker', 'cave-bear'].map((kind, index) =>
  monster(`m${index + 1}`, kind),
);
const later = (changes) => ({ ...descentFrame(changes), step: 6 });

test('one key picks each monster, and its card shows the key', async () => {
  const screen = show(descentFrame({ monsters: three }));
  expect(await screen.text()).toMatch(/▶ Jackal +6 Tusker +7 Cave Bear/);
  expect(await screen.press('7')).toMatch(/5 Jackal +6 Tusker +▶ Cave Bear/);
  await screen.press('a');
  expect(screen.taken).toEqual([{ type: 'hero-attack', target: 'm3' }]);
});

test('a monster keeps its key when another dies, and a newcomer takes the free one', async () => {
  const screen = show(descentFrame({ monsters: three }));
  await screen.press('6');
  screen.stage.advance(later({ monsters: [...three.slice(1), monster('m4', 'spiderling')] }));
  expect(await screen.text()).toMatch(/▶ Tusker +7 Cave Bear +5 Spiderling/);
});

test("the aim stays still from the hero's turn to the wizard's, though another is easier to kill", async () => {
  const screen = show(descentFrame({ monsters: three }));
  await screen.press('d');
  const monsters = three.with(2, monster('m3', 'cave-bear', { hp: 1 }));
  screen.stage.advance(later({ phase: 'wizard', monsters }));
  await screen.press('2');
  expect(screen.taken.at(-1)).toMatchObject({ type: 'cast', target: 'm1' });
});

test('an attack goes to the bodyguard by name, and leaves the aim on the one behind it', async () => {
  const monsters = [monster('m1', 'shieldbearer'), monster('m2', 'jackal')];
  const frame = descentFrame({ monsters });
  frame.actions = frame.actions.filter((it) => it.type !== 'hero-attack' || it.target === 'm1');
  const screen = show(frame);
  expect(await screen.press('6')).toMatch(/▶ Jackal[^]*at Shieldbearer instead/);
  await screen.press('a');
  screen.stage.advance(later({ phase: 'wizard', monsters }));
  await screen.press('1');
  expect(screen.taken).toMatchObject([{ target: 'm1' }, { type: 'cast', target: 'm2' }]);
});

test('the swap list opens on the wizard who lives, however strong the one who would fall', async () => {
  const wizards = [
    wizard('fire'),
    wizard('ice', { level: 5, hp: 8, maxHp: 8 }),
    wizard('radiant', { level: 1 }),
  ];
  const monsters = [monster('m1', 'cave-bear', { hp: 90, intent: strikes('fire', 9) })];
  const shown = await show(descentFrame({ phase: 'wizard', wizards, monsters })).press('s');
  expect(shown).toMatch(/ {2}1 Ice 8\/8 +falls 100%[^]*▶ 2 Radiant 18\/18 +takes 9/);
});

test('a turn opens on the one choice that is safe', async () => {
  const monsters = [monster('m1', 'cave-bear', { hp: 90, intent: strikes('hero', 10) })];
  const hero = { ...HERO, hp: 10 };
  expect(await show(descentFrame({ hero, monsters })).text()).toContain('▶ d Defend');

  const wizards = [wizard('fire', { hp: 4 }), wizard('ice')];
  const doomed = [monster('m1', 'cave-bear', { hp: 90, intent: strikes('fire', 9) })];
  const frame = descentFrame({ phase: 'wizard', wizards, monsters: doomed });
  expect(await show(frame).text()).toContain('▶ s Swap');
});

test('the aim goes to the monster whose death is safe, and the cursor not to Items', async () => {
  const monsters = [
    monster('m1', 'cave-bear', { hp: 90, intent: strikes('hero', 1) }),
    monster('m2', 'jackal', { hp: 1, intent: strikes('hero', 45) }),
  ];
  const screen = show(descentFrame({ monsters: monsters.slice(0, 1) }));
  screen.stage.advance(later({ monsters }));
  expect(await screen.text()).toMatch(/▶ Jackal[^]*▶ a Attack/);
});

test('an aim that the player took stays for the rest of that round', async () => {
  const monsters = [
    monster('m1', 'cave-bear', { hp: 90, intent: strikes('hero', 1) }),
    monster('m2', 'jackal', { hp: 1, intent: strikes('hero', 45) }),
  ];
  const screen = show(descentFrame({ monsters, round: 2 }));
  expect(await screen.press('left')).toContain('▶ Cave Bear');
  screen.stage.advance(later({ monsters, round: 2 }));
  expect(await screen.text()).toContain('▶ Cave Bear');
  screen.stage.advance(later({ monsters, round: 3 }));
  expect(await screen.text()).toContain('▶ Jackal');
});

function behindBodyguard(name = HERO.name) {
  const monsters = [monster('m1', 'shieldbearer'), monster('m2', 'jackal')];
  const frame = descentFrame({ monsters, hero: { ...HERO, name } });
  frame.actions = frame.actions.filter((it) => it.type !== 'hero-attack' || it.target === 'm1');
  return show(frame);
}

const titleOn = (shown: string) => /╔.*╗/.exec(shown)[0];

test('the title tells of a bodyguard whichever order has the cursor', async () => {
  const screen = behindBodyguard();
  await screen.press('6');
  for (let row = 0; row < 3; row++)
    expect(titleOn(await screen.press('down'))).toContain('at Jackal, guarded');
  expect(titleOn(await screen.press('5'))).toMatch(/Shieldbearer ═╗/);
});

test.each([
  ['Adalia', 'Shieldbearer instead'],
  ['Adalberta Longname', 'guarded'],
])('the title keeps its warning beside the name %s', async (name, warning) => {
  expect(titleOn(await behindBodyguard(name).press('6'))).toContain(warning);
});
