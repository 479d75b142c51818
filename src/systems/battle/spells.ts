import { emit, entityOf, get, type Entity, type World } from '../../components/world';
import { spellsKnownBy } from '../../components/world/links';
import type { ActionOf } from '../../core/actions';
import { applyEffects } from '../effects';
import { preventer } from '../passives';
import { elementOf } from '../roster';
import { roll } from '../run';

/** The places of the spells that a wizard knows, and can pay for. */
export function castableSpells(world: World, wizard: Entity): number[] {
  const slots = get(world.components.SpellSlots, wizard);
  const silenced = preventer(world, wizard, 'slots');
  return spellsKnownBy(world, wizard).filter((place) => {
    const { cost } = world.ruleset.spell(elementOf(world, wizard), place);
    return !cost || (!silenced && slots[cost.slot] > 0);
  });
}

export function castSpell(world: World, action: ActionOf<'cast'>): void {
  const [owner, target] = [entityOf(world, action.wizard), entityOf(world, action.target)];
  const spell = world.ruleset.spell(action.wizard, action.spell);
  if (spell.cost) get(world.components.SpellSlots, owner)[spell.cost.slot] -= 1;
  emit(world, { ...action });
  applyEffects(world, spell.effects, { owner, target, spell, rolled: roll(world, spell.roll) });
}
