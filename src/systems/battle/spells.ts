import { emit, entityOf, get, type Entity, type World } from '../../components/world';
import { bookOf, spellsKnownBy } from '../../components/world/links';
import { systemsIn } from '../../components/world/system';
import { naming } from '../../content/forms';
import type { ActionOf } from '../../core/actions';
import { at } from '../../core/lists';
import { applyEffects } from '../effects';
import { preventer } from '../passives';
import { roll } from '../run';
import { watchMove } from './rumours';

const system = systemsIn('battle/spells.ts');

/** The places of the spells that a wizard knows, and can pay for. */
export function castableSpells(world: World, wizard: Entity): number[] {
  const slots = get(world.components.SpellSlots, wizard);
  const silenced = preventer(world, wizard, 'slots');
  const book = bookOf(world, wizard);
  return spellsKnownBy(world, wizard).filter((place) => {
    const { cost } = world.ruleset.spell(at(book, place - 1));
    return !cost || (!silenced && slots[cost.slot] > 0);
  });
}

export const castSpell = system('castSpell', (world, action: ActionOf<'cast'>): void => {
  const [owner, target] = [entityOf(world, action.wizard), entityOf(world, action.target)];
  const key = at(bookOf(world, owner), action.spell - 1);
  const spell = world.ruleset.spell(key);
  if (spell.cost) get(world.components.SpellSlots, owner)[spell.cost.slot] -= 1;
  const force = watchMove(world, owner, key);
  emit(world, { ...action, ...naming(key) });
  const [rolled, since] = [roll(world, spell.roll), world.events.length];
  applyEffects(world, spell.effects, {
    owner,
    target,
    spell,
    ability: spell,
    force,
    rolled,
    since,
  });
});
