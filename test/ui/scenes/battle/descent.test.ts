import { expect, test } from 'vitest';
import { startOf } from '../../../../src/content/schema/monsters';
import { quirkTags } from '../../../../src/ui/text/quirks';
import type { GameEvent } from '../../../../src/core/events';
import { celebrate } from '../../../../src/ui/scenes/battle/celebrate';
import { menuOf } from '../../../../src/ui/menus/menu';
import { shownFrame } from '../../../../src/game/shown';
import { plainText } from '../../../../src/ui/widgets';
import { arena, floor, HP, move } from '../../../support/descent';
import { STANDARD_RULES } from '../../../support/rules';
import { play, HERO, descentFrame, monster, show, strikes, wizard } from './support';

test('monsters show their intents, and the hero starts on Attack with its odds', async () => {
  const screen = show(descentFrame({ ground: 'water', reach: 1, rage: 25 }));
  const shown = await screen.text();
  expect(shown).toMatch(/water: ice.*corridor.*enraged \+25%/);
  expect(shown).toMatch(/12\/12 armour 4[^]*hits Ada for 7/);
  expect(shown).toMatch(/▶ a Attack \(6\) +5-24 kills 65%/);
  await screen.press('enter');
  expect(screen.taken).toEqual([{ type: 'hero-attack', target: 'm1' }]);
});

test('the risk follows the highlighted action', async () => {
  const monsters = [monster('m1', 'jackal', { hp: 99, intent: strikes('hero', 29) })];
  const screen = show(descentFrame({ monsters, hero: { ...HERO, hp: 10 }, items: {} }));
  expect(await screen.text()).toContain('Ada takes 29, falls 100%');
  // Agility 9 + d20 leaves 0 to 19, and half of those rolls leave 10 or more.
  expect(await screen.press('down')).toContain('Ada takes 0-19, falls 50%');
  expect(await screen.resize(100, 24)).toContain('Ada takes 0-19, falls 50%, not 100%');
});

test('the risk allows for a kill: by its chance', async () => {
  const facing = (hp: number) =>
    descentFrame({
      hero: { ...HERO, hp: 10 },
      monsters: [monster('m1', 'cave-bear', { hp }), monster('m2', 'tusker', { hp: 20 })],
    });
  expect(await show(facing(1)).text()).toContain('Ada takes 7, and survives');
  expect(await show(facing(12)).press('home')).toContain('Ada takes 7-14, falls 35%');
});

test.each([
  [null, 'should live'],
  ['none', 'survives'],
])(
  'a kill by a spell against the resistance %s says that the wizard %s',
  async (resistance, words) => {
    const known = { vulnerability: 'none', resistance };
    const monsters = [
      monster('m1', 'jackal', { ...known, hp: 1, intent: strikes('fire', 9) }),
      monster('m2', 'tusker', known),
    ];
    const frame = descentFrame({ phase: 'wizard', wizards: [wizard('fire', { hp: 4 })], monsters });
    expect(await show(frame).text()).toContain(`Fire takes 0, and ${words}`);
  },
);

test('a spell names the reaction that it would set off', async () => {
  const monsters = [monster('m1', 'jackal', { mark: 'ice' })];
  expect(await show(descentFrame({ phase: 'wizard', monsters })).text()).toContain(
    'sets off Scald',
  );
});

test('the cursor starts on the cheapest sure kill', async () => {
  const at = (hp: number) =>
    descentFrame({ phase: 'wizard', monsters: [monster('m1', 'jackal', { hp })] });
  expect(await show(at(1)).text()).toContain('▶ 1 Firebolt');
  expect(await show(at(8)).text()).toContain('▶ 2 Hellish Rebuke');
});

test('a move that cannot be paid for says that it becomes a rest', async () => {
  const shown = await show(descentFrame({ hero: { ...HERO, stamina: 5 } })).text();
  expect(shown).toMatch(/Attack \(6\) +becomes a rest/);
  expect(shown).not.toMatch(/Defend.*becomes a rest/);
});

