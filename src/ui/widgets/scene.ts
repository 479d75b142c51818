import type { Command, Context } from '../terminal/keys';
import type { Canvas } from './canvas';
import type { Rect } from './layout';

export interface Key {
  /** The character typed, or a word such as `enter` or `f2`. */
  name: string;
  /** What the key is bound to in the scene's contexts. Scenes should act on this. */
  command: Command | undefined;
}

/** An entry of the bottom line: a command or several, or a fixed key, and what it does. */
export type KeyHint = readonly [Command | readonly Command[] | { key: string }, string];

/** A screen or a pop-up. It keeps its own state, and is drawn afresh after every input. */
export interface Scene {
  /** The scene beneath shows through. */
  readonly popup?: boolean;
  /** Where its keys are looked up, before the global ones. The default is `menu`. */
  readonly contexts?: readonly Context[];
  draw(canvas: Canvas, area: Rect): void;
  /** Returns whether the key was used. One that was not goes to the app: help, the menu, F2. */
  key(key: Key): boolean;
  /** The keys that work now, most important first. */
  hints(): readonly KeyHint[];
  /** Pasted text reaches only a scene that asks for it. */
  paste?(text: string): void;
  /** It has left the stack: stop timers and let go of things here. */
  closed?(): void;
}
