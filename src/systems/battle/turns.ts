import { emit, entityOf, read, type World } from '../../components/world';
import type { HeroAction, ItemAction, WizardAction } from '../../core/actions';
import { at } from '../../core/lists';
import { fireRelics } from '../effects';
import { useItem } from '../items';
import { fieldedWizards } from '../roster';
import { BOTH_FACTS, expose, learn } from '../weaknesses';
import { settleCasualties } from './casualties';
import { swap } from './field';
import { takeHeroMove } from './hero-moves';
import { castSpell } from './spells';
import { nextTurn } from './state';

export type PartyAction = HeroAction | WizardAction | ItemAction;

function resolve(world: World, action: PartyAction): void {
  switch (action.type) {
    case 'hero-attack':
    case 'hero-defend':
      return takeHeroMove(world, action);
    case 'cast':
      return castSpell(world, action);
    case 'swap':
      return swap(world, action.wizard);
    case 'check-vulnerability':
      return learn(world, entityOf(world, action.target), ['vulnerability']);
    case 'check-resistance':
      return learn(world, entityOf(world, action.target), ['resistance']);
    case 'check': {
      const target = entityOf(world, action.target);
      learn(world, target, BOTH_FACTS);
      return fireRelics(world, 'check', { owner: entityOf(world, action.wizard), target });
    }
    case 'special':
      return expose(world, entityOf(world, action.target), action.wizard);
    case 'use': {
      const user =
        nextTurn(world) === 'hero' ? entityOf(world, 'hero') : at(fieldedWizards(world), 0);
      return useItem(world, user, action);
    }
    case 'skip':
      return emit(world, { type: 'skipped' });
  }
}

/** Resolves what the hero or the wizard chose, and uses up their turn. */
export function takeTurn(world: World, action: PartyAction): void {
  resolve(world, action);
  read(world, 'battle', 'Battle').turns.shift();
  settleCasualties(world);
}

/** Fleeing gives up the rest of the round, and the monsters still do what they showed. */
export function turnTail(world: World): void {
  const battle = read(world, 'battle', 'Battle');
  battle.turns = [];
  battle.escape = 'running';
}
