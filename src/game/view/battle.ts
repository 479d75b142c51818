import { hasComponent, query } from 'bitecs';
import { get, idOf, inOrder, sole, type Entity, type World } from '../../components/world';
import { blockOf, bookOf } from '../../components/world/links';
import { copy } from '../../core/copy';
import { at } from '../../core/lists';
import { blowsOf } from '../../systems/battle/intents';
import { holdsAt } from '../../systems/battle/holding';
import {
  battleOf,
  groundOf,
  hasFallToAnswer,
  hasRevive,
  needsDeployment,
  nextTurn,
  rageOf,
} from '../../systems/battle/state';
import { experienceNeeded } from '../../systems/levelling';
import { elementOf, kindOf, partyHero, wizards } from '../../systems/roster';
import { endingOf } from '../../systems/run';
import { exposureOf, familyOf, knowledgeOf } from '../../systems/weaknesses';
import type { BattleScene, IntentView, MonsterView, WizardView } from '../views';

export function wizardViews(world: World): WizardView[] {
  const { Expected, Health, Level, OnField, SpellSlots, Statuses } = world.components;
  const drafted = world.ruleset.descent.builds !== undefined;
  return wizards(world).map((wizard) => {
    const { level, progress } = get(Level, wizard);
    const health = get(Health, wizard);
    const slots = get(SpellSlots, wizard);
    return {
      id: elementOf(world, wizard),
      level,
      progress,
      needed: experienceNeeded(world, wizard),
      hp: health.current,
      maxHp: health.max,
      slots: { 2: slots[2], 3: slots[3] },
      deployed: hasComponent(world, wizard, OnField),
      statuses: { ...get(Statuses, wizard) },
      ...(drafted && { spells: [...bookOf(world, wizard)] }),
      ...(Expected[wizard] && { expected: [...Expected[wizard].ids] }),
    };
  });
}

function intentView(world: World, monster: Entity): IntentView | null {
  const intent = world.components.Intent[monster];
  if (!intent) return null;
  return {
    kind: intent.kind,
    name: intent.name,
    blows: blowsOf(world, monster).map(({ victim, amount }, index) => ({
      target: idOf(world, victim),
      amount,
      base: at(intent.blows, index),
    })),
    effects: copy(intent.effects),
  };
}

function monsterView(world: World, monster: Entity): MonsterView {
  const { Armour, Elite, Gone, Health, Identity, Level, Mark, Monster, Pattern, Statuses, Wound } =
    world.components;
  const { id, name } = get(Identity, monster);
  const { kind, blow } = get(Monster, monster);
  const health = get(Health, monster);
  const { phase, moves } = get(Pattern, monster);
  const { boss } = kindOf(world, monster);
  const { vulnerability, resistance } = knowledgeOf(world, monster);
  const line = holdsAt(world, monster);
  return {
    id,
    kind,
    name,
    family: familyOf(world, monster),
    level: get(Level, monster).level,
    hp: health.current,
    maxHp: health.max,
    vulnerability,
    resistance,
    gone: hasComponent(world, monster, Gone),
    boss: boss ?? false,
    elite: hasComponent(world, monster, Elite),
    phase,
    ...(line !== undefined && { holdsAt: line }),
    armour: get(Armour, monster).value,
    blow: { min: blow.min, max: blow.max },
    exposedTo: [...exposureOf(world, monster)],
    mark: Mark[monster]?.element ?? null,
    statuses: { ...get(Statuses, monster) },
    intent: intentView(world, monster),
    hurt: Wound[monster]?.thisRound ?? 0,
    moves,
  };
}

function phaseOf(world: World): BattleScene['phase'] {
  if (endingOf(world)) return 'over';
  if (needsDeployment(world)) return 'deploy';
  const turn = nextTurn(world);
  if (turn === null && hasFallToAnswer(world)) return 'fall';
  return turn === 'hero' || turn === 'deploy' ? turn : 'wizard';
}

export function battleScene(world: World): BattleScene {
  const { Battlefield, Monster } = world.components;
  const { rules, round, specialUsed } = battleOf(world);
  const hero = partyHero(world);
  const block = hero === undefined ? null : blockOf(world, hero);
  return {
    scene: 'battle',
    phase: phaseOf(world),
    rules,
    round,
    reviveAvailable: hasRevive(world),
    specialAvailable: !specialUsed,
    wizards: wizardViews(world),
    monsters: inOrder(world, query(world, [Monster])).map((monster) => monsterView(world, monster)),
    ground: groundOf(world),
    reach: sole(world, Battlefield)?.reach ?? null,
    rage: rageOf(world),
    block: block && { against: idOf(world, block.against), value: block.value },
  };
}
