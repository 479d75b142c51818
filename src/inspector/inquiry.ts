import { explain, topicFor } from './explain';
import {
  type Alternative,
  type Line,
  type Link,
  prose,
  type Prompt,
  type Topic,
  toned,
} from './explain/line';
import type { Subject } from './subject';
import type { Place } from './timeline';
import { Mistake, orMistake } from './vocabulary';

/** What a front end does for the links that lead outside the answers. */
export interface Errands {
  go(place: Place): void;
  /** Lets the player type what to find, or where to stop. */
  ask(prompt: Prompt): void;
  /** Plays in the sandbox, and then calls `showSandbox`. */
  play(alternative: Alternative): void;
}

function linesOrMistake(answer: () => Line[]): Line[] {
  const lines = orMistake(answer);
  return lines instanceof Mistake ? [prose(toned('removed', lines.message))] : lines;
}

/** The questions that have led to the present answer, like a browser's history. */
export class Inquiry {
  private trail: Topic[] = [];

  constructor(
    private readonly subject: Subject,
    private readonly errands: Errands,
  ) {}

  get topic(): Topic | undefined {
    return this.trail.at(-1);
  }

  /** How many questions have led here, this one included. */
  get depth(): number {
    return this.trail.length;
  }

  /** The answer is worked out each time, so it follows the cursor. */
  get lines(): Line[] {
    const { subject, topic } = this;
    return topic ? linesOrMistake(() => explain(subject, topic)) : [];
  }

  /** Starts afresh, with this question or with none. */
  begin(topic?: Topic): void {
    this.trail = topic ? [topic] : [];
  }

  /** Acts on what was typed. Throws a `Mistake` if that names nothing. */
  take(prompt: Prompt, typed: string): void {
    if (prompt === 'find') return this.begin(topicFor(this.subject, typed));
    this.subject.breakpoints.add(typed);
    this.begin({ about: 'breakpoints' });
  }

  back(): void {
    this.trail.pop();
  }

  follow(link: Link): void {
    if ('toggle' in link) this.subject.breakpoints.toggle(link.toggle);
    else if ('ask' in link) this.errands.ask(link.ask);
    else if ('play' in link) this.errands.play(link.play);
    else if ('go' in link) {
      this.trail.push({ about: 'instant' });
      this.errands.go(link.go);
    } else this.trail.push(link);
  }

  /** One try takes the place of the last, so that going back leads to the choices. */
  showSandbox(play: () => Line[]): void {
    if (this.topic?.about === 'sandbox') this.back();
    this.trail.push({ about: 'sandbox', lines: linesOrMistake(play) });
  }
}
