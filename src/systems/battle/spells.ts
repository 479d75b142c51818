import { emit, entityOf, get, type Entity, type World } from '../../components/world';
import { SPELLS } from '../../content/spells';
import type { ActionOf } from '../../core/actions';
import { SPELL_LEVELS, type SpellLevel } from '../../core/elements';
import { fireRelics, fireTrait } from '../effects';
import { leavesMark, spellDamage } from '../formulas';
import { hurt } from '../health';
import { isStanding } from '../roster';
import { roll } from '../run';
import { mark } from '../statuses';
import { affinityOf } from '../weaknesses';
import { react } from './reactions';
import { foeOf, sceneOf } from './state';

export function castableSpells(world: World, wizard: Entity): SpellLevel[] {
  if (get(world, wizard, 'Statuses').silenced) return [1];
  const { level } = get(world, wizard, 'Level');
  const slots = get(world, wizard, 'SpellSlots');
  return SPELL_LEVELS.filter(
    (spell) => spell === 1 || (level >= SPELLS[spell].needsLevel && slots[spell] > 0),
  );
}

export function castSpell(
  world: World,
  { wizard: element, spell, target }: ActionOf<'cast'>,
): void {
  const wizard = entityOf(world, element);
  const monster = entityOf(world, target);
  const scene = sceneOf(world);
  if (spell !== 1) get(world, wizard, 'SpellSlots')[spell] -= 1;
  emit(world, { type: 'cast', wizard: element, spell, target });

  // The raw roll goes into no event: beside the damage, it would give a weakness away.
  const rolled = roll(world, SPELLS[spell].damage);
  const { real, told } = affinityOf(world, monster, element);
  const caster = { id: element, statuses: get(world, wizard, 'Statuses') };
  const amount = spellDamage(rolled, spell, caster, foeOf(world, monster), real, scene);
  hurt(world, monster, {
    source: element,
    amount,
    cause: 'spell',
    element,
    ...(told && { affinity: told }),
  });

  const lingers = isStanding(world, monster) || get(world, monster, 'Statuses').undying;
  if (!react(world, wizard, monster) && leavesMark(spell, scene) && lingers)
    mark(world, monster, element);
  if (spell > 1) fireRelics(world, 'cast', { owner: wizard, target: monster });
  fireTrait(world, monster, 'spelled', wizard);
}
