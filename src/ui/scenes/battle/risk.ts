import type { Action } from '../../../core/actions';
import type { Risk } from '../../../game/previews';
import type { Shown } from '../../../game/shown';
import type { BattleView } from '../../../game/views';
import { unitSpan } from '../../text/names';
import { fallText, mayHappen } from '../../text/odds';
import { percent, range } from '../../text/phrases';
import { bold, fitting, span, type Text } from '../../widgets';

/** What the monsters' turn would do to a unit: as things stand, and after the highlighted action. */
export interface Danger {
  unit: string;
  before: Risk | undefined;
  after: Risk;
  /** Whether a resistance that has not been checked could make it worse. */
  uncertain: boolean;
}

/** The gravest first. */
export function dangersOf(view: Shown<BattleView>, action: Action | undefined): Danger[] {
  const standing = view.odds.forecast();
  const uncertain = Boolean(action && view.odds.preview(action)?.uncertain);
  return (action ? view.odds.forecast(action) : standing)
    .map((after) => {
      const before = standing.find(({ unit }) => unit === after.unit);
      return { unit: after.unit, before, after, uncertain };
    })
    .filter(({ before, after }) => after.damage.max > 0 || (before?.damage.max ?? 0) > 0)
    .sort((a, b) => b.after.fallChance - a.after.fallChance);
}

/** "Ice takes 0-4, falls 15%, not 100%". The name gives way before the figures do. */
export function dangerLine(
  view: Shown<BattleView>,
  { unit, before, after, uncertain }: Danger,
  width: number,
): Text {
  const name = unitSpan(view, unit);
  const mortal = mayHappen(after.fallChance);
  const saved = !mortal && mayHappen(before?.fallChance);
  const figure = ({ fallChance, damage }: Risk): string =>
    mortal ? percent(fallChance) : range(damage);
  // Most attacks may kill, so a change that leaves the worst loss as it was is not worth telling.
  const changed =
    before && (mortal ? figure(before) !== figure(after) : before.damage.max !== after.damage.max);
  const instead = changed && !saved ? span(`, not ${figure(before)}`, 'dim') : '';
  const takes = ` takes ${range(after.damage)}`;
  const falls = saved
    ? bold(uncertain ? 'should live' : 'survives', 'good')
    : fallText(after.fallChance);
  const now =
    mortal || saved ? [takes, saved ? ', and ' : ', ', falls] : [takes, span(' damage', 'dim')];
  const who = unit === 'hero' ? span('Hero', 'hero') : name;
  return fitting(
    width,
    [name, now, instead],
    ...(mortal || saved ? [] : [[name, takes, instead]]),
    [name, now],
    [who, now],
    mortal || saved ? [who, ' ', falls] : [who, takes],
  );
}
