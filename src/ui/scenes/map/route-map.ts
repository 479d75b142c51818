import { hasBoss } from '../../../content/ruleset';
import type { Shown } from '../../../game/shown';
import type { PartyView } from '../../../game/views';
import { actsOf, bossFloor, floorPage, floorSign, shortRegion } from '../../text/route';
import { fit, span, type Ui } from '../../widgets';
import { browse, type Page } from './browser';

/** The floors from first to last, act by act. It opens at the boss who ends the last way's act. */
export function openRoute(ui: Ui, view: Shown<PartyView>): void {
  const { ruleset, route = [] } = view;
  const pages = actsOf(view).flatMap((act) =>
    act.depths.map((depth, index): Page => {
      const { way } = act;
      const place = way ? shortRegion(ruleset, way.region) : span('unknown', 'dim');
      return {
        label: [
          fit(span(index === 0 ? `Act ${act.number}` : '', 'dim'), 6),
          floorSign(view, depth),
          fit(`${depth} `, 4, 'right'),
          way && hasBoss(ruleset, depth) ? span(ruleset.monster(way.boss).name, 'boss') : place,
        ],
        text: floorPage(view, act, depth),
      };
    }),
  );
  const selected = bossFloor(view, route.length) - 1;
  browse(ui, { title: 'Route', pages, selected, empty: '', opener: 'route' });
}
