import { makeBot } from '../../src/bots/registry';
import { SHIPPED } from '../../src/content/shipped';
import type { Action } from '../../src/core/actions';
import type { Setup } from '../../src/core/modes';
import { at, best, sum } from '../../src/core/lists';
import { restoreGame, startGame } from '../../src/game/game';
import { type Shown, type ShownFrame, shownFrame } from '../../src/game/shown';
import type { Frame, Game } from '../../src/game/types';
import type { MapView } from '../../src/game/views';
import type { Command } from '../../src/ui/terminal/keys';
import { pickCommand } from '../../src/ui/terminal/keys';
import { Itinerary, prizesOf } from '../../src/ui/scenes/map/prizes';
import type { Entry } from '../../src/ui/menus/entry';
import { menuOf } from '../../src/ui/menus/menu';

/* Finds a stretch of a real Descent that is worth filming, whatever the content is today. */

export interface Scene {
  setup: Setup;
  /** What the expert played up to the floor where the film begins. */
  actions: Action[];
  appeal: number;
}

const SEEDS = ['ember', 'willow', 'quartz', 'raven', 'thistle', 'cinder', 'marrow', 'fable'];
const DEEPEST_FLOOR = 6;
const MOST_TURNS = 7;

interface Move {
  action: Action;
  keys: Command[];
}

/** Runs down the list, from where a continued run has its cursor, to the next prize that has one guard. */
function raid(view: Shown<MapView>): Move | null {
  const prizes = prizesOf(view);
  const start = new Itinerary(view.depth).suggest(view, prizes);
  const downs = prizes.slice(start, -1).findIndex(({ trip }) => trip?.fights.length === 1);
  if (downs < 0) return null;
  return {
    action: at(prizes, start + downs).action,
    keys: [...Array<Command>(downs).fill('down'), 'select'],
  };
}

/** The film's way of playing: go for a guarded prize, and swap whenever that makes a reaction. */
export function nextMove(frame: ShownFrame): Move | null {
  const { view, actions } = frame;
  if (view.scene === 'map') return raid(view);
  if (view.scene !== 'battle') return null;
  const living = view.monsters.filter(({ hp }) => hp > 0);
  const isOpen = (id: string): boolean =>
    view.phase !== 'hero' || actions.some((it) => it.type === 'hero-attack' && it.target === id);
  const target = living.find(({ id }) => isOpen(id));
  const aim = living.length > 1 && target ? [`target-${view.monsters.indexOf(target) + 1}`] : [];
  const entries = menuOf(frame, { target: target?.id });
  const swaps = entries.find(({ command }) => command === 'swap')?.choices ?? [];
  const swap = swaps.findIndex(
    ({ action }) => action && view.odds.preview(action)?.reactions.length,
  );
  const damage = ({ action }: Entry): number =>
    action ? (view.odds.preview(action)?.mean ?? 0) : -1;
  const hardest = best(entries, damage);
  const [entry, keys] =
    swap >= 0
      ? [swaps[swap], ['swap', pickCommand(swap)]]
      : [
          hardest,
          view.phase === 'deploy'
            ? [pickCommand(entries.indexOf(hardest as Entry))]
            : [...aim, hardest?.command],
        ];
  return entry?.action && view.phase !== 'fall'
    ? { action: entry.action, keys: keys as Command[] }
    : null;
}

export const hasReaction = ({ events }: Frame): boolean =>
  events.some(({ type }) => type === 'reaction');

/** How good the film would be from here: 0 without a raid, a reaction and a quick victory. */
function rehearse(game: Game): number {
  let [turns, colour, crowd, reacted] = [0, 0, 0, false];
  while (turns <= MOST_TURNS) {
    const frame = shownFrame(game);
    const { view } = frame;
    reacted ||= hasReaction(frame);
    if (turns > 0 && view.scene !== 'battle') return reacted ? colour + crowd : 0;
    if (view.scene === 'map') {
      // Only the film's first move is known to find the cursor where `raid` expects it.
      if (colour > 0) break;
      const seen = view.map.join('');
      const kinds = [...'~"_|'].map((cell) => Math.min(seen.split(cell).length - 1, 25));
      colour = sum(kinds) + 15 * prizesOf(view).length;
    } else if (view.scene === 'battle') {
      const awake = view.monsters.filter(({ intent }) => intent?.kind === 'strike').length;
      if (view.round === 1) crowd = 15 * Math.min(view.monsters.length + awake, 6);
      turns++;
    }
    if (!game.submit(nextMove(frame)?.action).accepted) break;
  }
  return 0;
}

function scenesOf(seed: string): Scene[] {
  const setup: Setup = {
    mode: 'descent',
    seed,
    name: 'Ada',
    ruleset: 'standard',
    class: 'spellblade',
  };
  const [game, bot] = [startGame(setup, SHIPPED.standard), makeBot('descent', 'expert', { seed })];
  const [scenes, actions]: [Scene[], Action[]] = [[], []];
  for (let frame = game.frame(); frame.outcome === null; frame = game.frame()) {
    const { view } = frame;
    if (view.scene === 'map' && view.depth > DEEPEST_FLOOR) break;
    if (view.scene === 'map' && view.wizards.length > 1) {
      const appeal = rehearse(restoreGame(game.snapshot(), SHIPPED.standard));
      if (appeal > 0) scenes.push({ setup, actions: [...actions], appeal });
    }
    const action = bot(game);
    actions.push(action);
    game.submit(action);
  }
  return scenes;
}

/** The best first. */
export function castScenes(): Scene[] {
  return SEEDS.flatMap(scenesOf).sort((one, other) => other.appeal - one.appeal);
}
