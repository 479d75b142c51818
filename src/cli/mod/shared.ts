import type { Ruleset } from '../../content/ruleset';
import { SHIPPED } from '../../content/shipped';
import type { DescentSetup } from '../../core/modes';
import { DEFAULT_NAMES } from '../../game/defaults';
import type { Thing } from '../../mods/format';
import { advice, shown } from '../../mods/mistakes';
import { showcase, type Showcase } from '../../mods/showcase';
import { Failure } from '../../storage/failure';
import { marksOf } from '../../storage/mods/marks';
import { printable } from '../../storage/text';

/** Mods are made on the standard rules. */
export const BASE = SHIPPED.standard;

export function say(...lines: string[]): void {
  process.stdout.write(lines.map((line) => `${printable(line).trimEnd()}\n`).join(''));
}

export function showcaseOf(ruleset: Ruleset, thing: Thing, seed: string): Showcase {
  const start: DescentSetup = {
    mode: 'descent',
    seed,
    name: DEFAULT_NAMES.hero,
    ruleset: 'standard',
    mods: marksOf(ruleset),
  };
  return showcase(BASE, ruleset, thing, start);
}

/** The things that answer to an id, or to a kind and an id, as in `statuses.ward`. */
export function thingsCalled<Found extends Thing>(
  typed: string,
  things: readonly Found[],
  otherwise: string,
): [Found, ...Found[]] {
  const wanted = typed.trim().toLowerCase();
  const [first, ...others] = things.filter(({ kind, id }) =>
    [id, `${kind}.${id}`].includes(wanted),
  );
  if (first) return [first, ...others];
  const ids = [...new Set(things.map(({ id }) => id))];
  throw new Failure(
    `Nothing has the id ${shown(typed)}. ${ids.length > 0 ? advice(typed, ids, otherwise) : otherwise}`,
  );
}
