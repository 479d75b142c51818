import type { Action } from '../../src/core/actions';
import type { GameEvent } from '../../src/core/events';
import type { Frame } from '../../src/game/types';

/** The fields of an event that tell one case of it from another. */
const TELLING = (
  'move cause element affinity spell kind reaction result status stat item relic theme reason ' +
  'trap choice'
).split(' ');
/** The fields that matter by being there. */
const OPTIONAL = ['blocked', 'warded', 'vulnerability', 'resistance'];

function* featuresOfEvent(event: GameEvent, kinds: Map<string, string>): Generator<string> {
  const fields: Record<string, unknown> = { ...event };
  yield `event ${event.type}`;
  for (const name of TELLING) if (name in fields) yield `event ${event.type} ${fields[name]}`;
  for (const name of OPTIONAL) if (fields[name]) yield `event ${event.type} ${name}`;
  const kind = kinds.get(String(fields.unit ?? fields.source));
  if (event.type === 'monster-move') yield `move ${kind} ${event.name}`;
  if (event.type === 'phase') yield `phase ${kind} ${event.phase}`;
  if (event.type === 'status') yield `status ${event.status} on ${kind ? 'monster' : 'party'}`;
  if (event.type === 'cast') yield `cast ${event.wizard} ${event.spell}`;
  if (event.type === 'run-ended') yield `ending ${event.ending.cause} ${event.ending.outcome}`;
  if (kind && ['slain', 'rose', 'left', 'summoned'].includes(event.type)) {
    yield `${event.type} ${kind}`;
  }
}

/** What one step shows of the rules and the content, as phrases that games can be compared by. */
export function* featuresOf({ view }: Frame, action: Action, after: Frame): Generator<string> {
  yield `action ${action.type} in ${view.scene}`;
  if (action.type === 'use') yield `item ${action.item} in ${view.scene}`;
  if (action.type === 'stride') yield `stride ${action.goal}`;
  const kinds = new Map<string, string>();
  if (view.scene === 'battle') {
    yield `battle ${view.rules} ${view.phase}`;
    yield `ground ${view.ground}, reach ${view.reach}`;
    for (const { id, kind, elite } of view.monsters) {
      kinds.set(id, kind);
      yield `monster ${kind}`;
      if (elite) yield 'elite';
    }
    if (view.mode === 'descent') for (const relic of view.relics) yield `relic ${relic} in battle`;
  }
  for (const event of after.events) yield* featuresOfEvent(event, kinds);
}
