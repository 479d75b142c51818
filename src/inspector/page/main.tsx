import { render } from 'preact';
import { App } from './app';
import { obeyKeys } from './keys';
import { Watcher } from './watcher';

let isStale = false;
/** A click is lost if what is under the pointer moves between press and release, so drawing waits. */
let isPressed = false;

function draw(): void {
  if (isPressed || !isStale) return;
  isStale = false;
  render(<App watcher={watcher} />, document.body);
}

function redraw(): void {
  if (!isStale) requestAnimationFrame(draw);
  isStale = true;
}

function release(): void {
  isPressed = false;
  requestAnimationFrame(draw);
}

const watcher = new Watcher(redraw);
addEventListener('pointerdown', ({ button }) => (isPressed = button === 0), true);
// A scrollbar or a menu can keep the release to itself, so any later sign that it is over will do.
for (const type of ['pointerup', 'pointercancel', 'keydown', 'blur'])
  addEventListener(type, release, { capture: type !== 'blur' });
addEventListener('pointermove', ({ buttons }) => isPressed && buttons === 0 && release(), true);
addEventListener('keydown', (event) => obeyKeys(watcher, event));
redraw();
