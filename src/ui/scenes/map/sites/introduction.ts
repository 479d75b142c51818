import type { Shown } from '../../../../game/shown';
import { sceneIntro } from '../../../text/scenes';
import { wrapAll, type Canvas, type Pane } from '../../../widgets';
import { paint } from '../../battle/portraits';
import { hasCards, pictureOf, type SiteView } from './scenery';
import { LEAST_TABLEAU, paintTableau } from './tableau';

/** Longer lines are hard to read. */
export const TEXT_WIDTH = 120;
const PICTURE_WIDTH = 15;
const TALLEST_TABLEAU = 21;
/** What the words and the choices need under a tableau. */
const CHOICE_HEIGHT = 17;
const DRAFT_HEIGHT = 20;

/** A site's picture and opening words, at the top of its panel. */
export interface Introduction {
  /** With the empty row after it. */
  height: number;
  paint(canvas: Canvas): void;
}

function pictureBesideWords(view: Shown<SiteView>, width: number, room: number): Introduction {
  const portrait = pictureOf(view);
  const [picture, margin] = portrait ? [paint(portrait), PICTURE_WIDTH] : [[], 0];
  const intro = wrapAll(sceneIntro(view), width - margin);
  const crowded = hasCards(view) || view.scene === 'shop';
  const gap = !crowded || room > 21 ? 1 : 0;
  const height = Math.max(picture.length, intro.length);
  return {
    height: gap + height + 1,
    paint(canvas) {
      const top = canvas.middle(width).crop(0, gap, width, height);
      top
        .crop(0, 0, PICTURE_WIDTH - 1)
        .middle(width, picture.length)
        .lines(picture, { align: 'center' });
      top.crop(margin, 0).middle(width, intro.length).lines(intro);
    },
  };
}

export function introduce(view: Shown<SiteView>, { innerWidth, innerHeight }: Pane): Introduction {
  const width = Math.min(TEXT_WIDTH, innerWidth);
  const height = Math.min(
    TALLEST_TABLEAU,
    innerHeight - (view.scene === 'draft' || view.scene === 'tale' ? DRAFT_HEIGHT : CHOICE_HEIGHT),
  );
  if (innerWidth < LEAST_TABLEAU.width || height < LEAST_TABLEAU.height)
    return pictureBesideWords(view, width, innerHeight);
  const intro = wrapAll(sceneIntro(view), width);
  return {
    height: height + intro.length + 2,
    paint(canvas) {
      paintTableau(canvas.head(height), view);
      canvas.crop(0, height + 1).lines(intro, { align: 'center' });
    },
  };
}
