import { has, read, type World } from '../../components/world';
import {
  BOSS_LEVEL,
  CAMPAIGN_BATTLES,
  CAMPAIGN_MONSTERS,
  type MonsterLevel,
} from '../../content/campaign';
import { CAMPAIGN_WEAKNESSES } from '../../content/campaign-weaknesses';
import { copy } from '../../core/copy';
import { at } from '../../core/lists';
import type { CampaignSetup } from '../../core/modes';
import { Random } from '../../core/random';
import { closeBattle, openBattle } from '../battle/lifecycle';
import type { MonsterSpec } from '../battle/monsters';
import { wizards } from '../roster';
import { seedOf, spawnRun } from '../run';
import { recruitWizard, restoreWizard } from '../wizards';

function monsterOfLevel(level: MonsterLevel): MonsterSpec {
  const { kind, hp, slash, experience } = CAMPAIGN_MONSTERS[level];
  return { kind, level, hp, blow: slash, armour: 0, experience };
}

function openStage(world: World): void {
  const { battle } = read(world, 'run', 'Stage');
  const { monsters, highest, joins } = at(CAMPAIGN_BATTLES, battle - 1);
  if (joins) recruitWizard(world, joins, 'campaign-wizard');
  read(world, 'run', 'Revives').count = 1;

  const random = Random.stream(seedOf(world), `battle:${battle}`);
  const lesser = ([1, 2, 3] as const).filter((level) => level <= highest);
  const levels = Array.from({ length: monsters }, (_, place) =>
    place === 0 ? highest : random.pick(lesser),
  );
  openBattle(world, {
    rules: highest === BOSS_LEVEL ? 'campaign-boss' : 'campaign',
    monsters: levels.map(monsterOfLevel),
  });
}

export function createCampaign(world: World, setup: CampaignSetup): void {
  spawnRun(world, setup, { Stage: { battle: 1 }, Weaknesses: copy(CAMPAIGN_WEAKNESSES) });
  openStage(world);
}

export function isLastStage(world: World): boolean {
  return read(world, 'run', 'Stage').battle >= CAMPAIGN_BATTLES.length;
}

/** The wizard on the field keeps their wounds, except going into the last battle. */
export function advanceStage(world: World): void {
  read(world, 'run', 'Stage').battle += 1;
  for (const wizard of wizards(world)) {
    if (isLastStage(world) || !has(world, wizard, 'OnField')) restoreWizard(world, wizard, 100);
  }
  closeBattle(world);
  openStage(world);
}
