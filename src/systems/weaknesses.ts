import type { Knowledge } from '../components/run';
import { attach, emit, find, idOf, read, type Entity, type World } from '../components/world';
import { FAMILIES, type Weakness } from '../content/families';
import { ELEMENTS, type Element } from '../core/elements';
import { at } from '../core/lists';
import { Random } from '../core/random';
import { rulesOf } from './battle/state';
import { susceptibility, type Susceptibility } from './formulas';
import { kindOf } from './roster';

export type Fact = keyof Weakness;
export const BOTH_FACTS: readonly Fact[] = ['vulnerability', 'resistance'];

/** Each element is the bane of as many families as any other, so every wizard has work to do. */
export function dealWeaknesses(seed: string): Record<string, Weakness> {
  const random = Random.stream(seed, 'weaknesses');
  return Object.fromEntries(
    random.shuffled(FAMILIES).map((family, index) => {
      const vulnerability = at(ELEMENTS, index % ELEMENTS.length);
      const resistance = random.pick(ELEMENTS.filter((element) => element !== vulnerability));
      return [family, { vulnerability, resistance }];
    }),
  );
}

function truthAbout(world: World, monster: Entity): Weakness {
  const weakness = read(world, 'run', 'Weaknesses')[kindOf(world, monster).family];
  return weakness ?? { vulnerability: 'none', resistance: 'none' };
}

export function knowledgeOf(world: World, monster: Entity): Knowledge {
  const known = read(world, 'run', 'Lore').families[kindOf(world, monster).family];
  return { vulnerability: known?.vulnerability ?? null, resistance: known?.resistance ?? null };
}

export function exposureOf(world: World, monster: Entity): readonly Element[] {
  return find(world, monster, 'Exposed')?.elements ?? [];
}

/** How an element really affects a monster, and how much of that the player may be told. */
export function affinityOf(
  world: World,
  monster: Entity,
  element: Element,
): { real: Susceptibility; told: Susceptibility } {
  const known = knowledgeOf(world, monster);
  const truth = truthAbout(world, monster);
  const exposedTo = exposureOf(world, monster);
  const vulnerability = rulesOf(world).blindVulnerability
    ? truth.vulnerability
    : known.vulnerability;
  return {
    real: susceptibility(element, { vulnerability, resistance: truth.resistance }, exposedTo),
    told: susceptibility(element, known, exposedTo),
  };
}

/** Learns facts about a monster's whole family, for the rest of the run. */
export function learn(world: World, monster: Entity, facts: readonly Fact[]): void {
  const known = knowledgeOf(world, monster);
  const news: Partial<Weakness> = {};
  for (const fact of facts) {
    if (known[fact] === null) news[fact] = truthAbout(world, monster)[fact];
  }
  if (Object.keys(news).length === 0) return;
  const { family } = kindOf(world, monster);
  read(world, 'run', 'Lore').families[family] = { ...known, ...news };
  emit(world, { type: 'learned', target: idOf(world, monster), family, ...news });
}

/** The special skill: one monster becomes vulnerable to an element until the battle ends. */
export function expose(world: World, monster: Entity, element: Element): void {
  read(world, 'battle', 'Battle').specialUsed = true;
  attach(world, monster, 'Exposed', { elements: [...exposureOf(world, monster), element] });
  emit(world, { type: 'exposed', wizard: element, target: idOf(world, monster) });
}
