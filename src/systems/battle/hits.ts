import { addComponent } from 'bitecs';
import { Blocking } from '../../components/relations';
import {
  attach,
  detach,
  emit,
  idOf,
  inOrder,
  query,
  unlink,
  type Entity,
  type World,
} from '../../components/world';
import { systemsIn } from '../../components/world/system';
import type { Reaction, Spell } from '../../content/schema/entries';
import type { Element } from '../../core/elements';
import type { Figure } from '../../core/figure';
import { forceTerms, modified, reckon } from '../figures';
import { hurt } from '../health';
import { mark } from '../marks';
import type { Occasion } from '../measures';
import { statusesOf } from '../passives';
import { isStanding } from '../roster';
import { knownAffinity } from '../weaknesses';
import { armourAgainst, attackDamage, reactionDamage, spellDamage } from './damage';
import { rulesOf } from './state';

/* The party's own hits and blocks. What they set off is for the interpreter of effects. */

const system = systemsIn('battle/hits.ts');

/** A hit that has only a share of its force, such as one of a sweep. */
function shared(figure: Figure, occasion: Occasion, share = 100): Figure {
  const terms = [{ source: 'share', percent: share - 100 }, ...forceTerms(occasion)];
  return { ...figure, terms: [...figure.terms, ...terms] };
}

/** Returns whether the attack got through. */
export const landAttack = system(
  'landAttack',
  (world, hero: Entity, monster: Entity, occasion: Occasion, share?: number): boolean => {
    const [source, target] = [idOf(world, hero), idOf(world, monster)];
    const { guard: range } = world.ruleset.heroes;
    const against = { ...occasion, target: monster };
    // Only the chosen target's guard has been rolled. Any other meets a sweep with the least.
    const guards = world.components.Intent[monster]?.kind === 'guard';
    const guard = guards ? Math.max(range.min, occasion.move?.guard ?? 0) : 0;
    if (guards) {
      // A guarding monster defends as a duellist does, with its armour for agility.
      const dice = range.min < range.max ? [{ sides: range.max, value: guard }] : [];
      const value = armourAgainst(world, against) + guard;
      emit(world, { type: 'move', unit: target, move: 'defend', ability: 'guard', value, dice });
    }
    const figure = shared(
      attackDamage(world, against, occasion.move?.value ?? 0, guard),
      occasion,
      share,
    );
    const amount = reckon(world, monster, { what: 'Damage', from: 'attack', to: monster, figure });
    if (amount === 0) emit(world, { type: 'dodged', source, target });
    else hurt(world, monster, { source, amount, cause: 'attack' });
    return amount > 0;
  },
);

export const raiseBlock = system(
  'raiseBlock',
  (world, hero: Entity, monster: Entity, value: number): void => {
    attach(world, hero, world.components.Block, { value });
    addComponent(world, hero, Blocking(monster));
  },
);

/** Ends every block. Returns those who had one. */
export const lowerBlocks = system('lowerBlocks', (world): Entity[] => {
  const { Block } = world.components;
  const blockers = inOrder(world, query(world, [Block]));
  for (const hero of blockers) {
    detach(world, hero, Block);
    unlink(world, hero, Blocking);
  }
  return blockers;
});

/** The raw roll goes into no event: beside the damage, it would give a weakness away. */
export const landSpell = system(
  'landSpell',
  (
    world,
    wizard: Entity,
    monster: Entity,
    spell: Spell,
    occasion: Occasion,
    share?: number,
  ): void => {
    const { rolled = 0 } = occasion;
    const { name: what, element, roll } = spell;
    const figure = shared(spellDamage(world, wizard, monster, spell, rolled), occasion, share);
    const amount = reckon(world, monster, {
      what,
      from: 'roll',
      to: monster,
      roll,
      element,
      figure,
    });
    const affinity = knownAffinity(world, monster, element);
    hurt(world, monster, {
      source: element,
      amount,
      cause: 'spell',
      element,
      ...(affinity && { affinity }),
    });
  },
);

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

/** Deals the damage of the reaction between an element and a monster's mark, and returns it. */
export const spendMark = system(
  'spendMark',
  (
    world,
    occasion: Occasion & { owner: Entity; target: Entity },
    element: Element,
    level: number,
  ): Reaction | null => {
    const { Mark } = world.components;
    const { owner, target: monster } = occasion;
    const id = world.ruleset.reactionBetween(Mark[monster]?.element ?? null, element);
    if (id === null) return null;

    const reaction = world.ruleset.reaction(id);
    emit(world, { type: 'reaction', reaction: id, wizard: element, target: idOf(world, monster) });
    if (isStanding(world, monster)) {
      const figure = reactionDamage(world, occasion, reaction, element, level);
      const sum = { what: reaction.name, from: 'reaction', to: monster, figure };
      const amount = reckon(world, monster, sum);
      hurt(world, monster, { source: idOf(world, owner), amount, cause: 'reaction', element });
    }
    // A monster that this killed keeps its mark, which is what stops the undying from rising.
    if (isStanding(world, monster)) detach(world, monster, Mark);
    return reaction;
  },
);
