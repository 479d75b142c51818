import { type Text, plainText } from '../widgets/text';

/** One line of how things stand. With a new `occasion`, the same words are news again. */
export type Fact = Text | { text: string; occasion: string };

const identity = (fact: Fact): string =>
  `${typeof fact === 'object' && 'occasion' in fact ? fact.occasion : ''}\n${plainText(fact)}`;

/** Remembers what was said last time, so that a listener hears only what has changed. */
export class News {
  private known = new Set<string>();

  among(facts: readonly Fact[]): Text[] {
    const fresh = facts.filter((fact) => !this.known.has(identity(fact)));
    this.known = new Set(facts.map(identity));
    return fresh;
  }
}
