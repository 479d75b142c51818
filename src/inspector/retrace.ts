import { restoreGame, startGame } from '../game/game';
import type { GameOptions, PublicEntity, Transition } from '../game/types';
import { StoredMatch } from '../storage/stored-match';
import { compare } from './changes';
import { activeAfter, type Chart } from './chart';
import type { Position } from './steps';
import type { Instant } from './timeline';
import { type Hop, playTraced } from './trace/play';
import type { Work } from './trace/types';

/** bitECS numbers a copy's entities afresh, and the numbers worth showing are the game's own. */
function renumbered(hops: Hop[], before: PublicEntity[], after: PublicEntity[]): Hop[] {
  const eids = new Map(before.map(({ id, eid }) => [id, eid]));
  return hops.map((hop) => {
    for (const { entity, component, kind } of hop.changes) {
      const arrival = !component && kind === 'added' && after.find(({ id }) => id === entity);
      if (arrival) eids.set(entity, arrival.eid);
    }
    const entities = hop.entities.map((it) => ({ ...it, eid: eids.get(it.id) ?? it.eid }));
    return { ...hop, entities };
  });
}

/**
 * Plays a stored turn again, on a copy, with a tracer listening. The run itself is never traced.
 * Returns nothing unless it comes out as it did before, which it may not if the rules have changed.
 */
export function retrace(
  before: Position | undefined,
  action: unknown,
  after: Position,
): Hop[] | undefined {
  const { step, events, view } = after.frame;
  const setup = after.snapshot.entities.run?.Run?.setup;
  const open = before
    ? (options: GameOptions) => restoreGame(before.snapshot, view.ruleset, options)
    : step === 0 && setup && ((options: GameOptions) => startGame(setup, view.ruleset, options));
  const played = open ? playTraced(open, action) : undefined;
  const end = played?.hops.at(-1);
  if (!played || !end || compare(end.entities, after.entities).length > 0) return undefined;
  if (!new StoredMatch().holds(played.game.frame().events, events, 'events')) return undefined;

  return renumbered(played.hops, before?.entities ?? [], after.entities);
}

/** The components of those who are made anew, under the old ids, when these events happen. */
const MADE_ANEW = {
  'battle-began': ['Battle', 'Monster', 'Duellist'],
  'floor-entered': ['Floor', 'Thing'],
};

/** All that can be told of a turn without playing it: its path, and at its end all that it did. */
export function coarseInstants(
  chart: Chart,
  transitions: readonly Transition[],
  before: Position | undefined,
  after: Position | undefined,
): Omit<Instant, 'story'>[] {
  const [was, is] = [(before ?? after)?.entities ?? [], after?.entities ?? []];
  const events = after?.frame.events ?? [];
  const anew = Object.entries(MADE_ANEW).flatMap(([type, components]) =>
    before && events.some((event) => event.type === type) ? components : [],
  );
  const changes = compare(was, is, ({ components }) => anew.some((name) => name in components));
  const work: Work[] = [
    ...changes.map((change) => ({ kind: 'write', change }) as const),
    ...events.map((event) => ({ kind: 'event', event }) as const),
  ];
  let active = before?.active ?? [];
  const path = transitions.map((transition) => {
    active = activeAfter(chart, active, transition.target);
    return { transition, active };
  });
  const hops = path.length > 0 ? path : [{ transition: null, active: after?.active ?? [] }];
  return hops.map((hop) =>
    hop === hops.at(-1)
      ? { ...hop, guards: [], entities: is, changes, work }
      : { ...hop, guards: [], entities: was, changes: [], work: [] },
  );
}
