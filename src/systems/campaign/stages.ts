import { hasComponent } from 'bitecs';
import { the, type World } from '../../components/world';
import { systemsIn } from '../../components/world/system';
import type { Ruleset } from '../../content/ruleset';
import { copy } from '../../core/copy';
import { at } from '../../core/lists';
import type { CampaignSetup } from '../../core/modes';
import { Random } from '../../core/random';
import { closeBattle, openBattle } from '../battle/lifecycle';
import type { MonsterSpec } from '../battle/monsters';
import { wizards } from '../roster';
import { seedOf, spawnRun } from '../run';
import { recruitWizard, restoreWizard } from '../wizards';

const system = systemsIn('campaign/stages.ts');

function monsterOfLevel({ campaign }: Ruleset, level: number): MonsterSpec {
  const index = campaign.monsters.findIndex((monster) => monster.level === level);
  const { kind, hp, slash, experience } = at(campaign.monsters, index);
  return { kind, level, hp, blow: slash, armour: 0, experience };
}

function openStage(world: World): void {
  const { ruleset } = world;
  const { Revives, Stage } = world.components;
  const { battle } = the(world, Stage);
  const { monsters, highest, joins } = at(ruleset.campaign.battles, battle - 1);
  if (joins) recruitWizard(world, joins, 'campaign-wizard');
  the(world, Revives).count = 1;

  const random = Random.stream(seedOf(world), `battle:${battle}`);
  const lesser = ruleset.campaign.monsters
    .map(({ level }) => level)
    .filter((level) => level <= highest);
  const levels = Array.from({ length: monsters }, (_, place) =>
    place === 0 ? highest : random.pick(lesser),
  );
  openBattle(world, {
    rules: isLastStage(world) ? 'campaign-boss' : 'campaign',
    monsters: levels.map((level) => monsterOfLevel(ruleset, level)),
  });
}

export function createCampaign(world: World, setup: CampaignSetup): void {
  spawnRun(world, setup, {
    Stage: { battle: 1 },
    Weaknesses: copy(world.ruleset.campaignWeaknesses),
  });
  openStage(world);
}

export function isLastStage(world: World): boolean {
  return the(world, world.components.Stage).battle >= world.ruleset.campaign.battles.length;
}

/** The wizard on the field keeps their wounds, except going into the last battle. */
export const advanceStage = system('advanceStage', (world): void => {
  const { OnField, Stage } = world.components;
  the(world, Stage).battle += 1;
  for (const wizard of wizards(world)) {
    if (isLastStage(world) || !hasComponent(world, wizard, OnField))
      restoreWizard(world, wizard, 100);
  }
  closeBattle(world);
  openStage(world);
});
