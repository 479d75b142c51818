import type { Action } from '../../core/actions';
import { risks } from '../../game/risks';
import type { BattleView } from '../../game/views';
import { type Text, span, truncate, widthOf } from '../toolkit';
import { unitSpan } from '../words/names';
import { percent, range } from '../words/phrases';
import { fitting } from './figure';

type Risk = ReturnType<typeof risks>[number];

/** What the monsters' turn would do to a unit: as things stand, and after the highlighted action. */
export interface Danger {
  unit: string;
  now: Risk | undefined;
  then: Risk;
}

/** The gravest first. */
export function dangersOf(view: BattleView, action: Action | undefined): Danger[] {
  const standing = risks(view);
  return (action ? risks(view, action) : standing)
    .map((then) => ({ unit: then.unit, now: standing.find((it) => it.unit === then.unit), then }))
    .filter(({ now, then }) => then.damage.max > 0 || (now?.damage.max ?? 0) > 0)
    .sort((a, b) => b.then.fallChance - a.then.fallChance);
}

const change = (before: string | undefined, after: string): Text =>
  before === undefined || before === after ? after : [span(`${before}→`, 'dim'), after];

/** "Ice faces 9→0-4: falls 100%→15%". The name gives way before the figures do. */
export function dangerLine(view: BattleView, { unit, now, then }: Danger, width: number): Text {
  const damage = change(now && range(now.damage), range(then.damage));
  const mortal = then.fallChance > 0 || (now?.fallChance ?? 0) > 0;
  const chance = percent(then.fallChance);
  const name = unitSpan(view, unit);
  const line = (verb: string, falls: Text): Text => {
    const role = then.fallChance > 0 ? 'danger' : 'good';
    const figures = [
      verb,
      damage,
      mortal ? [': ', span('falls ', { role, bold: true }), falls] : span(' damage', 'dim'),
    ];
    const room = Math.max(4, width - widthOf(figures));
    return [truncate(name, room), figures];
  };
  const both = change(now && percent(now.fallChance), chance);
  return fitting(width, line(' faces ', both), line(' ', both), line(' ', chance));
}
