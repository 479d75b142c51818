import type { World } from '../../components/world';
import { bookOf } from '../../components/world/links';
import type { Build } from '../../content/needs';
import { techniquesOf } from '../battle/hero-moves';
import { partyPassives } from '../passives';
import { elementOf, theHero, wizards } from '../roster';

/** The party as it has been built, which decides what is worth offering to it. */
export function buildOf(world: World): Build {
  const { ruleset } = world;
  const hero = theHero(world);
  const spells = wizards(world).flatMap((wizard) => bookOf(world, wizard).map(ruleset.spell));
  return {
    class: world.components.Class[hero]?.id,
    elements: wizards(world).map((wizard) => elementOf(world, wizard)),
    entries: [
      ...partyPassives(world).map(({ passive }) => passive),
      ...techniquesOf(world, hero).map(ruleset.move),
      ...spells,
    ],
    status: ruleset.status,
  };
}
