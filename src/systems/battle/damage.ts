import { get, type Entity, type World } from '../../components/world';
import type { Reaction, Spell } from '../../content/schema/entries';
import type { Element } from '../../core/elements';
import type { Figure, Term } from '../../core/figure';
import { modified, modifiersOf } from '../figures';
import { rowOf } from '../levelling';
import type { Occasion } from '../measures';
import { partyHero } from '../roster';
import { realAffinity } from '../weaknesses';
import { groundOf, rageOf, rulesOf } from './state';

/* Each kind of damage is worked out here and nowhere else, as a figure that names its reasons. */

const HIT_STATS = {
  attack: ['attack-damage', 'attack-damage-taken'],
  spell: ['spell-damage', 'spell-damage-taken'],
  blow: ['blow-damage', 'blow-damage-taken'],
} as const;

/** A block that equals or beats the attack is a dodge. */
export function unblocked(attack: number, block: number): number {
  return Math.max(0, attack - block);
}

/** What both sides' passives do to a hit. Each percent rounds down, so their order is a rule. */
function exchangeTerms(
  world: World,
  kind: 'attack' | 'spell' | 'blow',
  occasion: Occasion,
): Term[] {
  const { owner, target, spell } = occasion;
  const dealer = modifiersOf(world, occasion);
  const taker = modifiersOf(world, { owner: target, target: owner, spell });
  const [dealt, taken] = HIT_STATS[kind];
  return [...dealer(dealt), ...taker(taken), ...dealer('damage'), ...taker('damage-taken')];
}

export function armourAgainst(world: World, occasion: Occasion & { target: Entity }): number {
  const { value } = get(world.components.Armour, occasion.target);
  const armour = modified(world, 'armour', value, {
    owner: occasion.target,
    target: occasion.owner,
  });
  return unblocked(armour, modified(world, 'pierce', 0, occasion));
}

export function attackDamage(
  world: World,
  occasion: Occasion & { target: Entity },
  attack: number,
  guard: number,
): Figure {
  return {
    base: attack,
    terms: [
      { source: 'armour', add: -armourAgainst(world, occasion) },
      { source: 'guard', add: -guard },
      ...exchangeTerms(world, 'attack', occasion),
    ],
  };
}

export function spellDamage(
  world: World,
  wizard: Entity,
  monster: Entity,
  spell: Spell,
  rolled: number,
): Figure {
  const { grounds, descent } = world.ruleset;
  const occasion = { owner: wizard, target: monster, spell, ability: spell };
  const terms: Term[] = [{ source: 'level', add: rowOf(world, wizard).power }];
  const ground = grounds[groundOf(world)];
  if (ground.favours === spell.element) {
    const percent = modified(world, 'ground-bonus', descent.groundBonusPercent, occasion);
    terms.push({ source: ground.name, percent });
  }
  const affinity = realAffinity(world, monster, spell.element);
  if (affinity) terms.push({ source: affinity, percent: affinity === 'vulnerable' ? 100 : -50 });
  return { base: rolled, terms: [...terms, ...exchangeTerms(world, 'spell', occasion)], least: 1 };
}

/** Without a victim, it is the blow as it would land on someone with no modifiers. */
export function blowDamage(
  world: World,
  monster: Entity,
  victim: Entity | undefined,
  base: number,
): Figure {
  const terms = exchangeTerms(world, 'blow', { owner: monster, target: victim });
  return { base, terms: [{ source: 'rage', percent: rageOf(world) }, ...terms], least: 1 };
}

/** `level` is that of the spell that sets it off, or of the spell that something else counts as. */
export function reactionDamage(
  world: World,
  occasion: Occasion & { owner: Entity; target: Entity },
  { damagePerLevel, damagePerSpellLevel = 0 }: Reaction,
  element: Element,
  level: number,
): Figure {
  const wizardLevel = get(world.components.Level, occasion.owner).level;
  const doubled =
    rulesOf(world).weakToReactions &&
    realAffinity(world, occasion.target, element) === 'vulnerable';
  return {
    base: damagePerLevel * wizardLevel + damagePerSpellLevel * level,
    terms: [
      ...(doubled ? [{ source: 'vulnerable', percent: 100 }] : []),
      ...modifiersOf(world, occasion)('reaction-damage'),
    ],
  };
}

/** What a marked monster takes when a round ends, from the mark itself and from the party's relics. */
export function markDamage(world: World, monster: Entity): Figure {
  const own = modifiersOf(world, { owner: monster });
  const party = modifiersOf(world, { owner: partyHero(world), target: monster });
  return { base: 0, terms: [...own('mark-damage'), ...party('mark-damage')] };
}
