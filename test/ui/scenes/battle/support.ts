import stringWidth from 'string-width';
import { expect } from 'vitest';
import type { Action } from '../../../../src/core/actions';
import { ELEMENTS, SPELL_LEVELS, type Element } from '../../../../src/core/elements';
import type { GameEvent } from '../../../../src/core/events';
import { oddsOf } from '../../../../src/game/previews';
import { shownFrame } from '../../../../src/game/shown';
import type { Frame, Game } from '../../../../src/game/types';
import type {
  DescentBattleView,
  IntentView,
  MonsterView,
  WizardView,
} from '../../../../src/game/views';
import { Stage } from '../../../../src/ui/scenes/play/stage';
import { CLASSIC_RULES } from '../../../support/rules';
import { openScreen } from '../../../support/screen';
import { beliefBehind } from './belief';

type Options = Parameters<typeof openScreen>[0];

/** A real game on a real screen. */
export function play(game: Game, options?: Options) {
  const screen = openScreen(options);
  const taken: Action[] = [];
  const stage: Stage = new Stage(screen.ui, [shownFrame(game)], (action) => {
    const result = game.submit(action);
    if (!result.accepted) throw new Error(`The screen offered ${JSON.stringify(action)}.`);
    taken.push(action);
    stage.advance(shownFrame(game));
  });
  screen.ui.push(stage);
  return { ...screen, stage, taken };
}

const madeUp = <Made extends Frame>(frame: Made) => ({
  ...frame,
  view: { ...frame.view, ruleset: CLASSIC_RULES, odds: oddsOf(beliefBehind(frame.view)) },
});

/** A made-up frame, which records what is chosen. The Descent's numbers change, and this does not. */
export function show(frame: Frame, options?: Options) {
  const screen = openScreen(options);
  const taken: Action[] = [];
  const stage = new Stage(screen.ui, [madeUp(frame)], (action) => taken.push(action));
  screen.ui.push(stage);
  return { ...screen, stage, taken };
}

/** Plays the Campaign with the strongest spell each turn, until a frame passes the test. */
export function playUntil(game: Game, wanted: (frame: Frame) => boolean) {
  while (!wanted(game.frame())) {
    const { actions, outcome } = game.frame();
    if (outcome) return false;
    const casts = actions.filter((action) => action.type === 'cast');
    game.submit(casts.toSorted((a, b) => b.spell - a.spell)[0] ?? actions[0]);
  }
  return true;
}

export const strikes = (target: string, amount: number): IntentView => ({
  kind: 'strike',
  name: 'bites',
  blows: [{ target, amount, base: amount }],
  effects: [],
});

export function monster(id: string, kind: string, changes: Partial<MonsterView> = {}): MonsterView {
  const { name, family, boss } = CLASSIC_RULES.monster(kind);
  return {
    ...{ id, kind, name, family, level: 1, hp: 12, maxHp: 12, armour: 4, phase: 0 },
    ...{ gone: false, boss: boss === true, elite: false, hurt: 0, moves: 1, mark: null },
    ...{ blow: { min: 3, max: 5 }, exposedTo: [], statuses: {}, intent: strikes('hero', 7) },
    ...{ vulnerability: null, resistance: null },
    ...changes,
  };
}

export function wizard(id: Element, changes: Partial<WizardView> = {}): WizardView {
  return {
    ...{ id, level: 2, progress: 0, needed: 30, hp: 18, maxHp: 18 },
    ...{ slots: { 2: 3, 3: 0 }, deployed: id === 'fire', statuses: {} },
    ...changes,
  };
}

export const HERO: DescentBattleView['hero'] = {
  ...{ id: 'hero', name: 'Ada', level: 3, progress: 0, needed: 28, strength: 8, agility: 9 },
  ...{ hp: 41, maxHp: 58, restLimit: 58, stamina: 15, maxStamina: 25, statuses: {} },
};

