import type { Action } from '../../../core/actions';
import type { Risk } from '../../../game/previews';
import type { Shown } from '../../../game/shown';
import type { BattleView } from '../../../game/views';
import { unitSpan } from '../../text/names';
import { UNCERTAIN } from '../../text/odds';
import { percent, range } from '../../text/phrases';
import { bold, fitting, span, truncate, widthOf, type Text } from '../../widgets';

/** What the monsters' turn would do to a unit: as things stand, and after the highlighted action. */
export interface Danger {
  unit: string;
  before: Risk | undefined;
  after: Risk;
  /** Something not yet learned could change whether the action kills, and so these figures. */
  uncertain: boolean;
}

/** The gravest first. */
export function dangersOf(view: Shown<BattleView>, action: Action | undefined): Danger[] {
  const standing = view.odds.forecast();
  const odds = action && view.odds.preview(action);
  const uncertain = odds?.uncertain === true && odds.killChance > 0;
  return (action ? view.odds.forecast(action) : standing)
    .map((after) => {
      const before = standing.find(({ unit }) => unit === after.unit);
      return { unit: after.unit, before, after, uncertain };
    })
    .filter(({ before, after }) => after.damage.max > 0 || (before?.damage.max ?? 0) > 0)
    .sort((a, b) => b.after.fallChance - a.after.fallChance);
}

const change = (before: string | undefined, after: string): Text =>
  before === undefined || before === after ? after : [span(`${before}→`, 'dim'), after];

/** "Ice faces 9→0-4: falls 100%→15%". The name gives way before the figures do. */
export function dangerLine(
  view: Shown<BattleView>,
  { unit, before, after, uncertain }: Danger,
  width: number,
): Text {
  const loss = range(after.damage);
  // Most attacks may kill, so a change that leaves the worst as it was is not worth an arrow.
  const losses =
    before && before.damage.max !== after.damage.max ? change(range(before.damage), loss) : loss;
  const mortal = after.fallChance > 0 || (before?.fallChance ?? 0) > 0;
  const chance = percent(after.fallChance);
  const name = unitSpan(view, unit);
  const line = (verb: string, damage: Text, falls: Text, shortestName = 8): Text => {
    const role = after.fallChance > 0 ? 'danger' : 'good';
    const figures = [
      verb,
      damage,
      mortal ? [': ', bold('falls ', role), falls] : span(' damage', 'dim'),
      uncertain ? span(UNCERTAIN, 'warn') : '',
    ];
    const room = Math.max(shortestName, width - widthOf(figures));
    return [truncate(name, room), figures];
  };
  const both = change(before && percent(before.fallChance), chance);
  return fitting(
    width,
    line(' faces ', losses, both),
    line(' ', losses, both),
    line(' faces ', loss, chance),
    line(' ', loss, chance, 4),
  );
}
