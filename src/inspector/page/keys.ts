import { QUESTIONS, type Question } from '../questions';
import type { RunView } from './run-view';
import type { Watcher } from './watcher';

/** The same letters as in the terminal. */
export const QUESTION_KEYS: Record<Question['id'], string> = {
  turn: 't',
  why: 'w',
  find: 'f',
  stop: 's',
  'what-if': 'i',
};

function actionFor(key: string, watcher: Watcher, view: RunView): (() => void) | undefined {
  if (key === 'arrowleft' || key === 'b') return () => view.move((cursor) => cursor.back());
  if (key === 'arrowright' || key === 'n') return () => view.move((cursor) => cursor.forward());
  if (key === 'p') return () => watcher.togglePause();
  if (key === 'escape') return () => view.back();
  const question = QUESTIONS.find(({ id }) => QUESTION_KEYS[id] === key);
  return question && (() => view.ask(question.link));
}

/** The keys of the page as a whole. One that a panel has used, or that is being typed, is not for it. */
export function obeyKeys(watcher: Watcher, event: KeyboardEvent): void {
  const { key, ctrlKey, metaKey, altKey, defaultPrevented, target } = event;
  if (ctrlKey || metaKey || altKey || defaultPrevented || !watcher.view) return;
  if (target instanceof HTMLInputElement || document.querySelector('dialog[open]')) return;
  onKeys(event, actionFor(key.toLowerCase(), watcher, watcher.view));
}

/** Runs the action if there is one, and then keeps the key from the browser and the page. */
export function onKeys(event: KeyboardEvent, action: (() => void) | undefined): void {
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
}
