import { attach, makeWorld, type World } from '../components/world';
import { holdRelic } from '../components/world/links';
import { restore, snapshotOf, type Snapshot } from '../components/world/stored';
import type { Ruleset } from '../content/ruleset';
import { draft } from '../systems/descent/drafts';
import { fireRelic } from '../systems/effects';
import { relicsOf, theHero } from '../systems/roster';
import { runEntity } from '../systems/run';
import { gainItem } from '../systems/satchel';
import type { Kind, Thing } from './format';

/* Handing a party something that it would otherwise have to find. */

export const GIFTS: readonly Kind[] = ['techniques', 'spells', 'relics', 'items'];

/** Does nothing for another kind of thing, or for one that the party has. */
export function give(world: World, { kind, id }: Thing): void {
  const owner = theHero(world);
  if (kind === 'items') gainItem(world, id);
  if (kind === 'relics' && !relicsOf(world).includes(id)) {
    holdRelic(world, owner, id);
    fireRelic(world, id, 'taken', { owner });
  }
  if (kind === 'spells' || (kind === 'techniques' && world.ruleset.move(id).class)) {
    const offer = kind === 'spells' ? 'spell' : 'technique';
    attach(world, runEntity(world), world.components.Draft, {
      kind: offer,
      choices: [id],
      waiting: [],
    });
    draft(world, { type: 'draft', choice: id });
  }
}

export function withGift(snapshot: Snapshot, ruleset: Ruleset, thing: Thing): Snapshot {
  const world = restore(makeWorld(ruleset), snapshot);
  give(world, thing);
  return snapshotOf(world);
}
