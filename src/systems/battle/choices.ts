import { get, idOf, type Entity, type World } from '../../components/world';
import type { Action } from '../../core/actions';
import { itemActions } from '../items';
import {
  benchedWizards,
  elementOf,
  field,
  fieldedWizards,
  kindOf,
  livingMonsters,
  livingWizards,
} from '../roster';
import { knowledgeOf } from '../weaknesses';
import { fallenWizards } from './field';
import { heroActions } from './hero-moves';
import { castableSpells } from './spells';
import {
  battleOf,
  canFlee,
  deploysUnseen,
  hasRevive,
  isHeldFast,
  needsDeployment,
  nextTurn,
  rulesOf,
} from './state';

function callUp(world: World, type: 'deploy' | 'swap'): Action[] {
  return benchedWizards(world).map((wizard) => ({ type, wizard: elementOf(world, wizard) }));
}

function waysOut(world: World): Action[] {
  if (rulesOf(world).wayOut === 'forfeit') return [{ type: 'forfeit' }];
  return canFlee(world) ? [{ type: 'flee' }] : [];
}

/** What one wizard can aim at the monsters. */
function aimedChoices(world: World, caster: Entity, monsters: Entity[]): Action[] {
  const wizard = elementOf(world, caster);
  const actions: Action[] = [];
  for (const spell of castableSpells(world, caster)) {
    for (const monster of monsters)
      actions.push({ type: 'cast', wizard, spell, target: idOf(world, monster) });
  }
  const hasSpecial =
    get(world.components.Level, caster).level >= world.ruleset.wizards.specialLevel &&
    !battleOf(world).specialUsed;
  const { fullChecks } = rulesOf(world);
  for (const monster of monsters) {
    const target = idOf(world, monster);
    const { vulnerability, resistance } = knowledgeOf(world, monster);
    if (vulnerability === null)
      actions.push({ type: fullChecks ? 'check' : 'check-vulnerability', wizard, target });
    if (resistance === null && !fullChecks)
      actions.push({ type: 'check-resistance', wizard, target });
    if (hasSpecial && !kindOf(world, monster).boss)
      actions.push({ type: 'special', wizard, target });
  }
  return actions;
}

function wizardChoices(world: World): Action[] {
  const monsters = livingMonsters(world);
  const canSwap = rulesOf(world).wizards === 'one' && !isHeldFast(world);
  const actions: Action[] = [];
  for (const wizard of fieldedWizards(world))
    actions.push(...aimedChoices(world, wizard, monsters));
  if (canSwap) actions.push(...callUp(world, 'swap'));
  actions.push(...itemActions(world), { type: 'skip' }, ...waysOut(world));
  return actions;
}

function fallChoices(world: World): Action[] {
  const fallen = hasRevive(world) ? fallenWizards(world) : [];
  const revives = fallen.map((wizard): Action => ({
    type: 'revive',
    wizard: elementOf(world, wizard),
  }));
  if (deploysUnseen(world)) return [...revives, ...callUp(world, 'deploy')];
  return field(world).length > 0 ? [...revives, { type: 'decline' }] : revives;
}

/** Every legal action in a battle that is waiting for one. */
export function battleChoices(world: World): Action[] {
  if (needsDeployment(world)) return callUp(world, 'deploy');
  switch (nextTurn(world)) {
    case 'a':
    case 'b':
      return [{ type: 'attack' }, { type: 'defend' }];
    case 'hero':
      return [...heroActions(world), ...itemActions(world), ...waysOut(world)];
    case 'deploy':
      return livingWizards(world).map((it) => ({ type: 'deploy', wizard: elementOf(world, it) }));
    case 'wizard':
      return wizardChoices(world);
    case null:
      return fallChoices(world);
  }
}
