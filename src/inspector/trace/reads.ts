import { COMPONENT_NAMES, type ComponentName } from '../../components';
import type { Entity, Store, World } from '../../components/world';

export interface Read {
  entity: Entity;
  component: ComponentName;
  fields: Set<string>;
}

/** Every query is sorted by arrival, which is no reason for anything. */
const WATCHED = COMPONENT_NAMES.filter((name) => name !== 'Identity');

/** The same object, which tells of each field that is read from it. */
export function watched<Data extends object>(data: Data, onRead: (field: string) => void): Data {
  return new Proxy(data, {
    get(target, field) {
      if (typeof field === 'string') onRead(field);
      return Reflect.get(target, field);
    },
  });
}

/** Asks a question of the world, with a watcher in place of each record, and lists what was read. */
export function readsOf<Answer>(world: World, ask: () => Answer): [Answer, Read[]] {
  const reads = new Set<Read>();
  const undo: (() => void)[] = [];
  for (const component of WATCHED) {
    const store: Store<object> = world.components[component];
    store.forEach((data, entity) => {
      if (!data) return;
      const read = { entity, component, fields: new Set<string>() };
      store[entity] = watched(data, (field) => {
        read.fields.add(field);
        reads.add(read);
      });
      undo.push(() => (store[entity] = data));
    });
  }
  const answer = ask();
  for (const putBack of undo) putBack();
  return [answer, [...reads]];
}
