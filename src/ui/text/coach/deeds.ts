import type { Action, ActionOf } from '../../../core/actions';
import { at } from '../../../core/lists';
import { spellsOf, techniqueKey } from '../../../game/books';
import type { Shown, ShownFrame } from '../../../game/shown';
import type { DraftView, MapView } from '../../../game/views';
import { isLegal } from '../../menus/entry';
import { plainText } from '../../widgets/text';
import { cardsOf } from '../cards';
import { unitName } from '../names';
import { COMPASS } from '../phrases';
import { holdingsText } from '../route';
import { taleCards } from '../tales';
import { stairsWords, thingName } from '../things';
import { ployAgainst } from '../watch';

/* An action in words, away from its menu: "Defend against the Ogre". The first word is always a verb. */

const FIXED: Partial<Record<Action['type'], string>> = {
  attack: 'Attack',
  defend: 'Defend',
  skip: 'Skip the turn',
  decline: 'Fight on',
  flee: 'Flee',
  forfeit: 'Forfeit',
  abandon: 'Abandon the run',
  wait: 'Wait',
  explore: 'Explore',
  pass: 'Pass',
  leave: 'Leave',
  accept: 'Accept the challenge',
  'camp-rest': 'Rest',
};

/** "the Ogre", "Ice". */
export function whom(view: Shown, id: string): string {
  const isMonster = 'monsters' in view && view.monsters.some((it) => it.id === id);
  return `${isMonster ? 'the ' : ''}${unitName(view, id)}`;
}

function onMap(view: Shown<MapView>, action: Action): string | undefined {
  if (action.type === 'move') return `Step ${COMPASS[action.direction]}`;
  if (action.type === 'stride') return FIXED[action.goal] ?? onMap(view, { type: action.goal });
  if (action.type === 'descend') return `Make for the ${stairsWords(view).noun}`;
  const thing = view.things.find(({ id }) => 'target' in action && id === action.target);
  if (!thing) return undefined;
  const name = thingName(view.ruleset, thing);
  if (action.type === 'ploy') return `Play ${ployAgainst(view, thing)?.name} on ${name}`;
  return `${thing.pack ? 'Fight' : 'Go to'} ${name}`;
}

function drafting(view: Shown<DraftView>, { choice, replace }: ActionOf<'draft'>): string {
  if (view.kind === 'level') return `Give the level to ${unitName(view, choice)}`;
  const name = plainText(at(cardsOf(view), view.choices.indexOf(choice)).name);
  const old = replace && view.ruleset.move(techniqueKey(view.hero, replace)).name;
  return `Take ${name}${old ? ` in place of ${old}` : ''}`;
}

function atSite(view: Shown, action: Action): string | undefined {
  const { ruleset } = view;
  if (action.type === 'draft' && view.scene === 'draft') return drafting(view, action);
  if (action.type === 'buy' && view.scene === 'shop') {
    const { kind, id } = at(view.wares, action.ware);
    return `Buy the ${ruleset[kind](id).name.replace(/^The /, '')}`;
  }
  if (action.type === 'answer' && view.scene === 'tale')
    return `Choose "${plainText(at(taleCards(view), action.option).name)}"`;
  if (action.type === 'take-stairs' && view.scene === 'stairs') {
    const way = at(view.ways, action.way);
    return `Take way ${action.way + 1} (${holdingsText(view, way)})`;
  }
  return view.scene === 'map' ? onMap(view, action) : undefined;
}

function wordsFor(view: Shown, action: Action): string | undefined {
  const { ruleset } = view;
  const target = 'target' in action && action.target ? whom(view, action.target) : '';
  const on = target && ` on ${target}`;
  const wizard = 'wizard' in action ? unitName(view, action.wizard) : '';
  switch (action.type) {
    case 'hero-attack':
      return `Attack ${target}`;
    case 'hero-defend':
      return `Defend against ${target}`;
    case 'technique': {
      const key = 'hero' in view ? techniqueKey(view.hero, action.technique) : action.technique;
      return `Use ${ruleset.move(key).name}${on}`;
    }
    case 'cast': {
      const caster = 'wizards' in view && view.wizards.find(({ id }) => id === action.wizard);
      const spells = spellsOf(ruleset, caster || { id: action.wizard });
      return `Cast ${at(spells, action.spell - 1).name} at ${target}`;
    }
    case 'use':
      return `Use the ${ruleset.item(action.item).name}${on}`;
    case 'check':
      return `Check ${target}`;
    case 'check-vulnerability':
    case 'check-resistance':
      return `Have ${wizard} check the ${action.type.replace('check-', '')} of ${target}`;
    case 'special':
      return `Use ${wizard}'s special skill${on}`;
    case 'swap':
      return `Swap to ${wizard}`;
    case 'deploy':
      return `Deploy ${wizard}`;
    case 'revive':
      return `Revive ${wizard}`;
    case 'camp-train':
      return `Train ${wizard}`;
    case 'camp-raise':
      return `Raise ${wizard}`;
    case 'pick-wizard':
      return `Choose ${wizard}`;
    case 'pick-class':
      return `Choose the ${ruleset.heroClass(action.class).name}`;
    case 'pick-hero':
      return `Choose hero ${action.hero + 1}`;
    case 'take-relic':
      return `Take ${ruleset.relic(action.relic).name}`;
    default:
      return FIXED[action.type] ?? atSite(view, action);
  }
}

export const deedOf = (frame: ShownFrame, action: Action): string =>
  (isLegal(frame, action) && wordsFor(frame.view, action)) || 'Make a move of the older rules';

/** "Defending against the Ogre". */
export const doingOf = (frame: ShownFrame, action: Action): string =>
  deedOf(frame, action).replace(
    /^\w+/,
    (verb) => `${verb.replace(/([^e])e$/, '$1').replace(/([^aeiou][aeiou])p$/, '$1pp')}ing`,
  );
