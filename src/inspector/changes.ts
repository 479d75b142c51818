import { same } from '../core/copy';
import type { PublicEntity } from '../game/types';

export interface Change {
  entity: string;
  /** `null` when the entity itself came or went. */
  component: string | null;
  kind: 'added' | 'removed' | 'changed';
  /** Such as `current 12 → 5`. */
  detail: string;
}

type Fields = Record<string, unknown>;

const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

function valueText(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(valueText).join(', ')}]`;
  return isObject(value) ? `{${dataText(value)}}` : String(value ?? 'none');
}

/** A component's data on one line: `current: 5, max: 12`. */
export function dataText(data: unknown): string {
  if (!isObject(data) || Array.isArray(data)) return valueText(data);
  return Object.entries(data)
    .map(([key, value]) => `${key}: ${valueText(value)}`)
    .join(', ');
}

function differences(before: unknown, after: unknown, path: string[] = []): string[] {
  if (same(before, after)) return [];
  if (!isObject(before) || !isObject(after) || Array.isArray(after)) {
    return [`${path.join('.')} ${valueText(before)} → ${valueText(after)}`.trimStart()];
  }
  return Object.keys({ ...before, ...after }).flatMap((key) =>
    differences(before[key], after[key], [...path, key]),
  );
}

function componentChanges(before: PublicEntity, after: PublicEntity): Change[] {
  return Object.keys({ ...before.components, ...after.components }).flatMap(
    (component): Change[] => {
      const [was, is] = [before.components[component], after.components[component]];
      const subject = { entity: after.id, component };
      if (was === undefined) return [{ ...subject, kind: 'added', detail: dataText(is) }];
      if (is === undefined) return [{ ...subject, kind: 'removed', detail: '' }];
      const detail = differences(was, is).join(', ');
      return detail ? [{ ...subject, kind: 'changed', detail }] : [];
    },
  );
}

/**
 * What changed between two instants. It also returns the later entities with each unchanged one
 * replaced by its earlier self, so that a long timeline keeps one copy of it.
 */
export function compare(
  before: readonly PublicEntity[],
  after: readonly PublicEntity[],
): { entities: PublicEntity[]; changes: Change[] } {
  const earlier = new Map(before.map((entity) => [entity.id, entity]));
  const changes: Change[] = [];
  const entities = after.map((entity) => {
    const was = earlier.get(entity.id);
    earlier.delete(entity.id);
    if (was && same(was, entity)) return was;
    if (was) changes.push(...componentChanges(was, entity));
    else changes.push({ entity: entity.id, component: null, kind: 'added', detail: '' });
    return entity;
  });
  for (const entity of earlier.keys()) {
    changes.push({ entity, component: null, kind: 'removed', detail: '' });
  }
  return { entities, changes };
}

export const SIGNS = { added: '+', removed: '-', changed: '~' } as const;

export function subjectOf({ entity, component }: Change): string {
  return component ? `${entity}.${component}` : entity;
}

/** What the player calls an entity, if that says more than its id. */
export function aliasOf({ id, components }: PublicEntity): string {
  const name = isObject(components.Identity) ? String(components.Identity.name) : '';
  return name.toLowerCase() === id ? '' : name;
}
