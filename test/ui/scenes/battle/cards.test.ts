import { expect, test } from 'vitest';
import { shownFrame } from '../../../../src/game/shown';
import { packedInto } from '../../../../src/ui/scenes/battle/clauses';
import { factRows } from '../../../../src/ui/scenes/battle/monster-card';
import { rosterRows } from '../../../../src/ui/scenes/battle/roster';
import { modifierTags, quirkTags } from '../../../../src/ui/text/quirks';
import { plainText } from '../../../../src/ui/widgets';
import { POST, worldWith } from '../../../support/content';
import { arena } from '../../../support/descent';
import { STANDARD_RULES } from '../../../support/rules';
import { crowded, descentFrame, monster, play, show } from './support';

const WORLD = { heroClass: 'knight', ruleset: worldWith() };
const BURDENS = { might: 12, brittle: 2, poison: 11, ward: 14, weak: 2 };

test.each(STANDARD_RULES.traits)(
  'a crowded card at 80x24 shows that an elite is %s',
  async (trait) => {
    const table = arena([POST, POST, POST, POST], WORLD);
    table
      .set('m1', 'Statuses', { ...BURDENS, [trait]: 1 })
      .set('m1', 'Mark', { element: 'necrotic' });
    const card = (await play(table.game).lines()).slice(2, 8).map((line) => line.slice(0, 21));
    expect(card.join()).toContain('▼');
    expect(card.join()).toContain(STANDARD_RULES.status(trait).name);
  },
);

test('what every monster bears alike moves to the border, but only from cramped cards', async () => {
  const monsters = [4, 4, 7].map((ward, index) =>
    monster(`m${index + 1}`, 'jackal', { statuses: { might: 3, ward } }),
  );
  const screen = show(descentFrame({ monsters }));
  const [, border, ...rest] = (await screen.lines()).slice(0, 8);
  expect(border).toContain('all have might 3 ');
  expect(rest.join()).toMatch(/ward 4.*ward 4.*ward 7/);
  expect(rest.join()).not.toContain('might 3');
  expect((await screen.resize(160, 48)).match(/might 3/g)).toHaveLength(3);
});

test("the smallest card puts every monster's first quirk before its statuses", () => {
  const { view } = shownFrame(arena([POST], WORLD).game);
  for (const kind of Object.keys(STANDARD_RULES.monsters)) {
    const burdened = monster('m1', 'jackal', { kind, statuses: BURDENS, mark: 'necrotic' });
    const counted = modifierTags(STANDARD_RULES, burdened, 1);
    const quirk = quirkTags(STANDARD_RULES, burdened, 1).find((tag) => !counted.includes(tag));
    if (!quirk) continue;
    const card = {
      view,
      monster: burdened,
      shared: {},
      targeted: false,
      cue: { draining: 0 },
      key: '',
      outcome: [],
    };
    const words = factRows(card, 19, 6).map(plainText).join(' ').replace(/ ?▼$/, '');
    expect.soft(words, kind).toContain(quirk);
  }
});

test('the sign that there is more comes after the last whole clause', () => {
  const clauses = ['summons loose leaves if attacked', 'ward 10', 'might 12', 'poison 11'];
  for (let width = 16; width <= 28; width++) {
    const words = packedInto(clauses, width, 2).map(plainText).join(' ');
    expect(words).toMatch(/^[^▼]*(attacked|\d\d) ?▼$/);
  }
});

test('a card parts its traits from its statuses', () => {
  const { view } = shownFrame(arena([POST], WORLD).game);
  const burdened = monster('m1', 'jackal', { statuses: { barbed: 1, ward: 10, might: 2 } });
  const card = { view, monster: burdened, shared: {}, cue: { draining: 0 }, key: '', outcome: [] };
  for (const height of [4, Infinity])
    expect(factRows(card, 30, height).map(plainText).join()).toContain('barbed · ward 10, might 2');
});

test("a wizard's statuses never replace its slots", async () => {
  expect(await show(crowded()).text()).toMatch(/Necrotic .*16\/46 ●●● ◆◆.*\n.*snared 2, doom 3/);
  const roster = {
    view: crowded().view,
    actor: undefined,
    playback: { cue: () => ({ draining: 0 }) },
  };
  expect(rosterRows(roster, 34, 'tight').map(({ text }) => plainText(text))).toContain(
    '• Necrotic 16/46 ●●● ◆◆ snared 2 ▼',
  );
});

test.each(['grass', 'stone'] as const)("a card's text never touches %s ground", async (ground) => {
  const statuses = { might: 4, brittle: 2, poison: 11, ward: 14, weak: 2 };
  const monsters = ['m1', 'm2'].map((id) => monster(id, 'splitting-slime', { statuses }));
  const row = (await show(descentFrame({ monsters, ground })).lines())[7];
  expect(row).toMatch(/[_"'.,] [a-z]/);
  expect(row).not.toMatch(/[_"'.,][a-z]|[a-z\d▼][_"'.]/);
  expect(row).toMatch(/ │$/);
});
