import { isSameAction, type Action } from '../../core/actions';
import type { Frame } from '../../game/types';
import type { MenuItem } from '../widgets/menu';
import { plainText } from '../widgets/text';

/** One line of a menu, in either front end. It has an action, further choices, or is disabled. */
export interface Entry extends Omit<MenuItem, 'choose'> {
  /** What a player types for it. */
  name: string;
  isSpell?: boolean;
  /** What the hero pays for it. */
  cost?: { stamina: number; health: number };
  action?: Action;
  choices?: Entry[];
  /** A question to ask before the action is taken. */
  confirm?: string;
}

type Words = Pick<Entry, 'detail' | 'about' | 'confirm'>;

/** An entry as a menu proposes it. No menu decides what is legal: the frame does, in `entriesOf`. */
export interface Offer extends Omit<Entry, 'name' | 'disabled' | 'choices'> {
  /** Unless it is given, a plain label in lower case, or a styled one as it stands. */
  name?: string;
  choices?: Offer[];
  /** The reason to give if neither its action nor any choice is legal. `null` leaves it out. */
  refusal?: string | null;
  /** The words that take the odds, which can be asked only about a legal action, or else the first legal choice. */
  ifLegal?: (action: Action) => Words;
}

export function isLegal({ actions }: Frame, action: Action): boolean {
  return actions.some((legal) => isSameAction(legal, action));
}

/** Odds take time to work out, so an entry in a list that is never opened never asks for them. */
function worded(entry: Entry, words: () => Words | undefined): Entry {
  return {
    ...entry,
    get detail() {
      return words()?.detail ?? entry.detail;
    },
    get about() {
      return words()?.about ?? entry.about;
    },
    get confirm() {
      return words()?.confirm ?? entry.confirm;
    },
  };
}

export function entriesOf(frame: Frame, offers: readonly Offer[]): Entry[] {
  return offers.flatMap(({ action, choices, refusal = 'not now', ifLegal, ...offer }): Entry[] => {
    const { label, name = typeof label === 'string' ? label.toLowerCase() : plainText(label) } =
      offer;
    const entry = { ...offer, name };
    if (action && isLegal(frame, action))
      return [worded({ ...entry, action }, () => ifLegal?.(action))];
    const further = entriesOf(frame, choices ?? []);
    const first = further.find(({ disabled }) => !disabled);
    if (first)
      return [
        worded({ ...entry, choices: further }, () => first.action && ifLegal?.(first.action)),
      ];
    return refusal === null ? [] : [{ ...entry, disabled: refusal }];
  });
}
