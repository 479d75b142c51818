import { keyIn } from '../../../content/forms';
import type { Ruleset } from '../../../content/ruleset';
import type { Spell } from '../../../content/schema/entries';
import { eventsOf, type Arrival, type EventOf, type GameEvent } from '../../../core/events';
import type { Shown, ShownFrame } from '../../../game/shown';
import { span, type Text } from '../../widgets/text';
import { allySpan, isAlly, monsterName, shortName } from '../names';
import type { Clause } from './sentences';

/** `null` says nothing, often because a later event's line tells this one too. */
export type Teller<Event> = (event: Event, story: Story) => Text | Clause | null;
export type Tellers = { [Type in GameEvent['type']]: Teller<EventOf<Type>> };
export type SomeTellers = Partial<Tellers>;

type Test<Type extends GameEvent['type']> = (event: EventOf<Type>) => boolean;

/** One event's place in its step: who is who, and what came before and after it. */
export class Story {
  constructor(
    readonly frame: ShownFrame,
    /** The view before the step. */
    readonly before: Shown,
    private readonly roster: readonly Arrival[],
    private readonly index: number,
  ) {}

  get ruleset(): Ruleset {
    return this.before.ruleset;
  }

  get inDuel(): boolean {
    return this.before.scene === 'duel';
  }

  get next(): GameEvent | undefined {
    return this.frame.events[this.index + 1];
  }

  get previous(): GameEvent | undefined {
    return this.frame.events[this.index - 1];
  }

  monster(id: string): Arrival | undefined {
    return this.roster.find((monster) => monster.id === id);
  }

  /** "Ada", "Fire", "the Ghoul", "Imp B". A long name is cut to its last word, where that is clear. */
  who(id: string): Text {
    const { view } = this.frame;
    const ally = allySpan(
      this.inDuel || (id === 'hero' && !('hero' in view)) ? this.before : view,
      id,
    );
    if (ally) return ally;
    const name = monsterName(this.ruleset, this.roster, id);
    const { kind = '', name: whole = name } = this.monster(id) ?? {};
    const clashes = this.roster.some(
      (it) => it.name !== whole && shortName(it.name) === shortName(whole),
    );
    const shown = clashes || this.ruleset.monster(kind).boss ? name : shortName(name);
    return [name === whole ? 'the ' : '', span(shown, 'monster')];
  }

  /** An older run file names a spell only by its place. */
  spell(cast: EventOf<'cast'>): Spell {
    const { ruleset } = this;
    return ruleset.spell(keyIn(cast) || (ruleset.firstSpells(cast.wizard)[cast.spell - 1] ?? ''));
  }

  /** The name of the technique that a move was, if it was one of a class's own. */
  technique(move: EventOf<'move'> | undefined): Text | null {
    const technique = move && this.ruleset.move(keyIn(move));
    return technique?.class ? span(technique.name, 'hero') : null;
  }

  /** The nearest earlier event of a type that passes the test. */
  earlier<Type extends GameEvent['type']>(
    type: Type,
    test: Test<Type> = () => true,
  ): EventOf<Type> | undefined {
    return eventsOf(this.frame.events.slice(0, this.index), type).findLast(test);
  }

  later<Type extends GameEvent['type']>(
    type: Type,
    test: Test<Type> = () => true,
  ): EventOf<Type> | undefined {
    return eventsOf(this.frame.events.slice(this.index + 1), type).find(test);
  }

  /** The unbroken run of events of a type that ends with this one. */
  runOf<Type extends GameEvent['type']>(type: Type): EventOf<Type>[] {
    const { events } = this.frame;
    let first = this.index + 1;
    while (events[first - 1]?.type === type) first--;
    return eventsOf(events.slice(first, this.index + 1), type);
  }

  /** "Leech Stone: ", if a relic brought about the last `length` events up to this one, or "Hazard: ". */
  credit(length = 1): Text | undefined {
    const cause = this.frame.events[this.index - length];
    if (cause?.type !== 'relic-fired')
      return this.opensHazard ? span('Hazard: ', 'warn') : undefined;
    return [span(this.ruleset.relic(cause.relic).name, 'magic'), ': '];
  }

  /** What a unit does in this event, in a form that can share a sentence with its neighbours. */
  clause(unit: string, verb: string, rest: Text = '', many?: Text): Clause {
    return {
      subject: this.who(unit),
      verb,
      rest,
      many,
      credit: this.credit(),
      hostile: !isAlly(unit),
    };
  }

  /** No event announces a region's hazard, so it is known by its first effect on a new battle. */
  private get opensHazard(): boolean {
    const { view, events } = this.frame;
    const [effect] = ('theme' in view && this.ruleset.regions[view.theme]?.hazard) || [];
    const began = events.findLastIndex(({ type }) => type === 'battle-began');
    if (!effect || began < 0) return false;
    const isEffect = (event: GameEvent): boolean =>
      'unit' in event &&
      'to' in effect &&
      isAlly(event.unit) !== (effect.to === 'monsters') &&
      (event.type === 'status'
        ? effect.do === 'status' && effect.status === event.status
        : event.type === 'marked' && effect.do === 'mark' && effect.element === event.element);
    return this.index === events.findIndex((event, index) => index > began && isEffect(event));
  }
}
