import {
  emit,
  entityOf,
  find,
  get,
  idOf,
  read,
  type Entity,
  type World,
} from '../../components/world';
import { D20, HIGH_ROLL } from '../../content/heroes';
import type { HeroAction } from '../../core/actions';
import { fireRelics, fireTrait } from '../effects';
import { armourOf, attackDamage } from '../formulas';
import { hurt } from '../health';
import { relicsOf, roll } from '../run';
import { makeMove, type MadeMove } from '../stamina';
import { foeOf, sceneOf } from './state';

/** A guarding monster defends as a duellist does, with its armour for agility. */
function rollGuard(world: World, monster: Entity): number {
  if (find(world, monster, 'Intent')?.kind !== 'guard') return 0;
  const face = roll(world, D20);
  const value = armourOf(foeOf(world, monster), relicsOf(world)) + face;
  emit(world, {
    type: 'move',
    unit: idOf(world, monster),
    move: 'defend',
    value,
    dice: [{ sides: D20.max, value: face }],
  });
  return face;
}

function attack(world: World, hero: Entity, monster: Entity, { value, face }: MadeMove): void {
  const guardFace = rollGuard(world, monster);
  const amount = attackDamage(
    value,
    guardFace,
    get(world, hero, 'Statuses'),
    foeOf(world, monster),
    sceneOf(world),
  );
  const source = idOf(world, hero);
  if (amount === 0) return emit(world, { type: 'dodged', source, target: idOf(world, monster) });

  hurt(world, monster, { source, amount, cause: 'attack' });
  fireRelics(world, 'attack', { owner: hero, target: monster });
  if (face >= HIGH_ROLL) fireRelics(world, 'high-roll', { owner: hero, target: monster });
  fireTrait(world, monster, 'attacked', hero);
}

export function takeHeroMove(world: World, { type, target }: HeroAction): void {
  const hero = entityOf(world, 'hero');
  const monster = entityOf(world, target);
  const made = makeMove(
    world,
    hero,
    type === 'hero-attack' ? 'attack' : 'defend',
    relicsOf(world),
    target,
  );
  switch (made.move) {
    case 'attack':
      return attack(world, hero, monster, made);
    case 'defend':
      read(world, 'battle', 'Battle').block = { against: target, value: made.value };
      return fireRelics(world, 'defend', { owner: hero, target: monster });
    case 'rest':
      return fireRelics(world, 'rest', { owner: hero });
  }
}
