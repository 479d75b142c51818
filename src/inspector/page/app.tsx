import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Answer } from './answer';
import { Entities } from './entities';
import { Statechart } from './statechart';
import { noticesOf, statusOf } from './status';
import { Timeline } from './timeline';
import type { Watcher } from './watcher';

function StatelyButton({ watcher }: { watcher: Watcher }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const url = watcher.view?.run.statelyUrl;
  return (
    <>
      <button id="stately" disabled={!url} onClick={() => dialog.current?.showModal()}>
        Open in Stately…
      </button>
      <dialog ref={dialog} aria-labelledby="consent">
        <form method="dialog">
          <h2 id="consent">This loads an outside site</h2>
          <p>
            The Stately Inspector is hosted at <b>{url && new URL(url).host}</b>. It opens in a new
            tab, and is given the statecharts, the events and the entities that you see here, your
            hero's name among them.
          </p>
          <p>This page works without it.</p>
          <div class="controls">
            <button autofocus>Cancel</button>
            <button id="agree" class="primary" onClick={() => void watcher.openStately()}>
              Open the outside site
            </button>
          </div>
        </form>
      </dialog>
    </>
  );
}

function Header({ watcher }: { watcher: Watcher }): JSX.Element {
  const { view, latest } = watcher;
  const status = statusOf(watcher);
  const name = view && `${view.run.mode} · seed ${view.run.seed}`;
  return (
    <header>
      <h1>
        BattleCode <span>inspector</span>
      </h1>
      <p id="run" title={name}>
        {name}
      </p>
      <p id="status" class={status.toLowerCase()} role="status">
        {status}
      </p>
      <div class="controls">
        <button
          id="back"
          title="Key: Left, or B"
          disabled={!view}
          onClick={() => view?.move((cursor) => cursor.back())}
        >
          ← Back
        </button>
        <button id="pause" title="Key: P" disabled={!view} onClick={() => watcher.togglePause()}>
          {view?.paused ? 'Resume' : 'Pause'}
        </button>
        <button
          id="step"
          title="Key: Right, or N"
          disabled={!view}
          onClick={() => view?.move((cursor) => cursor.forward())}
        >
          Step →
        </button>
        <StatelyButton watcher={watcher} />
      </div>
      <div id="notices" role="status">
        {noticesOf(watcher).map((notice) => (
          <p key={notice}>{notice}</p>
        ))}
        {view !== latest && (
          <button id="latest" onClick={() => watcher.showLatest()}>
            Show the new one
          </button>
        )}
      </div>
    </header>
  );
}

export function App({ watcher }: { watcher: Watcher }): JSX.Element {
  const { view } = watcher;
  return (
    <>
      <Header watcher={watcher} />
      {view ? (
        <main>
          <Statechart view={view} />
          <Timeline view={view} />
          <Entities view={view} />
          <Answer view={view} />
        </main>
      ) : (
        <p class="empty">Start a game in the terminal, and its statechart appears here.</p>
      )}
    </>
  );
}
