import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { ifPossible } from './failure';
import { decode, hasControls } from './text';
import type { Profile } from './types';

interface Memory {
  tutorialDone: boolean;
  lastName: string | null;
  hints: string[];
}

/** Nothing here is precious, so what cannot be read counts as not yet known. */
function recall(file: string): Memory {
  try {
    const { tutorialDone, lastName, hints } = JSON.parse(decode(readFileSync(file)));
    return {
      tutorialDone: tutorialDone === true,
      lastName: typeof lastName === 'string' && !hasControls(lastName) ? lastName : null,
      hints: Array.isArray(hints) ? hints.map(String) : [],
    };
  } catch {
    return { tutorialDone: false, lastName: null, hints: [] };
  }
}

export function openProfile(file: string): Profile {
  let memory = recall(file);

  function remember(change: Partial<Memory>): void {
    memory = { ...memory, ...change };
    ifPossible(() => {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, `${JSON.stringify(memory)}\n`);
    });
  }

  return {
    get tutorialDone() {
      return memory.tutorialDone;
    },
    get lastName() {
      return memory.lastName;
    },
    hasSeenHint: (id) => memory.hints.includes(id),
    markHintSeen: (id) => remember({ hints: [...new Set([...memory.hints, id])] }),
    forgetHints: () => remember({ hints: [] }),
    finishTutorial: () => remember({ tutorialDone: true }),
    rememberName: (lastName) => remember({ lastName }),
  };
}
