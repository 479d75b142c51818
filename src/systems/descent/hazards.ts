import type { Entity, World } from '../../components/world';
import { systemsIn } from '../../components/world/system';
import type { Effect } from '../../content/vocabulary/effects';
import { applyEffects } from '../effects';
import { isRoused } from './alarm';
import { floorOf } from './sightings';

/* What the region and the alarm do to a battle. Nobody owns it, so no relic makes more of it. */

const system = systemsIn('descent/hazards.ts');

function hazardsOf(world: World): Effect[] {
  const { regions, descent } = world.ruleset;
  const rousing = isRoused(world) ? descent.watch?.rousing : [];
  return [...(regions[floorOf(world).theme]?.hazard ?? []), ...(rousing ?? [])];
}

export const applyHazards = system('applyHazards', (world): void => {
  applyEffects(world, hazardsOf(world), {});
});

/** A monster that joins late gets what the others got as the battle began. */
export function exposeNewcomer(world: World, target: Entity): void {
  const own = hazardsOf(world).flatMap((effect): Effect[] =>
    'to' in effect && effect.to === 'monsters' ? [{ ...effect, to: 'target' }] : [],
  );
  applyEffects(world, own, { target });
}
