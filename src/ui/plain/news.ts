import { type Text, plainText } from '../widgets/text';

/** One line of how things stand. It is said again only when its key or its text has changed. */
export interface Fact {
  key: string;
  text: Text;
}

/** Remembers what was said last time, so that a listener hears only what has changed. */
export class News {
  private known = new Set<string>();

  among(facts: readonly Fact[]): Text[] {
    const identity = ({ key, text }: Fact): string => `${key}\n${plainText(text)}`;
    const fresh = facts.filter((fact) => !this.known.has(identity(fact)));
    this.known = new Set(facts.map(identity));
    return fresh.map(({ text }) => text);
  }

  /** For lines that are known by their text alone. */
  amongLines(lines: readonly Text[]): Text[] {
    return this.among(lines.map((text) => ({ key: '', text })));
  }
}
