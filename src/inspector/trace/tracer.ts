import type { QueryResult, QueryTerm } from 'bitecs';
import type { Entity, World } from '../../components/world';
import { SECRET } from '../../components/world/disclosure';
import type { Reckoning, Tracer } from '../../components/world/tracer';
import { same } from '../../core/copy';
import type { GameEvent } from '../../core/events';
import type { PublicEntity } from '../../game/types';
import { publicEntities } from '../../game/view/entities';
import { type Change, compare, dataText } from '../changes';
import { type Read, readsOf, watched } from './reads';
import { defenceOf, sumText, tellsOfWeakness, veiledText } from './sums';
import { termsText } from './terms';
import type { Call, Fact, GuardTry, Sum, Work } from './types';

/** The public world at one moment. */
interface Reading {
  entities: PublicEntity[];
  /** The record that each has as its Identity. An id can be used again, but a record never is. */
  identities: Map<string, unknown>;
}

function changesBetween(before: Reading, after: Reading): Change[] {
  const replaced = ({ id }: PublicEntity): boolean =>
    before.identities.get(id) !== after.identities.get(id);
  return compare(before.entities, after.entities, replaced);
}

/** What one transition did. */
export interface Trace {
  guards: GuardTry[];
  work: Work[];
  entities: PublicEntity[];
  changes: Change[];
}

/**
 * Follows the real systems and guards through a turn. It learns of writes by comparing what is public
 * each time that a system starts or ends, so a write that the player may not know of is never seen.
 */
export class TurnTracer implements Tracer {
  private start: Reading;
  private latest: Reading = { entities: [], identities: new Map() };
  private guards: GuardTry[] = [];
  private work: Work[] = [];
  /** The systems that are running, outermost first. */
  private readonly open: Call[] = [];
  private readonly reported = new Set<GameEvent>();
  /** The sums of this transition's spells. One roll can hit many, so if any is secret, all are. */
  private spells: { noted: Sum; veiled: string; isSecret: boolean }[] = [];
  /** Set while a guard is being asked. */
  private facts: Fact[] | null = null;

  constructor(private readonly world: World) {
    this.start = this.latest = this.read();
    world.tracer = this;
  }

  enter(name: string, file: string): void {
    const call: Call = { kind: 'call', name, file, queries: [], work: [] };
    this.catchUp();
    this.note(call);
    this.open.push(call);
  }

  leave(): void {
    this.catchUp();
    this.open.pop()?.queries.sort();
  }

  queried(asked: QueryTerm[], found: QueryResult): void {
    const { facts } = this;
    const call = this.open.at(-1);
    if (!facts && !call) return;
    const terms = termsText(this.world, asked);
    if (call && !call.queries.includes(terms)) call.queries.push(terms);
    if (!facts || facts.some((it) => it.kind === 'query' && it.terms === terms)) return;
    const known = this.latest.entities.filter(({ eid }) => found.includes(eid));
    facts.push({ kind: 'query', terms, found: known.map(({ id }) => id) });
  }

  reckoned(sum: Reckoning): void {
    // A view asks the rules for their figures too, but no system is running then.
    if (this.open.length === 0) return;
    this.catchUp();
    this.noteSum(sum);
  }

  /** Asks a guard about an event, and notes its answer and what it read. */
  tryGuard<Event extends object>(
    name: string,
    event: Event,
    ask: (event: Event) => boolean,
  ): boolean {
    const facts: Fact[] = (this.facts = []);
    // The rest of an event may be a sealed move.
    const noteResult = (field: string): void => {
      if (field === 'output') facts.push({ kind: 'result', value: `${Reflect.get(event, field)}` });
    };
    const [passed, reads] = readsOf(this.world, () => ask(watched(event, noteResult)));
    this.facts = null;
    facts.push(...reads.flatMap((read) => this.disclosed(read)));
    this.guards.push({ name, passed, facts });
    return passed;
  }

  /** All that has been done since it was last asked. */
  take(): Trace {
    this.catchUp();
    const { guards, work, spells, start, latest } = this;
    [this.guards, this.work, this.spells, this.start] = [[], [], [], latest];
    if (spells.some(({ isSecret }) => isSecret))
      for (const { noted, veiled } of spells) noted.text = veiled;
    return { guards, work, entities: latest.entities, changes: changesBetween(start, latest) };
  }

  private note(work: Work): void {
    (this.open.at(-1)?.work ?? this.work).push(work);
  }

  private noteSum(sum: Reckoning): void {
    const { world } = this;
    const noted: Sum = { kind: 'sum', text: sumText(world, sum) };
    this.note(noted);
    if (!sum.element) return;
    this.unheard(() =>
      this.spells.push({
        noted,
        veiled: veiledText(world, sum),
        isSecret: tellsOfWeakness(world, sum),
      }),
    );
  }

  private catchUp(): void {
    const { world, latest, reported } = this;
    // A system may slip an event in before others, so the new ones are not always at the end.
    const events = world.events.filter((event) => !reported.has(event));
    for (const event of events) {
      const defence = event.type === 'damage' && defenceOf(world, event);
      if (defence) this.noteSum(defence);
    }
    this.latest = this.read();
    for (const change of changesBetween(latest, this.latest)) this.note({ kind: 'write', change });
    for (const event of events) {
      reported.add(event);
      this.note({ kind: 'event', event });
    }
  }

  /** An entity that has not changed is shared with the reading before. */
  private read(): Reading {
    const { Identity } = this.world.components;
    const earlier = new Map(this.latest.entities.map((entity) => [entity.id, entity]));
    const entities = this.unheard(() => publicEntities(this.world)).map((entity) => {
      const was = earlier.get(entity.id);
      return was && same(was, entity) ? was : entity;
    });
    return { entities, identities: new Map(entities.map(({ id, eid }) => [id, Identity[eid]])) };
  }

  /** The tracer's own questions are none of the game's. */
  private unheard<Result>(look: () => Result): Result {
    const { tracer } = this.world;
    this.world.tracer = undefined;
    const result = look();
    this.world.tracer = tracer;
    return result;
  }

  /** The values come from what is public, and never from the world. */
  private disclosed({ entity, component, fields }: Read): Fact[] {
    const known = this.publicOne(entity);
    const data = known?.components[component];
    if (!known || typeof data !== 'object' || data === null) {
      return known ? [{ kind: 'value', entity: known.id, component, value: SECRET }] : [];
    }
    const read = [...fields].map((field) => [
      field,
      field in data ? Reflect.get(data, field) : SECRET,
    ]);
    return [
      { kind: 'value', entity: known.id, component, value: dataText(Object.fromEntries(read)) },
    ];
  }

  private publicOne(entity: Entity): PublicEntity | undefined {
    return this.latest.entities.find(({ eid }) => eid === entity);
  }
}
