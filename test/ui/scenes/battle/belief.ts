import type { Belief } from '../../../../src/game/fork/belief';
import type { StoredParts } from '../../../../src/game/snapshot';
import type { DescentBattleView, MonsterView, RivalDuelView } from '../../../../src/game/views';
import { CLASSIC_RULES } from '../../../support/rules';

const unit = ({ hp, maxHp, level, statuses }): StoredParts => ({
  Health: { current: hp, max: maxHp },
  Level: { level, progress: 0 },
  Statuses: statuses,
  ...(hp === 0 && { Down: {} }),
});

function monsterParts(monster: MonsterView): StoredParts {
  const { kind, blow, armour, phase, moves, mark, exposedTo, intent } = monster;
  const blows = intent?.blows.map(({ target, base }) => ({ target, amount: base })) ?? [];
  return {
    ...unit(monster),
    Monster: { kind, blow, experience: 1 },
    Armour: { value: armour },
    Pattern: { phase, moves },
    Exposed: { elements: exposedTo },
    ...(mark && { Mark: { element: mark } }),
    ...(intent && { Intent: { ...intent, blows, spends: false, locked: false } }),
  };
}

/** What a player who saw a made-up view would believe, so that it can have real odds. */
export function beliefBehind(
  view: DescentBattleView & Partial<Pick<RivalDuelView, 'heroes'>>,
): Belief {
  const { hero, depth, theme, gold, items, relics, rules, round, block, phase, heroes } = view;
  const { calmRounds, ragePercent } = CLASSIC_RULES.battles[rules];
  const families = view.monsters.map(({ family, vulnerability, resistance }) => [
    family,
    { vulnerability, resistance },
  ]);
  const entities: Belief['entities'] = {
    run: {
      Run: { setup: { mode: 'descent', seed: 'secret', name: hero.name }, step: 0, ending: null },
      Lore: { families: Object.fromEntries(families), kinds: [] },
      Revives: { count: view.revives },
      Tally: { battles: 0, kills: 0 },
      Satchel: { gold, hasKey: false, items, relics },
    },
    floor: { Floor: { depth, theme } },
    hero: {
      ...unit(hero),
      Growth: { track: 'descent-hero' },
      Stamina: { current: hero.stamina, max: hero.maxStamina },
      Attributes: { strength: hero.strength, agility: hero.agility },
    },
    battle: {
      Battle: {
        ...{
          rules: heroes ? 'knockout' : rules,
          round,
          block,
          restLimit: heroes ? null : hero.restLimit,
        },
        ...{ arrivals: view.monsters.length, specialUsed: !view.specialAvailable },
        ...{ bloodDrawn: false, escape: null, attackers: [] },
        turns: heroes
          ? ['a', 'b']
          : ({ hero: ['hero', 'wizard'], wizard: ['wizard'] }[phase] ?? []),
        heat: view.rage > 0 ? calmRounds + view.rage / ragePercent : 0,
      },
      Battlefield: { ground: view.ground, reach: view.reach, ambush: false, pack: '' },
    },
  };
  for (const wizard of view.wizards) {
    entities[wizard.id] = {
      ...unit(wizard),
      Element: { element: wizard.id },
      Growth: { track: 'descent-wizard' },
      SpellSlots: wizard.slots,
      ...(wizard.deployed && { OnField: {} }),
    };
  }
  for (const monster of view.monsters) entities[monster.id] = monsterParts(monster);
  for (const { id, health, stamina, strength, agility, player } of heroes ?? []) {
    entities[id] = {
      ...{ Duellist: { player, dice: [] }, Unbounded: {}, Attributes: { strength, agility } },
      ...{ Health: { current: health, max: health }, Stamina: { current: stamina, max: stamina } },
    };
  }
  return { ruleset: CLASSIC_RULES, entities };
}
