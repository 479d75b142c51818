import { createHash } from 'node:crypto';
import type { Game, Transition } from '../../src/game/types';
import { openGame } from './door';
import { choicesOf, type GoldenGame } from './games';

export const PARTS = ['events', 'view', 'actions', 'machines', 'snapshot'] as const;
export type Parts = Record<(typeof PARTS)[number], unknown>;
const MARK_LENGTH = 2;

/** In a snapshot, the order of these objects' keys is the order of a menu or of effects. */
const ORDERED = ['Statuses', 'Satchel.items'];

/** JSON with the keys of each object sorted, except in the objects that are named as `ordered`. */
export function canonical(value: unknown, ordered: string[] = [], key = '', parent = ''): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value) ?? 'null';
  if (Array.isArray(value)) return `[${value.map((item) => canonical(item, ordered)).join()}]`;
  const names = Object.keys(value);
  if (!ordered.includes(key) && !ordered.includes(`${parent}.${key}`)) names.sort();
  let text = '';
  for (const name of names) {
    if (value[name] === undefined) continue;
    text += `${text && ','}"${name}":${canonical(value[name], ordered, name, key)}`;
  }
  return `{${text}}`;
}

export const textOf = (parts: Parts, part: keyof Parts) =>
  canonical(parts[part], part === 'snapshot' ? ORDERED : []);

/** `view` takes in the rest of the frame. A guard's name is no part of the rules, so it is left out. */
function partsOf(game: Game, transitions: Transition[]): Parts {
  const { events: named, actions, ...view } = game.frame();
  // The games were recorded before events named their ability, which has a test of its own.
  const events = named.map((event) => ({ ...event, ability: undefined }));
  const path = transitions.map(({ event, source, target }) => `${event}: ${source} > ${target}`);
  const machines = { path, states: game.activeStates() };
  return { events, view, actions, machines, snapshot: game.snapshot() };
}

/** Each step of a game, from step 0. After every so many, it carries on from its stored snapshot. */
export function* stepsOf(
  golden: Pick<GoldenGame, 'setup' | 'actions'>,
  restoreEvery = Infinity,
): Generator<Parts> {
  const transitions: Transition[] = [];
  const options = { onTransition: (transition: Transition) => void transitions.push(transition) };
  let game = openGame(golden.setup, options);
  yield partsOf(game, transitions);
  for (const [step, choice] of choicesOf(golden).entries()) {
    if (step > 0 && step % restoreEvery === 0) {
      game = openGame(JSON.parse(JSON.stringify(game.snapshot())), options);
    }
    transitions.length = 0;
    const result = game.submit(game.frame().actions[choice]);
    if (!result.accepted) throw new Error(`Step ${step + 1} was refused. ${result.reason}`);
    yield partsOf(game, transitions);
  }
}

const hashOf = (text: string) => createHash('sha1').update(text).digest('base64');
const hashesOf = (parts: Parts) => PARTS.map((part) => hashOf(textOf(parts, part)));
const markOf = (hash: string) => hash.slice(0, MARK_LENGTH);

export function digestOf(steps: Iterable<Parts>): Pick<GoldenGame, 'marks' | 'digest'> {
  const hashes = Array.from(steps, hashesOf).flat();
  return { marks: hashes.map(markOf).join(''), digest: hashOf(hashes.join('')) };
}

/** Where these steps first part from the recorded game, in words, or `null` if they never do. */
export function firstDifference(golden: GoldenGame, steps: Iterable<Parts>): string | null {
  let [step, all] = [0, ''];
  for (const parts of steps) {
    const hashes = hashesOf(parts);
    const differing = PARTS.filter(
      (_, index) =>
        !golden.marks.startsWith(
          markOf(hashes[index]),
          (step * PARTS.length + index) * MARK_LENGTH,
        ),
    );
    if (differing.length > 0) {
      return `${golden.name} first differs at step ${step}, in: ${differing.join(', ')}.`;
    }
    all += hashes.join('');
    step += 1;
  }
  return hashOf(all) === golden.digest ? null : `${golden.name} differs, but no mark shows where.`;
}
