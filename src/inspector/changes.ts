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

/** `replaced` says whether an entity is a new one, although another had its id before. */
export function compare(
  before: readonly PublicEntity[],
  after: readonly PublicEntity[],
  replaced: (entity: PublicEntity) => boolean = () => false,
): Change[] {
  const whole = ({ id }: PublicEntity, kind: Change['kind']): Change => ({
    entity: id,
    component: null,
    kind,
    detail: '',
  });
  const changes = after.flatMap((entity) => {
    const was = before.find(({ id }) => id === entity.id);
    if (!was) return whole(entity, 'added');
    if (replaced(entity)) return [whole(was, 'removed'), whole(entity, 'added')];
    return was === entity ? [] : componentChanges(was, entity);
  });
  const gone = before.filter((entity) => !after.some(({ id }) => id === entity.id));
  return [...changes, ...gone.map((entity) => whole(entity, 'removed'))];
}

export const SIGNS = { added: '+', removed: '-', changed: '~' } as const;

export function subjectOf({ entity, component }: Change): string {
  return component ? `${entity}.${component}` : entity;
}

export function changeWords({ kind, detail }: Change): string {
  return kind === 'changed' ? detail : `is ${kind}${detail && `: ${detail}`}`;
}

/** What the player calls an entity, if that says more than its id. */
export function aliasOf({ id, components }: PublicEntity): string {
  const name = isObject(components.Identity) ? String(components.Identity.name) : '';
  return name.toLowerCase() === id ? '' : name;
}

/** What a transition did to an entity as a whole, or to one of its components. */
export function kindOfChange(
  changes: readonly Change[],
  entity: string,
  component?: string,
): Change['kind'] | undefined {
  const own = changes.findLast(
    (it) => it.entity === entity && (component === undefined || it.component === component),
  );
  return own && (component !== undefined || own.component === null ? own.kind : 'changed');
}

export const countOf = ({ length }: readonly Change[]): string =>
  `${length} change${length === 1 ? '' : 's'}`;
