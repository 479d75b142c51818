import { hasComponent } from 'bitecs';
import type { Knowledge } from '../components/run';
import { attach, emit, idOf, the, type Entity, type World } from '../components/world';
import { systemsIn } from '../components/world/system';
import type { Ruleset } from '../content/ruleset';
import type { Weakness } from '../content/schema/monsters';
import { ELEMENTS, type Element } from '../core/elements';
import { at } from '../core/lists';
import { Random } from '../core/random';
import { battleOf, rulesOf } from './battle/state';
import { kindOf } from './roster';

const system = systemsIn('weaknesses.ts');

export type Fact = keyof Weakness;
export const BOTH_FACTS: readonly Fact[] = ['vulnerability', 'resistance'];

export type Susceptibility = 'vulnerable' | 'resisted' | null;

/** Each element is the bane of as many families as any other, so every wizard has work to do. */
export function dealWeaknesses({ families }: Ruleset, seed: string): Record<string, Weakness> {
  const random = Random.stream(seed, 'weaknesses');
  return Object.fromEntries(
    random.shuffled(families).map((family, index) => {
      const vulnerability = at(ELEMENTS, index % ELEMENTS.length);
      const resistance = random.pick(ELEMENTS.filter((element) => element !== vulnerability));
      return [family, { vulnerability, resistance }];
    }),
  );
}

/** An elite, and a boss in a later phase, may have another family than their kind's. */
export function familyOf(world: World, monster: Entity): string {
  const { Elite, Pattern } = world.components;
  const { family, phases = [] } = kindOf(world, monster);
  const changed = phases.slice(0, Pattern[monster]?.phase).findLast((phase) => phase.family);
  return Elite[monster]?.family ?? changed?.family ?? family;
}

function truthAbout(world: World, monster: Entity): Weakness {
  const weakness = the(world, world.components.Weaknesses)[familyOf(world, monster)];
  return weakness ?? { vulnerability: 'none', resistance: 'none' };
}

export function knowledgeOf(world: World, monster: Entity): Knowledge {
  const known = the(world, world.components.Lore).families[familyOf(world, monster)];
  return { vulnerability: known?.vulnerability ?? null, resistance: known?.resistance ?? null };
}

export function exposureOf(world: World, monster: Entity): readonly Element[] {
  return world.components.Exposed[monster]?.elements ?? [];
}

/** The special skill overrides a resistance. */
function susceptibility(
  world: World,
  monster: Entity,
  element: Element,
  facts: Knowledge,
): Susceptibility {
  if (facts.vulnerability === element || exposureOf(world, monster).includes(element))
    return 'vulnerable';
  return facts.resistance === element ? 'resisted' : null;
}

/** How an element really affects a monster. */
export function realAffinity(world: World, monster: Entity, element: Element): Susceptibility {
  const truth = truthAbout(world, monster);
  const { vulnerability } = rulesOf(world).blindVulnerability ? truth : knowledgeOf(world, monster);
  return susceptibility(world, monster, element, { vulnerability, resistance: truth.resistance });
}

/** As much of that as the player may be told. */
export function knownAffinity(world: World, monster: Entity, element: Element): Susceptibility {
  return susceptibility(world, monster, element, knowledgeOf(world, monster));
}

/** Whether the real affinity may be another than the known one. */
export function affinityInDoubt(world: World, monster: Entity, element: Element): boolean {
  const { vulnerability, resistance } = knowledgeOf(world, monster);
  const unknown =
    resistance === null || (vulnerability === null && rulesOf(world).blindVulnerability);
  return unknown && knownAffinity(world, monster, element) === null;
}

/** Learns facts about a monster's whole family, for the rest of the run. */
export const learn = system('learn', (world, monster: Entity, facts: readonly Fact[]): void => {
  const { Lore, Monster } = world.components;
  if (!hasComponent(world, monster, Monster)) return;
  const known = knowledgeOf(world, monster);
  const news: Partial<Weakness> = {};
  for (const fact of facts) {
    if (known[fact] === null) news[fact] = truthAbout(world, monster)[fact];
  }
  if (Object.keys(news).length === 0) return;
  const family = familyOf(world, monster);
  the(world, Lore).families[family] = { ...known, ...news };
  emit(world, { type: 'learned', target: idOf(world, monster), family, ...news });
});

/** The special skill: one monster becomes vulnerable to an element until the battle ends. */
export const expose = system('expose', (world, monster: Entity, element: Element): void => {
  battleOf(world).specialUsed = true;
  attach(world, monster, world.components.Exposed, {
    elements: [...exposureOf(world, monster), element],
  });
  emit(world, { type: 'exposed', wizard: element, target: idOf(world, monster) });
});
