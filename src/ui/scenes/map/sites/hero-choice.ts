import type { Ruleset } from '../../../../content/ruleset';
import { sum } from '../../../../core/lists';
import type { HeroChoiceView } from '../../../../game/views';
import { menuOf } from '../../../menus/menu';
import { pickCommand } from '../../../terminal/keys';
import { promptOf } from '../../../text/heading';
import { itemRule } from '../../../text/rules';
import { sceneIntro } from '../../../text/scenes';
import {
  bar,
  fit,
  Pane,
  Scene,
  sideBySide,
  span,
  wrap,
  wrapAll,
  type Canvas,
  type Text,
} from '../../../widgets';
import { diceFaces } from '../../battle/dice';
import { heroPortrait, paint, PORTRAIT_HEIGHT } from '../../battle/portraits';
import { addHeading } from '../../heading';
import { viewOf, type GameScene, type Host } from '../../host';
import { addBackdrop } from '../../title/backdrop';
import { itemsOf } from '../entries';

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
  { strength, agility, dice, item }: Candidate,
  age: number,
): void {
  const bestStat = sum(ruleset.heroes.dice) - Math.max(...ruleset.heroes.dice);
  const stat = (label: string, value: number, style: 'fire' | 'stamina'): Text => [
    fit(label, 9),
    bar(value, bestStat, canvas.width - 12, style),
    fit(span(value, 'heading'), 3, 'right'),
  ];
  canvas.lines(diceFaces(dice, age), { align: 'center' });
  const { glyph, name } = ruleset.item(item);
  canvas
    .crop(0, 4)
    .lines([
      stat('Strength', strength, 'fire'),
      stat('Agility', agility, 'stamina'),
      '',
      span(`${glyph} ${name}`, 'item'),
      ...wrap(span(itemRule(ruleset, item, 1), 'dim'), canvas.width),
    ]);
}

/** Three heroes side by side, each with the dice that made them. The best roll is suggested. */
export function heroChoiceScene(host: Host): GameScene {
  const roll = host.ui.animate(ROLL_MS);
  const view = viewOf(host.frame, 'hero-choice');
  const pick = (index: number): void => itemsOf(host, menuOf(host.frame))[index]?.choose();
  const [previous, next] = [() => scene.focusNext(-1), () => scene.focusNext(1)];
  const scene: Scene = new Scene({
    screen: host.ui.screen,
    contexts: ['menu', 'picker'],
    commands: { left: previous, up: previous, right: next, down: next },
    onKey({ command }) {
      const index = cards.findIndex((_, at) => command === pickCommand(at));
      if (index >= 0) pick(index);
      return index >= 0;
    },
    hints: { select: 'choose', horizontal: 'move' },
  });
  addHeading(scene, () => host);
  const page: Pane = new Pane({
    parent: addBackdrop(scene),
    opaque: true,
    centred: [PAGE.width, PAGE.height],
    arrange: () =>
      sideBySide(cards, { top: CARDS_TOP, height: Math.min(15, page.height - CARDS_TOP) }),
    paint(canvas) {
      const top = canvas.crop(0, 1, canvas.width, PORTRAIT_HEIGHT);
      const words = top.crop(FACE_WIDTH, 0);
      const intro = wrapAll(sceneIntro(view), words.width - 2);
      top.crop(0, 0, FACE_WIDTH).lines(paint(heroPortrait(view.name)), { align: 'center' });
      words.lines([span(promptOf(host.frame), 'heading'), ...intro]);
    },
  });
  const cards: Pane[] = view.candidates.map((candidate, index) => {
    const card: Pane = new Pane({
      parent: page,
      border: 'line',
      label: () => [
        card.focused ? span('▶ ', 'accent') : '',
        'Hero ',
        span(host.ui.keys.label(pickCommand(index) ?? 'select'), 'key'),
      ],
      paint(canvas) {
        const age = roll.done ? Infinity : Math.max(0, roll.elapsed - index * STAGGER_MS);
        paintCandidate(canvas, view.ruleset, candidate, age);
      },
      commands: { select: () => pick(index) },
      onClick: () => pick(index),
    });
    return card;
  });
  const totals = view.candidates.map(({ strength, agility }) => strength + agility);
  scene.setPanels(...cards);
  scene.focusOn(cards[totals.indexOf(Math.max(...totals))]);
  return scene;
}
