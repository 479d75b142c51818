import type { Hindrance, Passive } from '../../content/vocabulary/passives';
import type { Shown } from '../../game/shown';
import { findStatus, type Bearer } from '../text/rules/statuses';

/** Why some units cannot do a thing: the name of the status or the relic that keeps them from it. */
export function obstacle(
  view: Shown,
  units: readonly Bearer[],
  from: Hindrance,
): string | undefined {
  const hinders = ({ prevents }: Pick<Passive, 'prevents'>): boolean | undefined =>
    prevents?.includes(from);
  const relics = 'relics' in view ? view.relics.map(view.ruleset.relic) : [];
  const relic = relics.find(hinders);
  return findStatus(view.ruleset, units, hinders)?.name ?? (relic && `barred by ${relic.name}`);
}
