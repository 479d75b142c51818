import type { Shown } from '../../../../game/shown';
import { paint } from '../../battle/portraits';
import { type Canvas, type Rect, centered, columns, rows, wrap } from '../../../widgets';
import { sceneIntro } from '../../../text/scenes';
import { type SiteView, pictureOf } from './scenery';
import { LEAST_TABLEAU, drawTableau } from './tableau';

/** Longer lines are hard to read. */
const TEXT_WIDTH = 120;
const PICTURE_WIDTH = 15;
const TALLEST_TABLEAU = 21;
/** What the words and the choices need under a tableau. */
const CHOICE_HEIGHT = 17;

function drawBeside(canvas: Canvas, rect: Rect, view: Shown<SiteView>): Rect {
  const picture = paint(pictureOf(view));
  const intro = sceneIntro(view).flatMap((text) => wrap(text, rect.width - PICTURE_WIDTH));
  const gap = view.scene !== 'relic-choice' || rect.height > 21 ? 1 : 0;
  const [, top, , rest] = rows(rect, [gap, Math.max(picture.length, intro.length), 1, '*']);
  const [left, right] = columns(top, [PICTURE_WIDTH, '*']);
  canvas.lines(centered(left, left.width - 1, picture.length), picture, { align: 'center' });
  canvas.lines(centered(right, right.width, intro.length), intro);
  return rest;
}

/** A site's picture and opening words. Returns the room that is left for its choices. */
export function drawIntroduction(canvas: Canvas, rect: Rect, view: Shown<SiteView>): Rect {
  const column = centered(rect, TEXT_WIDTH, rect.height);
  const height = Math.min(TALLEST_TABLEAU, rect.height - CHOICE_HEIGHT);
  if (rect.width < LEAST_TABLEAU.width || height < LEAST_TABLEAU.height)
    return drawBeside(canvas, column, view);
  drawTableau(canvas, { ...rect, height }, view);
  const intro = sceneIntro(view).flatMap((text) => wrap(text, column.width));
  const [, words, , rest] = rows(column, [height + 1, intro.length, 1, '*']);
  canvas.lines(words, intro, { align: 'center' });
  return rest;
}
