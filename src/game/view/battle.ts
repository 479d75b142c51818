import { each, find, get, has, peek, read, type Entity, type World } from '../../components/world';
import { copy } from '../../core/copy';
import { at } from '../../core/lists';
import { blowsOf } from '../../systems/battle/intents';
import {
  hasFallToAnswer,
  hasRevive,
  needsDeployment,
  nextTurn,
  sceneOf,
} from '../../systems/battle/state';
import { experienceNeeded } from '../../systems/levelling';
import { elementOf, kindOf, wizards } from '../../systems/roster';
import { endingOf } from '../../systems/run';
import { exposureOf, knowledgeOf } from '../../systems/weaknesses';
import type { BattleScene, IntentView, MonsterView, WizardView } from '../views';

export function wizardViews(world: World): WizardView[] {
  return wizards(world).map((wizard) => {
    const { level, progress } = get(world, wizard, 'Level');
    const health = get(world, wizard, 'Health');
    const slots = get(world, wizard, 'SpellSlots');
    return {
      id: elementOf(world, wizard),
      level,
      progress,
      needed: experienceNeeded(world, wizard),
      hp: health.current,
      maxHp: health.max,
      slots: { 2: slots[2], 3: slots[3] },
      deployed: has(world, wizard, 'OnField'),
      statuses: { ...get(world, wizard, 'Statuses') },
    };
  });
}

function intentView(world: World, monster: Entity): IntentView | null {
  const intent = find(world, monster, 'Intent');
  if (!intent) return null;
  return {
    kind: intent.kind,
    name: intent.name,
    blows: blowsOf(world, monster).map((blow, index) => ({
      ...blow,
      base: at(intent.blows, index).amount,
    })),
    effects: copy(intent.effects),
  };
}

function monsterView(world: World, monster: Entity): MonsterView {
  const { id, name } = get(world, monster, 'Identity');
  const { kind, blow } = get(world, monster, 'Monster');
  const health = get(world, monster, 'Health');
  const { phase, moves } = get(world, monster, 'Pattern');
  const { family, boss } = kindOf(world, monster);
  const { vulnerability, resistance } = knowledgeOf(world, monster);
  return {
    id,
    kind,
    name,
    family,
    level: get(world, monster, 'Level').level,
    hp: health.current,
    maxHp: health.max,
    vulnerability,
    resistance,
    gone: has(world, monster, 'Gone'),
    boss: boss ?? false,
    elite: has(world, monster, 'Elite'),
    phase,
    armour: get(world, monster, 'Armour').value,
    blow: { min: blow.min, max: blow.max },
    exposedTo: [...exposureOf(world, monster)],
    mark: find(world, monster, 'Mark')?.element ?? null,
    statuses: { ...get(world, monster, 'Statuses') },
    intent: intentView(world, monster),
    hurt: find(world, monster, 'Wound')?.thisRound ?? 0,
    moves,
  };
}

function phaseOf(world: World): BattleScene['phase'] {
  if (endingOf(world)) return 'over';
  if (needsDeployment(world)) return 'deploy';
  const turn = nextTurn(world);
  if (turn === null && hasFallToAnswer(world)) return 'fall';
  return turn === 'hero' ? 'hero' : 'wizard';
}

export function battleScene(world: World): BattleScene {
  const { rules, round, specialUsed, block } = read(world, 'battle', 'Battle');
  const { ground, rage } = sceneOf(world);
  return {
    scene: 'battle',
    phase: phaseOf(world),
    rules,
    round,
    reviveAvailable: hasRevive(world),
    specialAvailable: !specialUsed,
    wizards: wizardViews(world),
    monsters: each(world, 'Monster').map((monster) => monsterView(world, monster)),
    ground,
    reach: peek(world, 'battle', 'Battlefield')?.reach ?? null,
    rage,
    block: block && { ...block },
  };
}