test('deploying takes one key', async () => {
  const wizards = [wizard('fire', { deployed: false }), wizard('ice')];
  const screen = show(descentFrame({ phase: 'deploy', wizards }));
  await screen.press('2');
  expect(screen.taken).toEqual([{ type: 'deploy', wizard: 'ice' }]);
});

test('a swap names the reaction that it sets off, and Esc backs out', async () => {
  const monsters = [monster('m1', 'jackal', { mark: 'fire' })];
  const screen = show(descentFrame({ phase: 'wizard', monsters }));
  expect(await screen.press('s')).toMatch(/burning[^]*Ice 18\/18 .*\d+ damage[^]*Scald/);
  expect(await screen.press('escape')).toContain('▶ s Swap');
  await screen.press('enter', 'enter');
  expect(screen.taken).toEqual([{ type: 'swap', wizard: 'ice' }]);
});

test("an item's target is picked by key, or by a click on the monster", async () => {
  const frame = descentFrame({ items: { 'acid-vial': 1 } });
  const [keys, mouse] = [show(frame), show(frame)];
  await keys.press('i', '1', '2');
  await mouse.press('i', 'enter');
  await mouse.clickOn('Tusker');
  const thrown = [{ type: 'use', item: 'acid-vial', target: 'm2' }];
  expect([keys.taken, mouse.taken]).toEqual([thrown, thrown]);
});

test('fleeing shows its price, and asks first', async () => {
  const screen = show(descentFrame({ phase: 'wizard' }));
  // The key that started the battle, pressed once too often.
  expect(await screen.press('f')).not.toContain('Flee?');
  expect(await screen.press('R')).toContain('29 gold');
  expect(screen.taken).toEqual([]);
  await screen.press('y');
  expect(screen.taken).toEqual([{ type: 'flee' }]);
});

test('an empty purse is no part of the price of fleeing', async () => {
  const screen = show(descentFrame({ fleeCost: 0 }));
  expect(await screen.text()).toMatch(/Flee +costs \d+ stamina/);
  expect(await screen.press('R')).toMatch(/lose \d+ stamina/);
});

test('a winded hero is shown so, and so is the smaller block', async () => {
  const shown = await show(descentFrame({ hero: { ...HERO, statuses: { winded: 1 } } })).text();
  expect(shown).toMatch(/Ada level 3, winded +│/);
  expect(shown).toMatch(/Defend \(4\) +blocks \d-\d+/);
});

test('a card with no room for a quirk in full still names it', async () => {
  const monsters = ['puffball', 'shieldbearer', 'tusker'].map((kind, index) =>
    monster(`m${index + 1}`, kind),
  );
  const shown = await show(descentFrame({ monsters })).text();
  for (const tag of ['inflicts 2 poison as it', 'bodyguard', '6 damage stops its move'])
    expect(shown).toContain(tag);
});

test('a wind-up says how big the blow will be, and the sheet marks it as next', async () => {
  const intent = { ...strikes('hero', 0), kind: 'wind-up' as const, blows: [] };
  const screen = show(descentFrame({ monsters: [monster('m1', 'tusker', { intent })] }));
  const [, blow] = /winds up for (\d+-\d+)/.exec(await screen.text()) ?? [];
  expect(await screen.press('tab', 'tab')).toMatch(new RegExp(`2\\. .*${blow} .*◀ next`));
});

test('the cursor starts on a monster that can be killed', async () => {
  const monsters = [
    monster('m1', 'jackal', { hp: 3, statuses: { undying: 1 } }),
    monster('m2', 'tusker'),
  ];
  expect(await show(descentFrame({ monsters })).text()).toContain('at Tusker');
});

test.each([22, 21])(
  'every panel keeps its border in the %i rows that advice leaves',
  async (height) => {
    const screen = show(descentFrame());
    screen.stage.position.height = height;
    await screen.press('down');
    expect((await screen.lines())[height - 1]).toMatch(/^└─+┘$/);
  },
);

