import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PublicEntity } from '../../game/types';
import { aliasOf, type Change, dataText, kindOfChange, SIGNS } from '../changes';
import { type Row, RowList } from './rows';
import type { RunView } from './run-view';

function Sign({ kind }: { kind: Change['kind'] | undefined }): JSX.Element {
  return (
    <span class={kind} title={kind && `${kind} by this transition`}>
      {kind ? SIGNS[kind] : ' '}{' '}
    </span>
  );
}

/** Each entity on a row, which unfolds to its components. */
export function Entities({ view }: { view: RunView }): JSX.Element {
  const { entities, changes } = view.cursor.instant;
  const [folds, setFolds] = useState(new Map<string, boolean>());
  // Until the reader says otherwise, the first that can be hurt is open: it shows the most going on.
  const mortal = entities.find(({ components }) => components.Health);

  function rowsOf(entity: PublicEntity): Row[] {
    const { id, eid, components } = entity;
    const isOpen = folds.get(id) ?? entity === mortal;
    const names = Object.keys(components).filter((name) => name !== 'Identity');
    const heading: Row = {
      key: id,
      depth: 0,
      choose: () => setFolds(new Map(folds).set(id, !isOpen)),
      content: (
        <span class="summary">
          {isOpen ? '▾' : '▸'}
          <Sign kind={kindOfChange(changes, id)} />
          <span class="muted">#{eid}</span> <b>{id}</b> <bdi>{aliasOf(entity)}</bdi>{' '}
          <span class="muted">{isOpen || names.join(' ')}</span>
        </span>
      ),
    };
    const parts = Object.entries(components).map(([name, data]): Row => ({
      key: `${id}.${name}`,
      depth: 1,
      choose: () => view.ask({ about: 'component', name, entity: id }),
      content: (
        <>
          <Sign kind={kindOfChange(changes, id, name)} />
          <span class="guard">{name}</span> {dataText(data)}
        </>
      ),
    }));
    return isOpen ? [heading, ...parts] : [heading];
  }

  return (
    <section id="world">
      <h2>Entities</h2>
      <RowList id="entities" label="Entities" rows={entities.flatMap(rowsOf)} />
    </section>
  );
}
