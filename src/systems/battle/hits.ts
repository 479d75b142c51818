import { addComponent, query } from 'bitecs';
import { Blocking } from '../../components/relations';
import {
  attach,
  detach,
  emit,
  idOf,
  inOrder,
  unlink,
  type Entity,
  type World,
} from '../../components/world';
import type { Reaction, Spell } from '../../content/schema/entries';
import { modified, total } from '../figures';
import { hurt } from '../health';
import { statusesOf } from '../passives';
import { elementOf, isStanding } from '../roster';
import type { MadeMove } from '../stamina';
import { mark } from '../statuses';
import { knownAffinity } from '../weaknesses';
import { armourAgainst, attackDamage, reactionDamage, spellDamage } from './damage';
import { rulesOf } from './state';

/* The party's own hits and blocks. What they set off is for the interpreter of effects. */

/** Returns whether the attack got through. */
export function landAttack(
  world: World,
  hero: Entity,
  monster: Entity,
  { value, guard }: MadeMove,
): boolean {
  const [source, target] = [idOf(world, hero), idOf(world, monster)];
  if (guard > 0) {
    // A guarding monster defends as a duellist does, with its armour for agility.
    const dice = [{ sides: world.ruleset.heroes.moves.defend.roll.max, value: guard }];
    const value = armourAgainst(world, hero, monster) + guard;
    emit(world, { type: 'move', unit: target, move: 'defend', value, dice });
  }
  const amount = total(attackDamage(world, hero, monster, value, guard));
  if (amount === 0) emit(world, { type: 'dodged', source, target });
  else hurt(world, monster, { source, amount, cause: 'attack' });
  return amount > 0;
}

export function raiseBlock(world: World, hero: Entity, monster: Entity, value: number): void {
  attach(world, hero, world.components.Block, { value });
  addComponent(world, hero, Blocking(monster));
}

/** Ends every block. Returns those who had one. */
export function lowerBlocks(world: World): Entity[] {
  const { Block } = world.components;
  const blockers = inOrder(world, query(world, [Block]));
  for (const hero of blockers) {
    detach(world, hero, Block);
    unlink(world, hero, Blocking);
  }
  return blockers;
}

/** The raw roll goes into no event: beside the damage, it would give a weakness away. */
export function landSpell(
  world: World,
  wizard: Entity,
  monster: Entity,
  spell: Spell,
  rolled: number,
): void {
  const { element } = spell;
  const amount = total(spellDamage(world, wizard, monster, spell, rolled));
  const affinity = knownAffinity(world, monster, element);
  hurt(world, monster, {
    source: element,
    amount,
    cause: 'spell',
    element,
    ...(affinity && { affinity }),
  });
}

/** A monster at 0 HP is marked only if it might yet rise, which the mark can prevent. */
export function leaveMark(
  world: World,
  wizard: Entity,
  monster: Entity,
  spell: Spell,
  marks = false,
): void {
  if (!rulesOf(world).marks) return;
  if (modified(world, 'marking', Number(marks), { owner: wizard, target: monster, spell }) === 0)
    return;
  const mayRise = statusesOf(world, monster).some(({ passive }) =>
    passive.triggers?.some(({ on }) => on === 'dying'),
  );
  if (isStanding(world, monster) || mayRise) mark(world, monster, spell.element);
}

/** Deals the damage of the reaction between a wizard's element and a monster's mark, and returns it. */
export function spendMark(world: World, wizard: Entity, monster: Entity): Reaction | null {
  const { Mark } = world.components;
  const element = elementOf(world, wizard);
  const id = world.ruleset.reactionBetween(Mark[monster]?.element ?? null, element);
  if (id === null) return null;

  const reaction = world.ruleset.reaction(id);
  emit(world, { type: 'reaction', reaction: id, wizard: element, target: idOf(world, monster) });
  if (isStanding(world, monster)) {
    const amount = total(reactionDamage(world, wizard, monster, reaction));
    hurt(world, monster, { source: element, amount, cause: 'reaction', element });
  }
  // A monster that this killed keeps its mark, which is what stops the undying from rising.
  if (isStanding(world, monster)) detach(world, monster, Mark);
  return reaction;
}
