import { closeSync, openSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Ruleset } from '../../src/content/ruleset';
import type { Action } from '../../src/core/actions';
import { bearing, type Direction } from '../../src/core/grid';
import { at } from '../../src/core/lists';
import { findRoute, isFrontier } from '../../src/dungeon/paths';
import type { Frame } from '../../src/game/types';
import type { MapView } from '../../src/game/views';
import { Pty, type Size } from './pty';
import { PROGRAMS, type Side } from './release';
import type { SavedRun } from './runs';

export const MAP_SCREEN = 'In sight';
export const STEP_KEYS: Record<Direction, string> = {
  n: 'k',
  ne: 'u',
  e: 'l',
  se: 'n',
  s: 'j',
  sw: 'b',
  w: 'h',
  nw: 'y',
};

/** After a change of screen, the game drops keys until there has been a pause of 150 ms. */
const GUARD_MS = 165;
/** After so many keys with no step, a dialog must be in the way, and Enter answers it. */
const TRIES = 3;
const STUCK = 30;
/** The key that led to one of these is dropped for 700 ms, in case it is being held. */
const LASTING = { scenes: ['draft', 'relic-choice', 'stairs', 'tale'], ms: 715 };

const [DOWN, UP] = ['\x1b[B', '\x1b[A'];

/** A move on the map, a key that takes a step in battle, and one that only changes what it shows. */
export const KEY_KINDS = ['map', 'battle', 'preview'] as const;

export interface Keystroke {
  kind: (typeof KEY_KINDS)[number];
  milliseconds: number;
}

export function continueRun({ home, file }: SavedRun, side: Side = 'ours', size?: Size): Pty {
  const command = [process.execPath, PROGRAMS[side], '--no-animation', 'continue', file];
  return new Pty(command, home, size);
}

/** A step towards the nearest pack, loot, event or unseen ground, and failing those the stairs. */
function mapKey({ map, position, things }: MapView): string {
  const sought = things.filter(({ kind }) =>
    ['pack', 'captive', 'gold', 'altar', 'tale'].includes(kind),
  );
  const avoided = things.filter(({ kind }) =>
    ['trap', 'merchant', 'campfire', 'rival'].includes(kind),
  );
  const isGoal = (x: number, y: number): boolean => {
    const isHere = (thing: { x: number; y: number }): boolean => thing.x === x && thing.y === y;
    return sought.some(isHere) || (isFrontier(map, x, y) && !avoided.some(isHere));
  };
  const next = findRoute(map, position, isGoal, avoided)?.[0];
  return next ? STEP_KEYS[bearing(position, next)] : '>';
}

/**
 * On a watched floor the keys start in the list of prizes, and a battle has to be agreed to. So a
 * key that takes no step is followed by yes, then by the key that walks by hand, and last by Enter.
 */
function watchedKey(view: MapView, { descent }: Ruleset, fruitless: number): string {
  const hasTime = (view.alarm?.level ?? 0) < (descent.watch?.marks.roused ?? 0);
  const key = hasTime ? mapKey(view) : '>';
  const keys = [key, 'y', 'w', key, '\r'];
  return at(keys, fruitless % keys.length);
}

/**
 * Plays the built game by its keys. It follows along in a game of its own, fed from the run file,
 * and so knows where to walk, and that each step was saved.
 */
export class Player {
  readonly pty: Pty;
  readonly keystrokes: Keystroke[] = [];
  private readonly journal: number;
  private fruitless = 0;
  private readyAt = 0;

  constructor(
    readonly run: SavedRun,
    readonly side: Side,
    readonly size: Size,
  ) {
    this.journal = openSync(run.file, 'r');
    readFileSync(this.journal);
    this.pty = continueRun(run, side, size);
  }

  get frame(): Frame {
    return this.run.game.frame();
  }

  /** How long until the game will take another key. */
  get delay(): number {
    return Math.max(0, this.readyAt - performance.now());
  }

  async begin(): Promise<void> {
    await this.pty.waitFor('alarm' in this.frame.view ? 'Prizes' : MAP_SCREEN);
    await this.pty.settle(GUARD_MS);
  }

  /** Presses a key to go on. Off the map that is Enter, which takes what the cursor suggests. */
  async play(): Promise<void> {
    if (this.delay > 0) await sleep(this.delay);
    const { view, step } = this.frame;
    if (view.scene === 'battle') await this.browse();
    const reply = await this.pty.press(this.nextKey(), GUARD_MS);
    const [action] = this.follow();
    this.fruitless = action ? 0 : this.fruitless + 1;
    if (this.fruitless > STUCK) throw new Error(`No key moves the game on from step ${step}.`);
    const sameScene = this.frame.view.scene === view.scene;
    if (reply !== null && !(action && sameScene)) this.readyAt = performance.now() + GUARD_MS;
    const isLasting = [view, this.frame.view].some(({ scene }) => LASTING.scenes.includes(scene));
    if (reply !== null && isLasting) this.readyAt = performance.now() + LASTING.ms;
    if (view.scene === 'battle') this.note(action ? 'battle' : 'preview', reply);
    else if (action?.type === 'move' && sameScene) this.note('map', reply);
  }

  async close(): Promise<void> {
    closeSync(this.journal);
    await this.pty.close();
  }

  private nextKey(): string {
    const { view } = this.frame;
    if (view.scene !== 'map') return '\r';
    if (view.alarm) return watchedKey(view, this.run.game.ruleset, this.fruitless);
    return this.fruitless < TRIES ? mapKey(view) : '\r';
  }

  /** Looks at the next action's preview, and goes back to the suggested one. */
  private async browse(): Promise<void> {
    const reply = await this.pty.press(DOWN, GUARD_MS);
    this.note('preview', reply);
    // A key that was dropped moved nothing, and an action that leads nowhere is best left.
    if (reply === null || this.fruitless > 2 * TRIES) return;
    this.note('preview', await this.pty.press(UP, GUARD_MS));
  }

  private note(kind: Keystroke['kind'], milliseconds: number | null): void {
    if (milliseconds !== null) this.keystrokes.push({ kind, milliseconds });
  }

  /** Takes the steps that have been saved since the last look. */
  private follow(): Action[] {
    const lines = readFileSync(this.journal, 'utf8').split('\n').filter(Boolean);
    const actions = lines.map((line) => (JSON.parse(line) as { action: Action }).action);
    for (const action of actions) {
      if (!this.run.game.submit(action).accepted) throw new Error('The two games have parted.');
    }
    return actions;
  }
}
