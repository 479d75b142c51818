import { Not, query } from 'bitecs';
import type { Knowledge } from '../../components/run';
import { idOf, inOrder, makeWorld, type World } from '../../components/world';
import { disclose, SECRET } from '../../components/world/disclosure';
import {
  restore,
  storedParts,
  type Snapshot,
  type StoredParts,
} from '../../components/world/stored';
import type { Ruleset } from '../../content/ruleset';
import type { Weakness } from '../../content/schema/monsters';
import type { Dice } from '../../core/dice';
import { ELEMENTS, type Affinity } from '../../core/elements';
import { streamsFrom } from '../../systems/run';
import type { MoveName } from '../../systems/stamina';

/** What a player knows of the party and its battle. It holds no secret, and no reference to a world. */
export interface Belief {
  ruleset: Ruleset;
  /** In order of arrival, each with what its components' definitions disclose. */
  entities: Record<string, Record<string, unknown>>;
}

/** Fills in what the player does not know, so that the rules can be run. */
export interface Guess {
  weakness(known: Knowledge): Weakness;
  sealedMove(): MoveName;
}

/** What a preview assumes: an unknown weakness counts as none. */
export const NEUTRAL: Guess = {
  weakness: ({ vulnerability, resistance }) => ({
    vulnerability: vulnerability ?? 'none',
    resistance: resistance ?? 'none',
  }),
  sealedMove: () => 'attack',
};

/** What a search assumes: any one of the things that could be true. */
export function sampled(dice: Dice): Guess {
  const otherThan = (taken: Affinity | null): Affinity =>
    dice.pick(ELEMENTS.filter((it) => it !== taken));
  return {
    weakness(known) {
      const vulnerability = known.vulnerability ?? otherThan(known.resistance);
      return { vulnerability, resistance: known.resistance ?? otherThan(vulnerability) };
    },
    sealedMove: () => dice.pick(['attack', 'defend']),
  };
}

/** It leaves out the things on the map, so a fork can fight and use items, but not walk. */
export function beliefOf(world: World): Belief {
  const { Identity, Thing } = world.components;
  const entities: Belief['entities'] = {};
  for (const entity of inOrder(world, query(world, [Identity, Not(Thing)]))) {
    const id = idOf(world, entity);
    entities[id] = disclose(id, storedParts(world, entity));
  }
  return { ruleset: world.ruleset, entities };
}

/** The secrets that the rules cannot do without, as they are guessed. */
function guessedParts(
  known: StoredParts,
  sealed: boolean,
  ruleset: Ruleset,
  guess: Guess,
): StoredParts {
  const { Floor, Lore } = known;
  const parts: StoredParts = {};
  if (sealed) parts.SealedMove = { move: guess.sealedMove() };
  if (Floor) {
    parts.Floor = { ...Floor, terrain: [], stairs: { x: 0, y: 0 } };
    parts.Memory = { rows: [] };
  }
  if (Lore) {
    const unknown = { vulnerability: null, resistance: null };
    const families = [
      ...ruleset.families,
      ...ruleset.campaign.monsters.map(({ kind }) => ruleset.monster(kind).family),
    ];
    parts.Weaknesses = Object.fromEntries(
      families.map((family) => [family, guess.weakness(Lore.families[family] ?? unknown)]),
    );
    // A fork rolls the dice that it is given, so any seed will do.
    parts.Dice = streamsFrom('');
  }
  return parts;
}

/** A world of its own, in which all that is believed and guessed is true. */
export function imagine({ ruleset, entities }: Belief, guess: Guess, dice: World['dice']): World {
  const imagined: Snapshot['entities'] = {};
  Object.entries(entities).forEach(([id, disclosed], order) => {
    const known: StoredParts = Object.fromEntries(
      Object.entries(disclosed).filter(([, data]) => data !== SECRET),
    );
    imagined[id] = {
      ...known,
      ...guessedParts(known, 'SealedMove' in disclosed, ruleset, guess),
      Identity: { id, name: known.Identity?.name ?? id, order },
    };
  });
  return restore(makeWorld(ruleset, dice), { entities: imagined });
}
