import type { Shown } from '../../../game/shown';
import type { MapView } from '../../../game/views';
import { capital } from '../../text/phrases';
import { bareName, describeCell, describeThing, stairsWords, thingLook } from '../../text/things';
import { numbered, span } from '../../widgets';
import type { Host } from '../host';
import { browse, type Page } from './browser';
import { costLines } from './costs';
import { obstacleTo } from './obstacles';
import type { Orders } from './orders';
import { prizeOf } from './prizes';
import { byImportance, canReach, nearestFirst, packsLast } from './sights';

/** All that is known to be left on this floor, to travel to. Packs and the stairs come last. */
export function openPlaces(host: Host, view: Shown<MapView>, orders: Orders): void {
  const things = byImportance(nearestFirst(view)).filter(({ kind }) => kind !== 'trap');
  const pages = things.sort(packsLast).map((thing): Page => {
    const { glyph, role } = thingLook(view.ruleset, thing);
    const obstacle = canReach(host.frame, thing) ? undefined : obstacleTo(view, thing);
    return {
      label: span(`${glyph} ${capital(bareName(view.ruleset, thing))}`, role),
      detail: obstacle && span(obstacle.brief, 'dim'),
      text: [
        ...describeThing(view, thing),
        ...(obstacle ? [span(obstacle.reason, 'warn')] : []),
        ...(thing.trip ? costLines(view, prizeOf(view, thing)) : []),
      ],
      choose: () => orders.approach(thing),
    };
  });
  if (view.stairs) {
    pages.push({
      label: `> ${capital(stairsWords(view).name)}`,
      text: describeCell(view, view.stairs),
      choose: () => orders.descend(),
    });
  }
  browse(host.ui, {
    title: 'Places',
    pages: numbered(pages),
    empty: 'You know of nowhere to go yet. Explore first.',
    verb: 'travel there',
    opener: 'places',
  });
}
