import { entityOf, get, peek, read, type World } from '../../components/world';
import { copy } from '../../core/copy';
import { inBattle } from '../../systems/battle/state';
import { fleeCost } from '../../systems/descent/encounters';
import { candidatesOf, hasHero, heroNameOf } from '../../systems/descent/party';
import { wagerOf } from '../../systems/descent/rival';
import { relicOffer, visitedKind, visitedSite, waresOf } from '../../systems/descent/sites';
import { experienceNeeded } from '../../systems/levelling';
import type { DescentView, HeroView, PartyView } from '../views';
import { battleScene, wizardViews } from './battle';
import { duelScene } from './duel';
import { mapScene } from './map';

function heroView(world: World): HeroView {
  const hero = entityOf(world, 'hero');
  const health = get(world, hero, 'Health');
  const stamina = get(world, hero, 'Stamina');
  const { strength, agility } = get(world, hero, 'Attributes');
  const { level, progress } = get(world, hero, 'Level');
  return {
    id: 'hero',
    name: get(world, hero, 'Identity').name,
    strength,
    agility,
    level,
    progress,
    needed: experienceNeeded(world, hero),
    hp: health.current,
    maxHp: health.max,
    restLimit: peek(world, 'battle', 'Battle')?.restLimit ?? health.current,
    stamina: stamina.current,
    maxStamina: stamina.max,
    statuses: { ...get(world, hero, 'Statuses') },
  };
}

function partyView(world: World): PartyView {
  const { depth, theme } = read(world, 'floor', 'Floor');
  const { gold, hasKey, items, relics } = read(world, 'run', 'Satchel');
  return {
    mode: 'descent',
    depth,
    theme,
    hero: heroView(world),
    wizards: wizardViews(world),
    gold,
    hasKey,
    revives: read(world, 'run', 'Revives').count,
    items: { ...items },
    relics: [...relics],
    bestiary: copy(read(world, 'run', 'Lore')),
  };
}

export function descentView(world: World): DescentView {
  if (!hasHero(world)) {
    return {
      mode: 'descent',
      scene: 'hero-choice',
      name: heroNameOf(world),
      candidates: copy(candidatesOf(world)),
    };
  }
  const party = partyView(world);
  const site = visitedKind(world);
  if (inBattle(world)) {
    return site === 'rival'
      ? Object.assign(party, duelScene(world), wagerOf(world))
      : Object.assign(party, battleScene(world), { fleeCost: fleeCost(world) });
  }
  const offer = relicOffer(world);
  if (offer) return { ...party, scene: 'relic-choice', offer: [...offer] };
  switch (site) {
    case 'merchant':
      return { ...party, scene: 'shop', wares: waresOf(world) };
    case 'campfire':
      return { ...party, scene: 'camp' };
    case 'rival': {
      const { strength, agility } = get(world, visitedSite(world), 'Rival');
      const { name } = get(world, visitedSite(world), 'Identity');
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
