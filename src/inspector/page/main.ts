import type { Message, RunMessage } from '../messages';
import { byId } from './dom';
import { RunView } from './run-view';
import type { StatelyBridge } from './stately';

const events = new EventSource('events');
let run: RunMessage | undefined;
let view: RunView | undefined;
let bridge: StatelyBridge | undefined;

function showStatus(): void {
  const connected = events.readyState === EventSource.OPEN;
  const status = !connected ? 'Disconnected' : view?.paused ? 'Paused' : 'Live';
  Object.assign(byId('status'), { textContent: status, className: status.toLowerCase() });
  byId('run').textContent = view ? `${view.run.mode} · seed ${view.run.seed}` : '';
  byId('pause').textContent = view?.paused ? 'Resume' : 'Pause';
  for (const id of ['back', 'pause', 'step', 'stately'])
    byId<HTMLButtonElement>(id).disabled = !view;
}

function receive(message: Message): void {
  if (message.type === 'run') {
    run = message;
  } else if (message.type === 'standing') {
    return;
  } else if (view && view.run === run) {
    view.add(message.turn);
    bridge?.add(message.turn);
  } else if (run) {
    view?.close();
    view = new RunView(run, message.turn, showStatus);
    bridge?.begin(run, view.timeline);
  }
}

function askAboutStately(): void {
  byId('stately-host').textContent = run ? new URL(run.statelyUrl).host : '';
  byId<HTMLDialogElement>('consent').showModal();
}

async function openStately(): Promise<void> {
  const { StatelyBridge } = await import('./stately.js');
  if (!view) return;
  if (bridge) return bridge.reopen();
  bridge = new StatelyBridge(view.run.statelyUrl, () => {
    if (view) bridge?.begin(view.run, view.timeline);
  });
}

function toggleZoom(): void {
  byId('zoom').setAttribute('aria-pressed', `${byId('diagram').classList.toggle('enlarged')}`);
  document.querySelector('.state.is-active')?.scrollIntoView({ block: 'center', inline: 'center' });
}

const BUTTONS: Record<string, () => void> = {
  back: () => view?.back(),
  pause: () => view?.togglePause(),
  step: () => view?.step(),
  zoom: toggleZoom,
  stately: askAboutStately,
  agree: () => void openStately(),
};
const KEYS: Record<string, string> = {
  ArrowLeft: 'back',
  b: 'back',
  p: 'pause',
  ArrowRight: 'step',
  n: 'step',
};

for (const [id, press] of Object.entries(BUTTONS)) byId(id).addEventListener('click', press);
addEventListener('keydown', ({ key, ctrlKey, metaKey, altKey }) => {
  if (!ctrlKey && !metaKey && !altKey) BUTTONS[KEYS[key] ?? '']?.();
});
events.addEventListener('open', showStatus);
events.addEventListener('error', showStatus);
events.addEventListener('message', ({ data }) => receive(JSON.parse(data)));
