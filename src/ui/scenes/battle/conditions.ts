import type { Statuses } from '../../../content/schema/entries';
import type { Shown } from '../../../game/shown';
import type { BattleView } from '../../../game/views';
import { living } from '../../text/names';
import { groundRule } from '../../text/rules';
import { statusTags } from '../../text/rules/statuses';
import { bold, fitting, joined, span, widthOf, type Text } from '../../widgets';

/* What holds for a whole battle, as the border of the Monsters panel tells it. */

const NARROWEST_NOTE = 63;

function allBear({ ruleset }: Shown<BattleView>, statuses: Statuses): Text {
  const tags = statusTags(ruleset, { statuses }, ', ');
  return widthOf(tags) > 0 ? [span('all have ', 'text'), tags] : '';
}

/** What sets this battle apart: help on its way, the ground, a corridor, rage and shared statuses. */
export function conditionsOf(view: Shown<BattleView>, shared: Statuses): Text {
  const { ruleset, ground, reach, rage, monsters } = view;
  const coming = view.mode === 'descent' && view.coming;
  const { favours } = ruleset.grounds[ground];
  const crowded = reach !== null && living(monsters).length > reach;
  const conditions = [
    coming
      ? bold(
          `${coming.kinds.length} more in round ${Math.max(coming.round, view.round + 1)}`,
          'warn',
        )
      : '',
    favours ? span(groundRule(ruleset, ground), favours) : '',
    crowded ? span(`corridor: ${reach} can act`, 'info') : '',
    rage > 0 ? bold(`enraged +${rage}%`, 'danger') : '',
    allBear(view, shared),
  ];
  // The ground gives way first, since it is in the odds already.
  const [help = '', , ...rest] = conditions;
  return fitting(NARROWEST_NOTE, joined(conditions, ' · '), joined([help, ...rest], ' · '));
}

/** The statuses that several monsters all bear alike, as many as the border has room for. */
export function sharedStatuses(view: Shown<BattleView>): Statuses {
  const [first, ...others] = living(view.monsters);
  if (view.mode !== 'descent' || !first || others.length === 0) return {};
  let shared: Statuses = {};
  for (const [id, points] of Object.entries(first.statuses)) {
    const more = { ...shared, [id]: points };
    const alike = others.every(({ statuses }) => statuses[id] === points);
    if (alike && widthOf(conditionsOf(view, more)) <= NARROWEST_NOTE) shared = more;
  }
  return shared;
}
