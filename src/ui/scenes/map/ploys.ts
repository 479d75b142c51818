import type { Shown } from '../../../game/shown';
import type { MapView, ThingView } from '../../../game/views';
import { ployEntries } from '../../menus/ploy-menu';
import { capital } from '../../text/phrases';
import { bareName, thingName } from '../../text/things';
import { span } from '../../widgets';
import type { Host } from '../host';
import { browse, type Page } from './browser';
import { take } from './entries';
import { prizesOf } from './prizes';

function partOf(view: Shown<MapView>, { id }: ThingView): string {
  const prizes = prizesOf(view).filter(({ trip }) => trip?.fights.includes(id));
  if (prizes.length > 0) return `In the way of: ${prizes.map(({ name }) => name).join(', ')}.`;
  return view.things.some(({ pack }) => pack?.ally === id) ? "It would join another's battle." : '';
}

/** Every ploy on the floor, with those against the packs in `first` at the top. */
export function openPloys(host: Host, view: Shown<MapView>, first: readonly ThingView[]): void {
  const pages = [...new Set([...first, ...view.things])].flatMap((thing) =>
    ployEntries(host.frame, view, [thing]).map((entry): Page => ({
      label: capital(bareName(view.ruleset, thing)),
      text: [
        [entry.label, ' under ', span(thingName(view.ruleset, thing), 'monster')],
        span(partOf(view, thing), 'dim'),
        entry.about ?? '',
      ],
      choose: () => take(host, entry),
    })),
  );
  const empty = 'No pack stands on the ground of a wizard with HP to spare.';
  browse(host.ui, { title: 'Ploys', pages, empty, verb: 'play it', opener: 'ploys' });
}
