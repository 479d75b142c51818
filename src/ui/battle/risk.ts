import { monsterKind } from '../../content/monsters';
import type { Action } from '../../core/actions';
import { preview } from '../../game/odds';
import { type Risk, risks } from '../../game/risks';
import type { BattleView } from '../../game/views';
import { type Text, span, truncate, widthOf } from '../toolkit';
import { unitSpan } from '../words/names';
import { percent, range } from '../words/phrases';
import { fitting } from './figure';

/** What the monsters' turn would do to a unit: as things stand, and after the highlighted action. */
export interface Danger {
  unit: string;
  now: Risk | undefined;
  after: Risk;
  /** It holds only if the action kills. */
  onKill?: true;
}

/** Whether a death would do more to this round than cancel the monster's move. */
function hasAftermath({ monsters }: BattleView, target: string): boolean {
  return monsters.some(({ id, kind, hp }) =>
    (monsterKind(kind).triggers ?? []).some(
      ({ on, effects }) =>
        hp > 0 &&
        on === (id === target ? 'death' : 'ally-death') &&
        effects.some((effect) => effect.do !== 'summon'),
    ),
  );
}

/** The risks if the action killed its target, where it can and where they can be known. */
function afterKill(
  view: BattleView,
  action: Action | undefined,
): { sure: boolean; risks: Risk[] } | undefined {
  if (!action || !('target' in action) || !action.target) return undefined;
  const odds = preview(view, action);
  if (!odds?.killChance || hasAftermath(view, action.target)) return undefined;
  const monsters = view.monsters.filter(({ id }) => id !== action.target);
  if (!monsters.some(({ hp }) => hp > 0)) return undefined;
  return { sure: odds.killChance === 1 && !odds.uncertain, risks: risks({ ...view, monsters }) };
}

/** The gravest first. Where a kill would ease that one, the next says by how much. */
export function dangersOf(view: BattleView, action: Action | undefined): Danger[] {
  const of = (all: readonly Risk[], unit: string): Risk | undefined =>
    all.find((it) => it.unit === unit);
  const standing = risks(view);
  const kill = afterKill(view, action);
  const dangers: Danger[] = (kill?.sure ? kill.risks : risks(view, action))
    .map((after) => ({ unit: after.unit, now: of(standing, after.unit), after }))
    .filter(({ now, after }) => after.damage.max > 0 || (now?.damage.max ?? 0) > 0)
    .sort((a, b) => b.after.fallChance - a.after.fallChance);
  const [gravest] = dangers;
  const eased = gravest && kill && !kill.sure ? of(kill.risks, gravest.unit) : undefined;
  if (!gravest || !eased || eased.fallChance >= gravest.after.fallChance) return dangers;
  return dangers.toSpliced(1, 0, { unit: eased.unit, now: undefined, after: eased, onKill: true });
}

const change = (before: string | undefined, after: string): Text =>
  before === undefined || before === after ? after : [span(`${before}→`, 'dim'), after];

/** "Ice faces 9→0-4: falls 100%→15%". The name gives way before the figures do. */
export function dangerLine(
  view: BattleView,
  { unit, now, after, onKill }: Danger,
  width: number,
): Text {
  const damage = change(now && range(now.damage), range(after.damage));
  const mortal = after.fallChance > 0 || (now?.fallChance ?? 0) > 0;
  const chance = percent(after.fallChance);
  if (onKill) return [span(' after a kill: ', 'dim'), `falls ${chance}`];
  const name = unitSpan(view, unit);
  const line = (verb: string, falls: Text, shortestName = 8): Text => {
    const role = after.fallChance > 0 ? 'danger' : 'good';
    const figures = [
      verb,
      damage,
      mortal ? [': ', span('falls ', { role, bold: true }), falls] : span(' damage', 'dim'),
    ];
    const room = Math.max(shortestName, width - widthOf(figures));
    return [truncate(name, room), figures];
  };
  const both = change(now && percent(now.fallChance), chance);
  return fitting(
    width,
    line(' faces ', both),
    line(' ', both),
    line(' ', both, 4),
    line(' ', chance, 4),
  );
}
