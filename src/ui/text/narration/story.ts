import { keyIn } from '../../../content/forms';
import type { Ruleset } from '../../../content/ruleset';
import type { Spell } from '../../../content/schema/entries';
import { eventsOf, type Arrival, type EventOf, type GameEvent } from '../../../core/events';
import type { Shown, ShownFrame } from '../../../game/shown';
import { span, type Text } from '../../widgets/text';
import { allySpan, monsterName } from '../names';
import { styledList } from '../phrases';

/** `null` says nothing, often because a later event's line tells this one too. */
export type Teller<Event> = (event: Event, story: Story) => Text | null;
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

  monster(id: string): Arrival | undefined {
    return this.roster.find((monster) => monster.id === id);
  }

  /** "Ada", "Fire", "the Ghoul", "Imp B". */
  who(id: string): Text {
    const { view } = this.frame;
    const ally = allySpan(
      this.inDuel || (id === 'hero' && !('hero' in view)) ? this.before : view,
      id,
    );
    if (ally) return ally;
    const name = monsterName(this.ruleset, this.roster, id);
    const lettered = name !== (this.monster(id)?.name ?? name);
    return [...(lettered ? [] : ['the ']), span(name, 'monster')];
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

  /** "Leech Stone: ", if a relic brought about the last `length` events up to this one. */
  credit(length: number): Text {
    const cause = this.frame.events[this.index - length];
    return cause?.type === 'relic-fired'
      ? [span(this.ruleset.relic(cause.relic).name, 'magic'), ': ']
      : [];
  }

  /**
   * Tells the same thing happening to several units in a row as one line, on the last of them.
   * `predicate` is told whether its subject is plural.
   */
  together(event: GameEvent & { unit: string }, predicate: (plural: boolean) => Text): Text | null {
    const likeness = (other?: GameEvent): string =>
      JSON.stringify({ ...other, unit: null, hp: null });
    const alike = (other?: GameEvent): boolean => likeness(other) === likeness(event);
    if (alike(this.next)) return null;
    let first = this.index;
    while (alike(this.frame.events[first - 1])) first--;
    const run = this.frame.events.slice(first, this.index + 1);
    const units = [...new Set(run.flatMap((other) => ('unit' in other ? [other.unit] : [])))];
    const subject = styledList(units.map((id) => this.who(id)));
    return [this.credit(run.length), subject, ' ', predicate(units.length > 1), '.'];
  }
}
