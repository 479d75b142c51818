import type { AnyStateMachine } from 'xstate';
import type { Mode } from '../core/modes';
import { battleMachine } from '../machines/battle';
import { MODE_PARTS } from './modes';

/** The definitions that a game runs on: its mode's machine, then the child that it invokes. */
export function machinesOf(mode: Mode): AnyStateMachine[] {
  return [MODE_PARTS[mode].machine, battleMachine];
}
