import type { Shown, ShownFrame } from '../../game/shown';
import type { MapView, ThingView } from '../../game/views';
import { listOf } from '../text/phrases';
import { thingName } from '../text/things';
import { marksCrossed, ployAgainst, ployEffect, ployPrice } from '../text/watch';
import { entriesOf, type Entry, type Offer } from './entry';

function ployOffer(view: Shown<MapView>, thing: ThingView): Offer[] {
  const ploy = ployAgainst(view, thing);
  if (!ploy) return [];
  const marks = marksCrossed(view, ploy.alarm).map(({ does }) => does);
  const crossing = marks.length > 0 ? ` The alarm then ${listOf(marks)}.` : '';
  return [
    {
      label: ploy.name,
      detail: thingName(view.ruleset, thing),
      about: `It costs ${ployPrice(view, ploy, thing)}.${crossing} ${ployEffect(view, ploy)}`,
      action: { type: 'ploy', target: thing.id },
      refusal: null,
    },
  ];
}

/** The ploys that can be played against these packs. */
export const ployEntries = (
  frame: ShownFrame,
  view: Shown<MapView>,
  packs = view.things,
): Entry[] =>
  entriesOf(
    frame,
    packs.flatMap((thing) => ployOffer(view, thing)),
  );
