import { emit, entityOf, type World } from '../../components/world';
import type { HeroAction, ItemAction, WizardAction } from '../../core/actions';
import { at } from '../../core/lists';
import { applyEffects, fireRelics } from '../effects';
import { useItem } from '../items';
import { fieldedWizards, theHero } from '../roster';
import { makeMove } from '../stamina';
import { BOTH_FACTS, expose, learn } from '../weaknesses';
import { settleCasualties } from './casualties';
import { swap } from './field';
import { castSpell } from './spells';
import { battleOf, nextTurn } from './state';

export type PartyAction = HeroAction | WizardAction | ItemAction;

export const MOVE_OF = { 'hero-attack': 'attack', 'hero-defend': 'defend' } as const;

function takeHeroMove(world: World, action: HeroAction): void {
  const [owner, target] = [theHero(world), entityOf(world, action.target)];
  const move = makeMove(world, owner, MOVE_OF[action.type], target);
  if (move.move === 'rest') fireRelics(world, 'rest', { owner });
  else applyEffects(world, world.ruleset.heroes.moves[move.move].effects, { owner, target, move });
}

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
      const user = nextTurn(world) === 'hero' ? theHero(world) : at(fieldedWizards(world), 0);
      return useItem(world, user, action);
    }
    case 'skip':
      return emit(world, { type: 'skipped' });
  }
}

/** Resolves what the hero or the wizard chose, and uses up their turn. */
export function takeTurn(world: World, action: PartyAction): void {
  resolve(world, action);
  battleOf(world).turns.shift();
  settleCasualties(world);
}

/** Fleeing gives up the rest of the round, and the monsters still do what they showed. */
export function flee(world: World): void {
  const battle = battleOf(world);
  battle.turns = [];
  battle.escape = 'running';
}
