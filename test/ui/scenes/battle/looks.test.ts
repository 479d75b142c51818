import { expect, test } from 'vitest';
import type { Setup } from '../../../../src/core/modes';
import { startGame } from '../../../../src/game/game';
import { shownFrame } from '../../../../src/game/shown';
import type { Frame } from '../../../../src/game/types';
import { Stage } from '../../../../src/ui/scenes/play/stage';
import { DESCENT_KINDS } from '../../../support/content';
import { CLASSIC_RULES } from '../../../support/rules';
import { openScreen } from '../../../support/screen';
import {
  crowded,
  descentFrame,
  expectWholeBorders,
  LONG_NAME,
  monster,
  show,
  wizard,
} from './support';

test.each([
  [80, 24],
  [99, 31],
  [120, 40],
  [200, 60],
])('the most crowded battle is whole at %ix%i', async (columns, rows) => {
  const screen = show(crowded(), { columns, rows });
  const shown = await screen.text();
  for (const fact of ['104/120', 'withered']) {
    expect(shown.split(fact).length, `${fact}\n${shown}`).toBeGreaterThan(4);
  }
  expect(shown.match(/(all have )?might 4/g)).toEqual(
    columns < 100 ? ['all have might 4'] : Array(4).fill('might 4'),
  );
  // On the smallest screen a quirk takes the room of what the odds count anyway.
  expect(shown).toMatch(/summons slimelets[^]*dies/);
  expect(shown.match(/brittle 2/g).length).toBeGreaterThanOrEqual(columns > 80 ? 4 : 3);
  expect(shown.match(/bodyguard/g)).toHaveLength(2);
  expect(shown.match(/fears necrotic/g).length).toBeGreaterThanOrEqual(columns > 80 ? 4 : 2);
  expect(shown).toMatch(/Shieldbearer A.*Shieldbearer B.*Sentry ★.*Splitting Slime/);
  for (const fact of ['ward 12, poison 3', 'snared 2, doom 3', '20/100', 'Radiant', 'Flee']) {
    expect(shown).toContain(fact);
  }
  expect(shown.match(/falls 100%/g)).toHaveLength(2);
  for (const key of ['down', 'tab', 'tab', 'tab']) {
    await screen.press(key);
    expectWholeBorders(await screen.lines(), columns);
  }
});

test('the last stand shows the hero, all four wizards and the gravest risk', async () => {
  const wizards = crowded().view.wizards.map(({ id }) => wizard(id, { deployed: true }));
  const shown = await show(crowded({ rules: 'last-stand', wizards })).text();
  expect(shown).toMatch(
    /20\/100[^]*Fire .*18[^]*Ice .*18[^]*Necrotic .*18[^]*Radiant .*18[^]*falls 100%/,
  );
});

test('a name of 24 columns is shown whole', async () => {
  const { hero } = crowded().view;
  const shown = await show(descentFrame({ hero: { ...hero, statuses: {} } })).text();
  expect(shown).toContain(`▶ ${LONG_NAME} `);
});

test.each(['dark', 'light', 'colorblind', 'mono'] as const)(
  'in ASCII and the %s theme, the target and the cursor are marked by a sign',
  async (theme) => {
    const shown = await show(crowded(), { theme, depth: 16, ascii: true }).text();
    expect(shown).toMatch(/^[ -~\n]+$/);
    expect(shown).toMatch(/> Shieldbearer A[^]*> 3 Hallow/);
  },
);

test('every kind of monster can be shown and read about', async () => {
  const screen = show(descentFrame());
  for (const [kind, { name }] of Object.entries(DESCENT_KINDS)) {
    screen.stage.jump([descentFrame({ monsters: [monster('m1', kind)] })]);
    expect(await screen.press('tab', 'tab')).toContain(`┌─ ${name} ─`);
  }
});

const heroes = [LONG_NAME, 'Bo'].map((name) => ({ name, stats: null }));

test.each<Setup>([
  { mode: 'campaign', seed: 'oak' },
  { mode: 'descent', seed: 'oak', name: LONG_NAME },
  {
    mode: 'duel',
    seed: 'oak',
    format: 'knockout',
    opponent: 'human',
    heroes: [heroes[0], heroes[1]],
  },
])(
  'every instant of a $mode can be watched, even between transitions',
  { timeout: 300_000 },
  async (setup) => {
    const views: Frame['view'][] = [];
    const game = startGame(setup, CLASSIC_RULES, {
      onTransition: (_, instant) => views.push(instant.view()),
    });
    const first = shownFrame(game);
    while (
      !game.frame().outcome &&
      game.frame().step < 2000 &&
      views.filter(isFight).length < 250
    ) {
      const actions = game
        .frame()
        .actions.filter(({ type }) => !['forfeit', 'abandon', 'flee'].includes(type));
      const onwards = actions.find(({ type }) => type === 'explore' || type === 'descend');
      const { view, step } = game.frame();
      const pack = view.scene === 'map' && view.things.find(({ kind }) => kind === 'pack');
      const hunt = actions.find((it) => it.type === 'travel' && pack && it.target === pack.id);
      game.submit(hunt ?? onwards ?? actions[(step * 7) % actions.length]);
    }
    const screen = openScreen();
    const stage = new Stage(screen.ui, [first]);
    screen.ui.push(stage);
    expect(views.filter(isFight).length).toBeGreaterThan(10);
    for (const view of views.filter(isFight)) {
      stage.jump([{ ...first, view: { ...first.view, ...view }, events: [], actions: [] }]);
      expectWholeBorders(await screen.lines(), 80);
    }
    expect(screen.ui.top).toBe(stage);
  },
);

function isFight({ scene }: Frame['view']) {
  return scene === 'battle' || scene === 'duel';
}
