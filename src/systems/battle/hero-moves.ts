import { emit, entityOf, get, idOf, type Entity, type World } from '../../components/world';
import { systemsIn } from '../../components/world/system';
import { idIn } from '../../content/forms';
import type { HeroAction } from '../../core/actions';
import { keysOf } from '../../core/lists';
import { targetsFor } from '../aims';
import { holds } from '../conditions';
import { applyEffects, fireParty } from '../effects';
import { preventer } from '../passives';
import { theHero } from '../roster';
import { canPay, costOf, makeMove } from '../stamina';
import { watchMove } from './rumours';

const system = systemsIn('battle/hero-moves.ts');

export const MOVE_OF = { 'hero-attack': 'attack', 'hero-defend': 'defend' } as const;

/** The keys of the techniques that a hero carries, and then of those that every class has. */
export function techniquesOf(world: World, hero: Entity): string[] {
  const carried = world.components.Book[hero]?.keys;
  return carried ? [...carried, ...world.ruleset.commonTechniques] : [];
}

export function keyOfMove(world: World, action: HeroAction): string {
  if (action.type !== 'technique') return MOVE_OF[action.type];
  return techniquesOf(world, theHero(world)).find((key) => idIn(key) === action.technique) ?? '';
}

/** An attack or a defence is open to a hero who cannot pay, and is then a rest. A technique is not. */
export function heroActions(world: World): HeroAction[] {
  const owner = theHero(world);
  const plain = keysOf(MOVE_OF)
    .filter((type) => type === 'hero-attack' || !preventer(world, owner, 'defending'))
    .flatMap((type) =>
      targetsFor(world, world.ruleset.move(MOVE_OF[type])).map((target) => ({ type, target })),
    );
  const stamina = get(world.components.Stamina, owner).current;
  const techniques = techniquesOf(world, owner).flatMap((key): HeroAction[] => {
    const [move, action] = [
      world.ruleset.move(key),
      { type: 'technique', technique: idIn(key) } as const,
    ];
    if (!canPay(world, owner, key)) return [];
    if (!move.target) return holds(world, move.needs, { owner, stamina }) ? [action] : [];
    return targetsFor(world, move)
      .filter((id) => holds(world, move.needs, { owner, stamina, target: entityOf(world, id) }))
      .map((target) => ({ ...action, target }));
  });
  return [...plain, ...techniques];
}

/** No ward stands between a hero and their own blade. */
const payInBlood = system('payInBlood', (world, hero: Entity, amount: number): void => {
  const health = get(world.components.Health, hero);
  const id = idOf(world, hero);
  health.current -= amount;
  emit(world, {
    type: 'damage',
    source: id,
    target: id,
    amount,
    cause: 'blood',
    hp: health.current,
  });
});

export const takeHeroMove = system('takeHeroMove', (world, action: HeroAction): void => {
  const [owner, key] = [theHero(world), keyOfMove(world, action)];
  const target = action.target === undefined ? undefined : entityOf(world, action.target);
  const ability = world.ruleset.move(key);
  const stamina = get(world.components.Stamina, owner).current;
  const force = ability.class ? watchMove(world, owner, key) : undefined;
  const move = makeMove(world, owner, key, { target, force });
  if (move.move === 'rest') {
    fireParty(world, 'rest', { owner });
    return fireParty(world, 'exhausted', { owner });
  }
  const cause = { owner, target, ability, force, move, stamina, since: world.events.length };
  if (ability.cost.health) {
    const amount = costOf(world, owner, key).health;
    payInBlood(world, owner, amount);
    fireParty(world, 'bleed', { ...cause, amount });
  }
  applyEffects(world, ability.effects, cause);
  if (ability.class) fireParty(world, 'technique', cause);
});
