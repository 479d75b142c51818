import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { clamp } from '../../core/lists';
import type { Line, Link, Part } from '../explain/line';
import { onKeys } from './keys';

export interface Row {
  key: string;
  content: ComponentChildren;
  depth: number;
  choose?: () => void;
}

const PAGE = 10;

/** Strings become text nodes. The page never parses markup, so a name cannot become any. */
export function Parts({ parts }: { parts: readonly Part[] }): JSX.Element {
  return (
    <>{parts.map((it) => (typeof it === 'string' ? it : <span class={it.tone}>{it.text}</span>))}</>
  );
}

export function rowsOf(lines: readonly Line[], follow: (link: Link) => void): Row[] {
  return lines.map(({ parts, depth, link, prose }, index) => ({
    key: `${index}`,
    content: (
      <span class={prose ? 'prose' : undefined}>
        <Parts parts={parts} />
      </span>
    ),
    depth,
    choose: link && (() => follow(link)),
  }));
}

/** Scrolls a list, and not the page around it, as little as shows one of its rows. */
export function reveal(list: HTMLElement, row: HTMLElement): void {
  const bottom = row.offsetTop + row.offsetHeight - list.clientHeight;
  list.scrollTop = Math.min(row.offsetTop, Math.max(list.scrollTop, bottom));
}

interface Props {
  id: string;
  label: string;
  rows: Row[];
  /** When this changes, the list starts from its top again. */
  about?: unknown;
}

/**
 * Rows for the arrows and Enter. The list keeps the focus itself and only points at a row, so it is
 * one stop for Tab however long it is, and rows can come and go without the focus being lost.
 */
export function RowList({ id, label, rows, about }: Props): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  const [mark, setMark] = useState({ about, key: '' });
  const index = Math.max(
    0,
    mark.about === about ? rows.findIndex(({ key }) => key === mark.key) : 0,
  );
  useLayoutEffect(() => list.current?.scrollTo(0, 0), [about]);

  const moveBy = (by: number) => (): void => {
    const to = clamp(index + by, 0, rows.length - 1);
    const row = list.current?.children[to];
    setMark({ about, key: rows[to]?.key ?? '' });
    if (list.current && row instanceof HTMLElement) reveal(list.current, row);
  };
  const keys: Record<string, (() => void) | undefined> = {
    ArrowUp: moveBy(-1),
    ArrowDown: moveBy(1),
    PageUp: moveBy(-PAGE),
    PageDown: moveBy(PAGE),
    Home: moveBy(-Infinity),
    End: moveBy(Infinity),
    Enter: rows[index]?.choose,
    ' ': rows[index]?.choose,
  };
  return (
    <div
      id={id}
      ref={list}
      class="rows"
      role="listbox"
      aria-label={label}
      aria-activedescendant={`${id}-${index}`}
      tabIndex={0}
      onKeyDown={(event) => onKeys(event, keys[event.key])}
    >
      {rows.map(({ key, content, depth, choose }, at) => (
        <div
          key={key}
          id={`${id}-${at}`}
          class={choose ? 'row link' : 'row'}
          style={{ '--depth': depth }}
          role="option"
          aria-selected={at === index}
          onClick={() => {
            setMark({ about, key });
            choose?.();
          }}
        >
          {content}
        </div>
      ))}
    </div>
  );
}
