import type { Die } from '../../../core/dice';
import { bold, fit, span, type Canvas, type Text } from '../../widgets';
import type { Playback } from './playback';

export const DIE_WIDTH = 7;
export const DIE_HEIGHT = 3;

const TUMBLE_MS = 170;
const TURN_MS = 40;

/** Whether dice that were thrown `age` milliseconds ago have yet to come to rest. */
export const isTumbling = (age: number): boolean => age < TUMBLE_MS;

function faceOf({ sides, value }: Die, age: number): Text {
  if (isTumbling(age)) {
    // The faces that flicker past follow from the clock, so looking rolls no die.
    return span(((value + 7 * (1 + Math.floor(age / TURN_MS))) % sides) + 1, 'dim');
  }
  return bold(value, value === sides ? 'good' : value === 1 ? 'danger' : 'heading');
}

/** Dice side by side, three rows high, each with its face up and its kind on its edge. */
export function diceFaces(dice: readonly Die[], age = Infinity): Text[] {
  const edge = (text: string): Text => span(text, 'accent');
  return [
    dice.map(() => edge('╭─────╮')),
    dice.map((die) => [edge('│'), fit(faceOf(die, age), DIE_WIDTH - 2, 'center'), edge('│')]),
    dice.map(({ sides }) => edge(`╰─${`d${sides}`.padEnd(3, '─')}─╯`)),
  ];
}

/** While a step plays, the dice that a unit threw in it lie in the bottom right corner. */
export function paintThrow(canvas: Canvas, unit: string, playback: Playback): void {
  const move = playback.moveOf(unit);
  if (playback.done || !move) return;
  canvas.foot(DIE_HEIGHT).lines(diceFaces(move.dice, playback.age(move)), { align: 'right' });
}
