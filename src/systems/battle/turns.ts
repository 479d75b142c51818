import { emit, entityOf, type World } from '../../components/world';
import { systemsIn } from '../../components/world/system';
import type { ActionOf, HeroAction, ItemAction, WizardAction } from '../../core/actions';
import { at } from '../../core/lists';
import { fireParty } from '../effects';
import { useItem } from '../items';
import { fieldedWizards, theHero } from '../roster';
import { BOTH_FACTS, expose, learn } from '../weaknesses';
import { settleCasualties } from './casualties';
import { swap, takeField } from './field';
import { takeHeroMove } from './hero-moves';
import { castSpell } from './spells';
import { battleOf, beginPhase, nextTurn } from './state';

const system = systemsIn('battle/turns.ts');

export type PartyAction = HeroAction | WizardAction | ItemAction | ActionOf<'deploy'>;

function resolve(world: World, action: PartyAction): void {
  switch (action.type) {
    case 'hero-attack':
    case 'hero-defend':
    case 'technique':
      return takeHeroMove(world, action);
    case 'cast':
      return castSpell(world, action);
    case 'deploy':
      return takeField(world, action.wizard);
    case 'swap':
      return swap(world, action.wizard);
    case 'check-vulnerability':
      return learn(world, entityOf(world, action.target), ['vulnerability']);
    case 'check-resistance':
      return learn(world, entityOf(world, action.target), ['resistance']);
    case 'check': {
      const target = entityOf(world, action.target);
      learn(world, target, BOTH_FACTS);
      return fireParty(world, 'check', { owner: entityOf(world, action.wizard), target });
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
export const takeTurn = system('takeTurn', (world, action: PartyAction): void => {
  beginPhase(world);
  const { turns } = battleOf(world);
  // The turns of a wizard who has fallen are lost, though the hero may have one after them.
  while (turns.length > 0 && turns[0] !== nextTurn(world)) turns.shift();
  resolve(world, action);
  // A kill may earn another turn, so the present one is not over until the dead are counted.
  settleCasualties(world);
  turns.shift();
});

/** Fleeing gives up the rest of the round, and the monsters still do what they showed. */
export const flee = system('flee', (world): void => {
  const battle = battleOf(world);
  battle.turns = [];
  battle.escape = 'running';
});
