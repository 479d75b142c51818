import type { PublicEntity } from '../game/types';
import { matchWord, suggestion } from '../storage/spelling';
import { edgeOf, eventName, leafOf, lineageOf, nameOf, statesIn } from './chart';
import type { Instant, Place, Timeline } from './timeline';
import { deedsIn } from './trace/types';
import {
  componentNamed,
  Mistake,
  nameAmong,
  partNames,
  quoted,
  type Vocabulary,
} from './vocabulary';

const KINDS = ['state', 'event', 'change'] as const;
type Kind = (typeof KINDS)[number];

interface Breakpoint {
  kind: Kind;
  name: string;
  /** For a change: whose component it must be. */
  entity?: string;
}

export const BREAKPOINT_HELP =
  'Name a state, such as monsterMoving, an event, such as ACT or damage, or a component, such as Health or m1.Health.';

/** The ids that the game gives to units and to what there is only one of. */
const USUAL_ID = /^(m\d+|a|b|hero|run|battle|floor|fire|ice|necrotic|radiant)$/;

const textOf = ({ kind, name, entity }: Breakpoint): string =>
  `${kind} ${entity ? `${entity}.` : ''}${name}`;

/** Where the display should stop. Each is known by its text, such as `change m1.Health`. */
export class Breakpoints {
  private readonly set = new Map<string, Breakpoint>();
  private readonly names: Record<Kind, string[]>;

  /** `known` gives the entities that can be seen now. */
  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly known: () => PublicEntity[],
  ) {
    const { chart, catalogue } = vocabulary;
    const states = statesIn(chart.machines);
    const sent = states.flatMap(({ edges }) => edges.map(({ event }) => eventName(event)));
    this.names = {
      state: [...new Set(states.flatMap(({ id, name }) => [name, id]))],
      event: [...new Set([...sent, ...catalogue.events])],
      change: partNames(catalogue),
    };
  }

  get all(): string[] {
    return [...this.set.keys()];
  }

  has(text: string): boolean {
    return this.set.has(text);
  }

  /** Returns the text that it is known by. */
  add(typed: string): string {
    const breakpoint = this.parse(typed);
    this.set.set(textOf(breakpoint), breakpoint);
    return textOf(breakpoint);
  }

  remove(typed: string): string {
    const text = this.has(typed) ? typed : textOf(this.parse(typed));
    if (!this.set.delete(text)) throw new Mistake(`There is no breakpoint on ${text}.`);
    return text;
  }

  toggle(text: string): void {
    if (!this.set.delete(text)) this.add(text);
  }

  /** The first breakpoint that an instant meets. */
  metBy(instant: Instant): string | undefined {
    return [...this.set].find(([, breakpoint]) => this.meets(instant, breakpoint))?.[0];
  }

  /** The first instant that meets one, from a place onwards, up to the end of step `last`. */
  firstHit(timeline: Timeline, from: Place, last = timeline.last): Place | undefined {
    for (let step = from.step; step <= last && this.set.size > 0; step++) {
      for (const [index, instant] of timeline.turn(step).instants.entries()) {
        const isAhead = step > from.step || index >= from.index;
        if (isAhead && this.metBy(instant)) return { step, index };
      }
    }
    return undefined;
  }

  private meets({ transition, work }: Instant, { kind, name, entity }: Breakpoint): boolean {
    const { chart } = this.vocabulary;
    if (kind === 'state') {
      if (!transition) return false;
      const leaf = leafOf(chart, transition.target);
      const left = lineageOf(transition.source);
      const entered = lineageOf(leaf).filter((id) => id === leaf || !left.includes(id));
      return entered.some((id) => id === name || nameOf(id) === name);
    }
    const sent = transition && eventName((edgeOf(chart, transition) ?? transition).event);
    if (kind === 'event' && sent === name) return true;
    return deedsIn(work).some(({ work: done }) => {
      if (kind === 'event') return done.kind === 'event' && done.event.type === name;
      if (done.kind !== 'write' || done.change.component !== name) return false;
      return entity === undefined || done.change.entity === entity;
    });
  }

  private parse(text: string): Breakpoint {
    const [first = '', ...others] = text.trim().split(/\s/);
    const given = others.length > 0 ? matchWord(first, KINDS) : undefined;
    const typed = (given ? others : [first, ...others]).join(' ').trim();
    if (!typed) throw new Mistake(`Nothing was named. ${BREAKPOINT_HELP}`);
    const kind = given ?? this.kindOf(typed);
    if (kind !== 'change')
      return { kind, name: nameAmong(typed, this.names[kind], kind, BREAKPOINT_HELP) };
    const dot = typed.lastIndexOf('.');
    const name = componentNamed(this.vocabulary.catalogue, typed.slice(dot + 1));
    return dot < 0 ? { kind, name } : { kind, name, entity: this.entityNamed(typed.slice(0, dot)) };
  }

  /** A monster that has yet to appear can be waited for. */
  private entityNamed(typed: string): string {
    const [id, known] = [typed.toLowerCase(), this.known().map((it) => it.id)];
    return USUAL_ID.test(id) ? id : nameAmong(typed, known, 'entity', 'Use its id, such as m1.');
  }

  private kindOf(typed: string): Kind {
    const { names } = this;
    const exact = KINDS.filter((kind) => names[kind].includes(typed));
    const kinds = exact.length > 0 ? exact : KINDS.filter((kind) => matchWord(typed, names[kind]));
    const [kind, another] = kinds;
    if (another) {
      const forms = kinds.map((it) => quoted(`${it} ${typed}`)).join(' or ');
      throw new Mistake(`${quoted(typed)} could mean more than one thing. Type ${forms}.`);
    }
    if (kind) return kind;
    if (typed.includes('.')) return 'change';
    const advice = suggestion(typed, Object.values(names).flat(), BREAKPOINT_HELP);
    throw new Mistake(`There is no state, event or component ${quoted(typed)}. ${advice}`);
  }
}
