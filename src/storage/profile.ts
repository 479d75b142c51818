import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { ifPossible } from './failure';
import { decode, hasControls } from './text';

/** What the game remembers about the player. A failure to write it is not worth reporting. */
export class Profile {
  tutorialDone = false;
  /** The name last given to a Descent's hero. */
  lastName: string | null = null;
  private hints = new Set<string>();

  constructor(private readonly file: string) {
    try {
      const { tutorialDone, lastName, hints } = JSON.parse(decode(readFileSync(file)));
      this.tutorialDone = tutorialDone === true;
      if (typeof lastName === 'string' && !hasControls(lastName)) this.lastName = lastName;
      if (Array.isArray(hints)) this.hints = new Set(hints.map(String));
    } catch {
      // Nothing here is precious, so what cannot be read counts as not yet known.
    }
  }

  hasSeenHint(id: string): boolean {
    return this.hints.has(id);
  }

  markHintSeen(id: string): void {
    this.hints.add(id);
    this.save();
  }

  forgetHints(): void {
    this.hints.clear();
    this.save();
  }

  finishTutorial(): void {
    this.tutorialDone = true;
    this.save();
  }

  rememberName(name: string): void {
    this.lastName = name;
    this.save();
  }

  private save(): void {
    const { file, tutorialDone, lastName, hints } = this;
    ifPossible(() => {
      mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
      writeFileSync(file, `${JSON.stringify({ tutorialDone, lastName, hints: [...hints] })}\n`);
    });
  }
}