function actionsIn({ phase, monsters, wizards }: DescentBattleView): Action[] {
  const targets = monsters.filter(({ hp }) => hp > 0).map(({ id }) => id);
  const bench = wizards.filter(({ deployed, hp }) => !deployed && hp > 0);
  if (phase === 'deploy') return bench.map(({ id }) => ({ type: 'deploy', wizard: id }));
  const always: Action[] = [
    { type: 'flee' },
    ...targets.map((target): Action => ({ type: 'use', item: 'acid-vial', target })),
    { type: 'use', item: 'healing-draught', target: 'hero' },
  ];
  if (phase === 'hero') {
    const moves = ['hero-attack', 'hero-defend'] as const;
    return [...targets.flatMap((target) => moves.map((type) => ({ type, target }))), ...always];
  }
  const casts = wizards
    .filter(({ deployed }) => deployed)
    .flatMap(({ id, slots }) =>
      SPELL_LEVELS.filter((spell) => spell === 1 || slots[spell] > 0).flatMap((spell) =>
        targets.map((target): Action => ({ type: 'cast', wizard: id, spell, target })),
      ),
    );
  const swaps = bench.map(({ id }): Action => ({ type: 'swap', wizard: id }));
  return [...casts, ...swaps, { type: 'skip' }, ...always];
}

export function descentFrame(changes: Partial<DescentBattleView> = {}, events: GameEvent[] = []) {
  const view: DescentBattleView = {
    ...{ mode: 'descent', scene: 'battle', phase: 'hero', rules: 'pack', round: 2, depth: 3 },
    ...{ theme: 'halls', hero: HERO, gold: 90, hasKey: false, revives: 1, fleeCost: 29 },
    ...{ items: { 'healing-draught': 2 }, relics: [], bestiary: { kinds: [], families: {} } },
    ...{ reviveAvailable: true, specialAvailable: true, ground: 'stone', reach: null },
    ...{ rage: 0, block: null, wizards: [wizard('fire'), wizard('ice')] },
    monsters: [monster('m1', 'jackal'), monster('m2', 'tusker', { hp: 20, maxHp: 20 })],
    ...changes,
  };
  const frame: Frame & { view: DescentBattleView } = {
    ...{ protocol: 1, mode: 'descent', seed: 'oak', step: 5, seat: 'player' },
    ...{ outcome: null, ending: null, view, events, actions: actionsIn(view) },
  };
  return madeUp(frame);
}

export const LONG_NAME = '勇者アレクサンドリア二世';

/** As much as a battle can have to show. */
export function crowded(changes: Partial<DescentBattleView> = {}) {
  const statuses = { poison: 3, ward: 12 };
  const burdened: Partial<MonsterView> = {
    ...{ hp: 104, maxHp: 120, armour: 15, mark: 'necrotic', statuses: { might: 4, brittle: 2 } },
    ...{ vulnerability: 'necrotic', resistance: 'radiant' },
  };
  return descentFrame({
    ...{ phase: 'wizard', ground: 'grass', reach: 2, rage: 25 },
    hero: { ...HERO, name: LONG_NAME, level: 10, hp: 20, maxHp: 100, statuses },
    wizards: ELEMENTS.map((id) =>
      wizard(id, {
        ...{ level: 5, hp: 16, maxHp: 46, slots: { 2: 3, 3: 2 }, deployed: id === 'necrotic' },
        statuses: id === 'necrotic' ? { snared: 2, doom: 3 } : {},
      }),
    ),
    monsters: [
      monster('m1', 'shieldbearer', { ...burdened, intent: strikes('necrotic', 17) }),
      monster('m2', 'shieldbearer', { ...burdened, intent: strikes('hero', 31) }),
      monster('m3', 'clockwork-sentry', { ...burdened, elite: true }),
      monster('m4', 'splitting-slime', burdened),
    ],
    ...changes,
  });
}

/** Every row of the panels starts and ends with a piece of border, at the screen's edges. */
export function expectWholeBorders(lines: string[], columns: number) {
  for (const line of lines.slice(1, -1)) {
    expect(stringWidth(line), lines.join('\n')).toBe(columns);
    expect(line, lines.join('\n')).toMatch(/^[│┌└║╔╚|+#].*[│┐┘║╗╝|+#]$/);
  }
}
