import { get, type Entity, type World } from '../../components/world';
import { systemsIn } from '../../components/world/system';
import type { RulesId } from '../../content/schema/rules';
import { cellAt, type Point } from '../../core/grid';
import { at } from '../../core/lists';
import { terrainOf } from '../../core/terrain';
import { isCorridor } from '../../dungeon/paths';
import { settleCasualties } from '../battle/casualties';
import { deploy } from '../battle/field';
import { openBattle } from '../battle/lifecycle';
import { monsterAtDepth } from '../battle/monsters';
import { battleOf } from '../battle/state';
import { applyEffects } from '../effects';
import { isStanding, livingWizards, theHero, wizards } from '../roster';
import { raiseWizard } from '../wizards';
import { callAlly } from './allies';
import { applyHazards } from './hazards';
import { boonsOf } from './obelisks';
import { ployOn } from './posts';
import { floorOf } from './sightings';

const system = systemsIn('descent/encounters.ts');

/** Starts a battle with a pack, on the ground of the cell that was attacked. */
export const engage = system('engage', (world, entity: Entity, place: Point): void => {
  const { monsters, rank, state, trait } = get(world.components.Pack, entity);
  const { depth, terrain } = floorOf(world);
  const rules: RulesId =
    rank !== 'boss' ? 'pack' : depth < world.ruleset.floors.length ? 'lair' : 'last-stand';
  if (rules === 'last-stand') {
    for (const wizard of wizards(world)) {
      if (!isStanding(world, wizard))
        raiseWizard(world, wizard, world.ruleset.descent.lastStandPercent);
    }
  }
  openBattle(world, {
    rules,
    monsters: monsters.map((kind, index) => {
      const elite = rank === 'elite' && index === 0;
      return {
        ...monsterAtDepth(world.ruleset, kind, depth, elite),
        trait: elite ? trait : undefined,
        boons: boonsOf(world, entity),
      };
    }),
    battlefield: {
      ground: terrainOf(cellAt(terrain, place)).ground,
      reach: isCorridor(terrain, place) ? world.ruleset.descent.corridorReach : null,
      ambush: state === 'asleep',
    },
    pack: entity,
  });
  if (world.ruleset.descent.watch) {
    applyHazards(world);
    applyEffects(world, ployOn(world, entity)?.effects ?? [], { owner: theHero(world) });
    // The first round forgets who has been hurt, so a monster that a ploy kills must fall now.
    settleCasualties(world);
    callAlly(world, entity);
  }
  const able = livingWizards(world);
  if (able.length === 1 && rules !== 'last-stand') deploy(world, at(able, 0));
});

export function isLastStand(world: World): boolean {
  return battleOf(world).rules === 'last-stand';
}
