import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { countOf } from '../changes';
import type { Cursor } from '../cursor';
import { hopParts, type Topic } from '../explain/line';
import { gistLines } from '../explain/turn';
import type { Turn } from '../timeline';
import { onKeys } from './keys';
import { Parts, reveal } from './rows';
import type { RunView } from './run-view';

const MOVES: Record<string, (cursor: Cursor) => void> = {
  ArrowUp: (cursor) => cursor.back(),
  ArrowDown: (cursor) => cursor.forward(),
  PageUp: (cursor) => cursor.skip(-1),
  PageDown: (cursor) => cursor.skip(1),
  Home: (cursor) => cursor.skip(-Infinity),
  End: (cursor) => cursor.skip(Infinity),
};

const currentIn = (list: HTMLElement | null): HTMLElement | null | undefined =>
  list?.querySelector('.hop[aria-current]');

function isInView(list: HTMLElement | null): boolean {
  const row = currentIn(list);
  if (!list || !row) return true;
  const top = row.offsetTop - list.scrollTop;
  return top + row.offsetHeight > 0 && top < list.clientHeight;
}

function TurnRows({ view, turn }: { view: RunView; turn: Turn }): JSX.Element {
  const { chart, cursor, breakpoints, inquiry } = view;
  const { step, title, instants } = turn;
  const { place } = cursor;
  const visit = (index: number, topic?: Topic) => (): void => {
    view.go({ step, index });
    // A query or a component that is being watched stays, to be seen at the new instant.
    if (topic || inquiry.topic?.about === 'turn') view.ask(topic ?? { about: 'instant' });
  };
  const hops = instants.map((instant, index) => {
    const isCurrent = step === place.step && index === place.index;
    const gist = step === place.step && index <= place.index ? gistLines(turn, instant) : [];
    return (
      <div
        id={`hop-${step}-${index}`}
        class="hop"
        role="option"
        aria-selected={isCurrent}
        aria-current={isCurrent ? 'step' : undefined}
      >
        <div class="row link" onClick={visit(index)}>
          {instant.changes.length > 0 && <span class="count">{countOf(instant.changes)}</span>}
          {breakpoints.metBy(instant) && (
            <span class="removed" title="A breakpoint">
              ◆{' '}
            </span>
          )}
          <Parts parts={hopParts(chart, instant)} />
        </div>
        {gist.map(({ parts, link }) => (
          <div
            class="row link gist"
            onClick={visit(index, link && 'about' in link ? link : undefined)}
          >
            <Parts parts={parts} />
          </div>
        ))}
      </div>
    );
  });
  return (
    <div class="turn" role="group" aria-label={`Step ${step}: ${title}`}>
      <h3 class="row link" onClick={visit(instants.length - 1, { about: 'turn' })}>
        <span class="muted">Step {step}:</span> {title}
      </h3>
      {hops}
    </div>
  );
}

/** It scrolls after the cursor, unless the reader has scrolled away from that to read. */
export function Timeline({ view }: { view: RunView }): JSX.Element {
  const { timeline, cursor, moves } = view;
  const { step, index } = cursor.place;
  const list = useRef<HTMLDivElement>(null);
  const wasInView = isInView(list.current);
  const follow = (): void => {
    const row = currentIn(list.current);
    if (list.current && row) reveal(list.current, row);
  };
  useLayoutEffect(follow, [view, moves]);
  useLayoutEffect(() => void (wasInView && follow()), [step, index]);

  const steps = Array.from(
    { length: timeline.last - timeline.first + 1 },
    (_, at) => timeline.first + at,
  );
  const keyed = (key: string): (() => void) | undefined => {
    const how = MOVES[key];
    if (key === 'Enter') return () => view.ask({ about: 'instant' });
    return how && (() => view.move(how));
  };
  return (
    <section id="turns">
      <h2>
        Timeline <small>+ added, - removed, ~ changed, = a sum</small>
      </h2>
      <div
        id="timeline"
        ref={list}
        class="rows"
        role="listbox"
        aria-label="Timeline"
        aria-activedescendant={`hop-${step}-${index}`}
        tabIndex={0}
        onKeyDown={(event) => onKeys(event, keyed(event.key))}
      >
        {steps.map((it) => (
          <TurnRows key={it} view={view} turn={timeline.turn(it)} />
        ))}
      </div>
    </section>
  );
}
