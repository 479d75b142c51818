import type { Shown } from '../../../../game/shown';
import { type Portrait, heroPortrait, paint, wizardPortrait } from '../../battle/portraits';
import { drawFloor, drawHall } from '../../battle/scenery';
import type { Role } from '../../../widgets/theme';
import {
  type Canvas,
  type Rect,
  type Text,
  centered,
  clamp,
  columns,
  rows,
  span,
  widthOf,
} from '../../../widgets';
import { wizardSpan } from '../../../text/names';
import { type SiteView, centrepieceOf, rivalPortrait } from './scenery';

const BAY_WIDTH = 47;
const PLACE_WIDTH = 15;
const PILLAR_WIDTH = 2;
/** The tallest centrepiece, the floor and a row of names, with one figure on either side. */
export const LEAST_TABLEAU = { width: BAY_WIDTH + 2 * (PLACE_WIDTH + PILLAR_WIDTH), height: 13 };

interface Figure {
  portrait: Portrait;
  name: Text;
  tint?: Role | undefined;
}

/** Who stands to the left of the centrepiece and who to the right, the nearest first. */
function castOf(view: Shown<SiteView>): [Figure[], Figure[]] {
  const hero = { portrait: heroPortrait(view.hero.name), name: span(view.hero.name, 'hero') };
  const wizards = view.wizards.map(({ id, hp }): Figure => ({
    portrait: wizardPortrait(id),
    name: hp > 0 ? wizardSpan(view.ruleset, id) : span('† fallen', 'danger'),
    tint: hp > 0 ? undefined : 'faded',
  }));
  if (view.scene === 'challenge')
    return [[hero], [{ portrait: rivalPortrait(view), name: span(view.rival.name, 'accent') }]];
  // The hero's name may take two places, so only one wizard stands on that side.
  return [[hero, ...wizards.slice(1, 2)], wizards.toSpliced(1, 1)];
}

function stand(canvas: Canvas, place: Rect, picture: readonly Text[]): void {
  const [, feet] = rows(place, ['*', picture.length]);
  canvas.lines(feet, picture, { align: 'center' });
}

/** The party gathered round the site, under the arches of a hall. */
export function drawTableau(canvas: Canvas, rect: Rect, view: Shown<SiteView>): void {
  const [air, floor, names] = rows(rect, ['*', 1, 1]);
  const bay = centered(air, Math.max(BAY_WIDTH, Math.floor(air.width / 3)), air.height);
  const centrepiece = paint(centrepieceOf(view));
  drawHall(canvas, air, bay, air.height - centrepiece.length);
  drawFloor(canvas, floor, 0, 'stone', view.ruleset);
  stand(canvas, bay, centrepiece);

  const [left, , right] = columns(air, [bay.x - air.x, bay.width, '*']);
  const room = left.width - PILLAR_WIDTH;
  castOf(view).forEach((figures, side) => {
    let used = 0;
    for (const { portrait, name, tint } of figures) {
      const width = clamp(widthOf(name) + 2, PLACE_WIDTH, room);
      if (used + width > room) break;
      const x = side === 0 ? left.x + room - used - width : right.x + PILLAR_WIDTH + used;
      stand(canvas, { ...air, x, width }, paint(portrait, tint));
      canvas.line({ ...names, x, width }, 0, name, { align: 'center' });
      used += width;
    }
  });
}