const WON: GameEvent[] = [
  { type: 'damage', source: 'hero', target: 'm1', amount: 15, hp: 0, cause: 'attack' },
  { type: 'slain', unit: 'm1', by: 'hero' },
  { type: 'battle-ended', result: 'won' },
  { type: 'gold', amount: 14 },
];

function after(events: GameEvent[]) {
  const frame = descentFrame({}, events);
  return { ...frame, step: 6, view: { ...frame.view, scene: 'camp' as const } };
}

test('the last blow and the spoils stay until a key, though the frame has moved on', async () => {
  const screen = show(descentFrame({ monsters: [monster('m1', 'jackal')] }));
  screen.stage.advance(after(WON));
  expect(await screen.text()).toMatch(/-15 +slain[^]*V I C T O R Y[^]*14 gold/);
  await screen.press('a');
  expect(screen.stage.frame.view.scene).toBe('camp');
  expect(screen.taken).toEqual([]);
});

test('beside the victory card, the party is as the battle left it, and the log shows', async () => {
  const screen = show(descentFrame({ hero: { ...HERO, statuses: { poison: 2 } } }));
  expect(await screen.press('right')).toMatch(/poison/i);
  const next = after(WON);
  screen.stage.advance({ ...next, view: { ...next.view, gold: 104, hero: { ...HERO, level: 4 } } });
  const shown = await screen.text();
  expect(shown).toMatch(/104 gold[^]*Ada level 4[^]*─ Log ─/);
  expect(shown).not.toMatch(/poison/i);
});

test('the whole party levelling up is one card, and it fits', async () => {
  const units = ['hero', 'fire', 'ice', 'necrotic', 'radiant'];
  const levels = units.map((unit): GameEvent => {
    return { type: 'level-up', unit, level: 4, maxHp: 34, spell: unit === 'hero' ? null : 3 };
  });
  const screen = show(descentFrame());
  screen.stage.advance(after([...WON, ...levels]));
  const shown = await screen.text();
  expect(shown.match(/▲/g)).toHaveLength(5);
  expect(shown.match(/skill\./g)).toHaveLength(4);
});

test('a run that is won shows those who are still standing', async () => {
  const wizards = [wizard('fire'), wizard('ice', { hp: 0 })];
  const screen = show(descentFrame({ wizards }));
  const ending = { outcome: 'won', cause: 'victory', by: null } as const;
  screen.stage.advance({ ...descentFrame({ wizards }, WON), step: 6, outcome: 'won', ending });
  expect(await screen.text()).toMatch(/V I C T O R Y[^]*Ada +Fire +║[^]*level 3 +level 2/);
});

test('a wizard who is freed is greeted, and an ordinary step is not', async () => {
  const screen = show(descentFrame());
  expect(celebrate(screen.ui, after([{ type: 'gold', amount: 3 }]))).toBe(false);
  expect(celebrate(screen.ui, after([{ type: 'joined', wizard: 'ice', level: 2 }]))).toBe(true);
  expect(await screen.text()).toMatch(/Ice ★ joins[^]*Sleet Storm/);
  expect(await screen.press('enter')).not.toContain('joins');
});

const entryOf = (frame, name: string) => menuOf(frame).find((it) => it.name === name);

function lair() {
  const kind = Object.keys(STANDARD_RULES.monsters).find((id) =>
    STANDARD_RULES.monster(id).phases?.[0]?.effects.some((it) => it.status === 'unlisted'),
  );
  const party = { heroClass: 'knight', wizards: ['fire', 'radiant'] };
  return arena([kind], { ...party, rules: 'lair', ruleset: STANDARD_RULES });
}

