import type { Shown } from '../../../game/shown';
import type { MapView } from '../../../game/views';
import type { Host } from '../host';
import { pickCommand } from '../../terminal/keys';
import { span } from '../../widgets';

import { capital } from '../../text/phrases';
import { stairsWords } from '../../text/stairs';
import { bareName, describeCell, describeThing, thingLook } from '../../text/things';
import { type Page, browse } from './browser';
import type { Orders } from './orders';
import { byImportance, byNearness, canReach } from './sights';

/** All that is known to be left on this floor, to travel to. Packs and the stairs come last. */
export function openPlaces(host: Host, view: Shown<MapView>, orders: Orders): void {
  const things = byImportance(byNearness(view.position, view.things)).filter(
    ({ kind }) => kind !== 'trap',
  );
  const pages = [...things.filter(({ pack }) => !pack), ...things.filter(({ pack }) => pack)].map(
    (thing): Page => {
      const { glyph, role } = thingLook(view.ruleset, thing);
      return {
        label: span(`${glyph} ${capital(bareName(view.ruleset, thing))}`, role),
        disabled: canReach(host.frame, thing) ? undefined : 'no safe way',
        text: describeThing(view, thing),
        choose: () => orders.approach(thing),
      };
    },
  );
  if (view.stairs) {
    pages.push({
      label: `> ${capital(stairsWords(view).name)}`,
      text: describeCell(view, view.stairs),
      choose: () => orders.descend(),
    });
  }
  browse(host.ui, {
    title: 'Places',
    pages: pages.map((page, index) => ({ ...page, command: pickCommand(index) })),
    empty: 'You know of nowhere to go yet. Explore first.',
    verb: 'travel there',
    opener: 'places',
  });
}
