import { idIn } from '../../../content/forms';
import { type Action, isSameAction } from '../../../core/actions';
import type { ShownFrame } from '../../../game/shown';
import type { Narrator } from '../../../inspector/narrator';
import type { Entry } from '../../menus/entry';
import { menuOf } from '../../menus/menu';
import { partyOf, unitName } from '../../text/names';
import { narrate } from '../../text/narration';
import { COMPASS } from '../../text/phrases';
import { thingName } from '../../text/things';
import { plainText } from '../../widgets/text';

const PLAIN_ACTIONS: Partial<Record<Action['type'], string>> = {
  attack: 'Attack',
  defend: 'Defend',
  skip: 'Skip the turn',
  flee: 'Flee',
  forfeit: 'Forfeit',
  abandon: 'Abandon the run',
  wait: 'Wait a turn',
  explore: 'Explore',
  descend: 'Go down the stairs',
};

/** What goes before a menu's label, where that is only the name of a thing. */
const VERBS: Partial<Record<Action['type'], string>> = {
  'pick-class': 'Pick the class ',
  'pick-wizard': 'Pick the wizard ',
  'pick-hero': 'Pick a hero: ',
  draft: 'Draft ',
  'take-relic': 'Take ',
  'take-stairs': 'Take the stairs to ',
  buy: 'Buy ',
};

/** The labels that lead to an action through a menu. */
function pathTo(entries: readonly Entry[], wanted: Action): string[] {
  for (const { label, action, choices = [] } of entries) {
    if (action && isSameAction(action, wanted)) return [plainText(label)];
    const further = pathTo(choices, wanted);
    if (further.length > 0) return [plainText(label), ...further];
  }
  return [];
}

/** A battle and the map have more actions than their menus list. Elsewhere the menu has the words. */
function actionWords(frame: ShownFrame, action: Action): string {
  const { view } = frame;
  const { ruleset } = view;
  const who = (id: string): string => unitName(view, id);
  const thing = (id: string): string => {
    const found = view.scene === 'map' && view.things.find((it) => it.id === id);
    return found ? thingName(ruleset, found) : id;
  };
  const on = (target?: string): string => (target ? ` on ${who(target)}` : '');
  switch (action.type) {
    case 'hero-attack':
      return `${who('hero')} attacks ${who(action.target)}`;
    case 'hero-defend':
      return `${who('hero')} defends against ${who(action.target)}`;
    case 'technique': {
      const carried = 'hero' in view ? view.hero.techniques : undefined;
      const key = carried?.find((it) => idIn(it) === action.technique) ?? action.technique;
      return `${who('hero')} uses ${ruleset.move(key).name}${on(action.target)}`;
    }
    case 'cast': {
      const wizard = partyOf(view).find(({ id }) => id === action.wizard);
      const book =
        (wizard && 'spells' in wizard && wizard.spells) || ruleset.firstSpells(action.wizard);
      return `${who(action.wizard)} casts ${ruleset.spell(book[action.spell - 1] ?? '').name} at ${who(action.target)}`;
    }
    case 'check':
      return `${who(action.wizard)} checks ${who(action.target)}`;
    case 'check-vulnerability':
    case 'check-resistance':
      return `${who(action.wizard)} checks the ${action.type.replace('check-', '')} of ${who(action.target)}`;
    case 'special':
      return `${who(action.wizard)} uses the special skill${on(action.target)}`;
    case 'swap':
      return `Swap to ${who(action.wizard)}`;
    case 'deploy':
      return `${who(action.wizard)} takes the field`;
    case 'revive':
      return `Revive ${who(action.wizard)}`;
    case 'use':
      return `Use ${ruleset.item(action.item).name}${on(action.target)}`;
    case 'move':
      return `Step ${COMPASS[action.direction]}`;
    case 'stride':
      return action.goal === 'explore' ? 'Explore a few steps' : 'Walk towards the stairs';
    case 'travel':
      return `Go to ${thing(action.target)}`;
    case 'ploy':
      return `Play a ploy on ${thing(action.target)}`;
    default: {
      const label = PLAIN_ACTIONS[action.type] ?? pathTo(menuOf(frame), action).join(': ');
      return label ? `${VERBS[action.type] ?? ''}${label}` : action.type;
    }
  }
}

export const NARRATOR: Narrator = {
  action: actionWords,
  story: (frame, previous) =>
    narrate(frame, previous).map(({ event, text }) => ({ event, text: plainText(text) })),
};
