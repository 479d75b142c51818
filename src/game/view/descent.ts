import { get, sole, the, type World } from '../../components/world';
import type { Builds } from '../../content/schema/dungeon';
import { copy } from '../../core/copy';
import { techniquesOf } from '../../systems/battle/hero-moves';
import { inBattle } from '../../systems/battle/state';
import { fleeCost } from '../../systems/descent/aftermath';
import { candidatesOf, musterChoices } from '../../systems/descent/muster';
import { hasHero, heroNameOf } from '../../systems/descent/party';
import { wagerOf } from '../../systems/descent/rival';
import { floorOf } from '../../systems/descent/sightings';
import { relicOffer, visitedKind, visitedSite, waresOf } from '../../systems/descent/sites';
import { testsOf, visitedTale } from '../../systems/descent/tales';
import { isAtFork, waysBelow } from '../../systems/descent/ways';
import { experienceNeeded } from '../../systems/levelling';
import { relicsOf, theHero } from '../../systems/roster';
import { satchelOf } from '../../systems/satchel';
import type { DescentBattleView, DescentView, HeroView, PartyView } from '../views';
import { battleScene, wizardViews } from './battle';
import { duelScene } from './duel';
import { mapScene } from './map';

function heroView(world: World): HeroView {
  const { Attributes, Battle, Class, Edge, Expected, Health, Identity, Level, Stamina, Statuses } =
    world.components;
  const hero = theHero(world);
  const health = get(Health, hero);
  const stamina = get(Stamina, hero);
  const { strength, agility } = get(Attributes, hero);
  const { level, progress } = get(Level, hero);
  return {
    id: 'hero',
    name: get(Identity, hero).name,
    strength,
    agility,
    level,
    progress,
    needed: experienceNeeded(world, hero),
    hp: health.current,
    maxHp: health.max,
    restLimit: sole(world, Battle)?.restLimit ?? health.current,
    stamina: stamina.current,
    maxStamina: stamina.max,
    statuses: { ...get(Statuses, hero) },
    ...(Class[hero] && { class: Class[hero].id, techniques: techniquesOf(world, hero) }),
    ...(Expected[hero] && { expected: [...Expected[hero].ids] }),
    ...(Edge[hero] && { edge: Edge[hero].element }),
  };
}

function buildView(
  world: World,
  { levels: costs }: Builds,
): Pick<PartyView, 'counters' | 'renown'> {
  const { Counters, Renown } = world.components;
  const { progress = 0, levels = 0 } = sole(world, Renown) ?? {};
  return {
    counters: { ...sole(world, Counters) },
    renown: { progress, needed: costs[levels] ?? null },
  };
}

export function partyView(world: World): PartyView {
  const { Difficulty, Lore, Revives, Route } = world.components;
  const [route, difficulty] = [sole(world, Route), sole(world, Difficulty)];
  const { depth, theme } = floorOf(world);
  const { gold, hasKey, items } = satchelOf(world);
  const { builds } = world.ruleset.descent;
  return {
    mode: 'descent',
    depth,
    theme,
    hero: heroView(world),
    wizards: wizardViews(world),
    gold,
    hasKey,
    revives: the(world, Revives).count,
    items: { ...items },
    relics: relicsOf(world),
    bestiary: copy(the(world, Lore)),
    ...(builds && buildView(world, builds)),
    ...(route && { route: copy(route.ways) }),
    ...(difficulty && { difficulty: difficulty.rung }),
  };
}

export function descentBattleView(world: World): DescentBattleView {
  const coming = sole(world, world.components.Reinforcements);
  return Object.assign(partyView(world), battleScene(world), {
    fleeCost: fleeCost(world),
    ...(coming?.kinds.length && { coming: copy(coming) }),
  });
}

export function descentView(world: World): DescentView {
  const { Draft, Identity, Muster, Rival } = world.components;
  if (!hasHero(world)) {
    const start = { mode: 'descent', name: heroNameOf(world) } as const;
    const { class: id = null, wizards = [] } = sole(world, Muster) ?? {};
    if (musterChoices(world).length > 0)
      return { ...start, scene: 'muster', class: id, chosen: [...wizards] };
    return {
      ...start,
      scene: 'hero-choice',
      candidates: copy(candidatesOf(world)),
      ...(id && { class: id }),
    };
  }
  const site = visitedKind(world);
  if (inBattle(world) && site !== 'rival') return descentBattleView(world);
  const party = partyView(world);
  if (inBattle(world)) return Object.assign(party, duelScene(world), wagerOf(world));
  const draft = sole(world, Draft);
  if (draft) return { ...party, scene: 'draft', kind: draft.kind, choices: [...draft.choices] };
  if (isAtFork(world)) return { ...party, scene: 'stairs', ways: waysBelow(world) };
  const offer = relicOffer(world);
  if (offer) return { ...party, scene: 'relic-choice', offer: [...offer] };
  switch (site) {
    case 'merchant':
      return { ...party, scene: 'shop', wares: waresOf(world) };
    case 'campfire':
      return { ...party, scene: 'camp' };
    case 'tale':
      return { ...party, scene: 'tale', tale: visitedTale(world), tests: testsOf(world) };
    case 'rival': {
      const { strength, agility } = get(Rival, visitedSite(world));
      const { name } = get(Identity, visitedSite(world));
      return {
        ...party,
        scene: 'challenge',
        rival: { name, strength, agility },
        ...wagerOf(world),
      };
    }
    default:
      return Object.assign(party, mapScene(world));
  }
}
