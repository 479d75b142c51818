import type { Ruleset } from '../../../../content/ruleset';
import { at, sum } from '../../../../core/lists';
import type { HeroChoiceView } from '../../../../game/views';
import { promptOf } from '../../../text/heading';
import { itemRule } from '../../../text/rules';
import { sceneIntro } from '../../../text/scenes';
import {
  bar,
  fit,
  sideBySide,
  span,
  wrap,
  wrapAll,
  type Canvas,
  type Role,
  type Text,
} from '../../../widgets';
import { diceFaces } from '../../battle/dice';
import { heroPortrait, paint, PORTRAIT_HEIGHT } from '../../battle/portraits';
import { viewOf, type GameScene, type Host } from '../../host';
import { CardRow } from './card-row';

const PAGE = { width: 96, height: 22 };
const FACE_WIDTH = 18;
const CARDS_TOP = PORTRAIT_HEIGHT + 2;
const ROLL_MS = 500;
/** Each hero's dice land this long after the last one's. */
const STAGGER_MS = 130;

type Candidate = HeroChoiceView['candidates'][number];

function paintCandidate(
  canvas: Canvas,
  ruleset: Ruleset,
  { strength, agility, health, dice, item }: Candidate,
  age: number,
): void {
  const bestStat = sum(ruleset.heroes.dice) - Math.max(...ruleset.heroes.dice);
  const stat = (label: string, value: number, style: Role, most = bestStat): Text => [
    fit(label, 9),
    bar(value, most, canvas.width - 12, style),
    fit(span(value, 'heading'), 3, 'right'),
  ];
  canvas.lines(diceFaces(dice, age), { align: 'center' });
  const { glyph, name } = ruleset.item(item);
  canvas
    .crop(0, 4)
    .lines([
      stat('Strength', strength, 'fire'),
      stat('Agility', agility, 'stamina'),
      ...(health ? [stat('Health', health, 'good', 1.5 * ruleset.heroes.health)] : []),
      '',
      span(`${glyph} ${name}`, 'item'),
      ...wrap(span(itemRule(ruleset, item, 1), 'dim'), canvas.width),
    ]);
}

/** Three heroes side by side, each with the dice that made them. The best roll is suggested. */
export function heroChoiceScene(host: Host): GameScene {
  const roll = host.ui.animate(ROLL_MS);
  const view = viewOf(host.frame, 'hero-choice');
  const row: CardRow = new CardRow(
    host,
    {
      centred: [PAGE.width, PAGE.height],
      arrange: () =>
        sideBySide(row.cards, {
          top: CARDS_TOP,
          height: Math.min(15, row.page.height - CARDS_TOP),
        }),
      paint(canvas) {
        const top = canvas.crop(0, 1, canvas.width, PORTRAIT_HEIGHT);
        const words = top.crop(FACE_WIDTH, 0);
        const intro = wrapAll(sceneIntro(view), words.width - 2);
        top.crop(0, 0, FACE_WIDTH).lines(paint(heroPortrait(view.name)), { align: 'center' });
        words.lines([span(promptOf(host.frame), 'heading'), ...intro]);
      },
    },
    (_, key) => ['Hero ', key],
    (canvas, index) => {
      const age = roll.done ? Infinity : Math.max(0, roll.elapsed - index * STAGGER_MS);
      paintCandidate(canvas, view.ruleset, at(view.candidates, index), age);
    },
  );
  // Heroes whose health evens them out are of equal worth.
  const totals = view.candidates.map((it) => (it.health ? 0 : it.strength + it.agility));
  row.focusOn(row.cards[totals.indexOf(Math.max(...totals))]);
  return row;
}