test("a boss's new phase shows as a loss, and a hit on one that holds as wasted", async () => {
  const table = lair();
  const { kind, maxHp } = table.monster();
  table.setHp('m1', startOf(table.game.ruleset.monster(kind).phases[0], maxHp) + 1);
  const spare = table.hp('m1') - table.monster().holdsAt;
  table.set('m1', 'Wound', { by: 'hero', thisRound: spare - 1 });
  const screen = play(table.set('hero', 'Statuses', { ward: 5 }).game);
  expect(await screen.text()).toMatch(/Attack \(6\) +1 damage, new phase/);
  expect(await screen.text()).toContain('1 damage, new phase, party loses ward');
  expect(await screen.press('a')).toMatch(/Firebolt +wasted: it holds/);
  const log = screen.stage.log.map(({ text }) => plainText(text)).join(' ');
  expect(log).toContain('is no longer unlisted and is affronted');
});

test('a key straight after deploying is taken', async () => {
  const table = floor(['@P'], { heroClass: 'knight', wizards: ['fire', 'ice'] });
  table.play(move('e'));
  const screen = play(table.game);
  await screen.press('down');
  await screen.send('\ra');
  expect(screen.taken.map(({ type }) => type)).toEqual(['deploy', 'hero-attack']);
});

test('a move that blocks a holding boss leads with the block', () => {
  const party = { heroClass: 'knight', techniques: ['shield-bash'], ruleset: STANDARD_RULES };
  const { game } = arena(['goblin-baron'], party).set('m1', 'Wound', { by: 'hero', thisRound: HP });
  expect(plainText(entryOf(shownFrame(game), 'shield bash').detail)).toMatch(/^blocks .*wasted/);
});

test('a boss is not said to be stopped by more damage than it can take', () => {
  const table = arena(['goblin-baron'], { heroClass: 'knight', ruleset: STANDARD_RULES });
  const offersStop = () =>
    /damage stops its move/.test(quirkTags(table.game.ruleset, table.monster(), 3).join());
  expect(offersStop()).toBe(true);
  table.set('m1', 'Wound', { by: 'hero', thisRound: HP });
  expect(offersStop()).toBe(false);
});

test('against a boss, fleeing has no price and Flare does not stun', () => {
  const table = lair().toWizard();
  table.play({ type: 'cast', wizard: 'fire', spell: 2, target: 'm1' });
  const frame = shownFrame(table.toWizard().game);
  expect(entryOf(frame, 'flee').about).toBe('This battle is fought to the end.');
  expect(entryOf(frame, 'swap').choices[0].about).toMatch(/Flare.*leaves the target shaken/);
});

test('the special skill says when it would do nothing', () => {
  const monsters = [monster('m1', 'jackal', { vulnerability: 'fire' })];
  const frame = descentFrame({ phase: 'wizard', monsters });
  expect(entryOf(frame, 'special skill').about).toContain('fears fire already');
});

test('a row with no room for "unchecked" still doubts its chance to kill', async () => {
  const table = arena(['jackal'], { heroClass: 'knight' }).set('m1', 'Health', { current: 5 });
  expect(await play(table.toWizard().game).text()).toMatch(/Rebuke.* kills \d+%\?/);
});

test('the log gives a guard the size that its intent showed', async () => {
  const screen = show(descentFrame());
  const guard: GameEvent = {
    type: 'move',
    unit: 'm1',
    move: 'defend',
    value: 14,
    dice: [{ sides: 20, value: 10 }],
  };
  screen.stage.advance({ ...descentFrame({ phase: 'wizard' }, [guard]), step: 6 });
  expect(await screen.text()).toContain('guards for 10.');
});

test("a boss's card says where its next phase begins", () => {
  const table = lair();
  const { ruleset } = table.game;
  const { kind, maxHp } = table.monster();
  const line = startOf(ruleset.monster(kind).phases[0], maxHp);
  expect(quirkTags(ruleset, table.monster(), 1)).toContain(`new phase at ${line} HP`);
});

test('of the slain, whoever fell in this round is the last to lose their card', async () => {
  const monsters = [
    monster('m1', 'jackal', { hp: 0, hurt: 9 }),
    monster('m2', 'tusker', { hp: 0 }),
    monster('m3', 'skeleton'),
  ];
  const shown = await show(descentFrame({ monsters })).text();
  expect([shown.includes('Jackal'), shown.includes('Tusker')]).toEqual([true, false]);
});
