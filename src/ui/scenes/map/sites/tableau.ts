import { clamp } from '../../../../core/lists';
import type { Shown } from '../../../../game/shown';
import { unitSpan } from '../../../text/names';
import { span, widthOf, type Canvas, type Role, type Text } from '../../../widgets';
import { paint, portraitOf, rivalPortrait, type Portrait } from '../../battle/portraits';
import { paintGround, paintHall } from '../../battle/scenery';
import { centrepieceOf, type SiteView } from './scenery';

const BAY_WIDTH = 47;
const PLACE_WIDTH = 15;
const PILLAR_WIDTH = 2;
/** The tallest centrepiece, the floor and a row of names, with one figure on either side. */
export const LEAST_TABLEAU = { width: BAY_WIDTH + 2 * (PLACE_WIDTH + PILLAR_WIDTH), height: 13 };

interface Figure {
  portrait: Portrait;
  name: Text;
  tint?: Role;
}

/** Who stands to the left of the centrepiece and who to the right, the nearest first. */
function castOf(view: Shown<SiteView>): [Figure[], Figure[]] {
  const hero = { portrait: portraitOf(view, 'hero'), name: unitSpan(view, 'hero') };
  const wizards = view.wizards.map(({ id, hp }): Figure => ({
    portrait: portraitOf(view, id),
    name: hp > 0 ? unitSpan(view, id) : span('† fallen', 'danger'),
    tint: hp > 0 ? undefined : 'faded',
  }));
  if (view.scene === 'challenge')
    return [
      [hero],
      [{ portrait: rivalPortrait(view.hero, view.rival), name: span(view.rival.name, 'accent') }],
    ];
  // The hero's name may take two places, so only one wizard stands on that side.
  return [[hero, ...wizards.slice(1, 2)], wizards.toSpliced(1, 1)];
}

function stand(place: Canvas, picture: readonly Text[]): void {
  place.foot(picture.length).lines(picture, { align: 'center' });
}

/** The party gathered round the site, under the arches of a hall. */
export function paintTableau(canvas: Canvas, view: Shown<SiteView>): void {
  const air = canvas.head(canvas.height - 2);
  const bay = Math.max(BAY_WIDTH, Math.floor(air.width / 3));
  const left = (air.width - bay) >> 1;
  const centrepiece = paint(centrepieceOf(view));
  paintHall(air, { left, width: bay }, centrepiece.length);
  paintGround(canvas, air.height, 'stone', view.ruleset);
  stand(air.middle(bay), centrepiece);

  const room = left - PILLAR_WIDTH;
  castOf(view).forEach((figures, side) => {
    let used = 0;
    for (const { portrait, name, tint } of figures) {
      const width = clamp(widthOf(name) + 2, PLACE_WIDTH, room);
      if (used + width > room) break;
      const x = side === 0 ? room - used - width : left + bay + PILLAR_WIDTH + used;
      stand(air.crop(x, 0, width), paint(portrait, tint));
      canvas.foot(1).crop(x, 0, width).line(0, name, { align: 'center' });
      used += width;
    }
  });
}
