import type { Ruleset } from '../../../../content/ruleset';
import { sum } from '../../../../core/lists';
import type { HeroChoiceView } from '../../../../game/views';
import { diceFaces } from '../../battle/dice';
import { drawHeading } from '../../battle/heading';
import { PORTRAIT_HEIGHT, heroPortrait, paint } from '../../battle/portraits';
import type { GameScene, Host } from '../../host';
import { drawMotes } from '../../title/backdrop';
import { pickCommand } from '../../../terminal/keys';
import {
  type Canvas,
  Menu,
  type Rect,
  type Text,
  bar,
  centered,
  columns,
  fit,
  inset,
  rows,
  span,
  wrap,
} from '../../../widgets';
import { promptOf } from '../../../text/heading';
import { menuOf } from '../../../menus/menu';
import { itemRule } from '../../../text/rules';
import { sceneIntro } from '../../../text/scenes';
import { take } from '../entries';
import { viewOf } from '../view-of';

const PAGE = { width: 96, height: 22 };
const ROLL_MS = 500;
/** Each hero's dice land this long after the last one's. */
const STAGGER_MS = 130;

type Candidate = HeroChoiceView['candidates'][number];

function drawCandidate(
  canvas: Canvas,
  rect: Rect,
  ruleset: Ruleset,
  { strength, agility, dice, item }: Candidate,
  age: number,
): void {
  const bestStat = sum(ruleset.heroes.dice) - Math.max(...ruleset.heroes.dice);
  const stat = (label: string, value: number, style: 'fire' | 'stamina'): Text => [
    fit(label, 9),
    bar(value, bestStat, rect.width - 12, style),
    fit(span(value, 'heading'), 3, 'right'),
  ];
  const [top, , stats, , gear] = rows(rect, [3, 1, 2, 1, '*']);
  canvas.lines(top, diceFaces(dice, age), { align: 'center' });
  canvas.lines(stats, [stat('Strength', strength, 'fire'), stat('Agility', agility, 'stamina')]);
  const { glyph, name } = ruleset.item(item);
  canvas.lines(gear, [
    span(`${glyph} ${name}`, 'item'),
    ...wrap(span(itemRule(ruleset, item, 1), 'dim'), gear.width),
  ]);
}

/** Three heroes side by side, each with the dice that made them. The best roll is suggested. */
export function heroChoiceScene(host: Host): GameScene {
  const roll = host.ui.animate(ROLL_MS);
  const menu = new Menu(() =>
    menuOf(host.frame).map((entry, index) => ({
      ...entry,
      command: pickCommand(index),
      choose: () => take(host, entry),
    })),
  );
  const totals = viewOf(host, 'hero-choice').candidates.map((it) => it.strength + it.agility);
  menu.index = totals.indexOf(Math.max(...totals));
  return {
    contexts: ['menu', 'picker'],
    draw(canvas, area) {
      const view = viewOf(host, 'hero-choice');
      const [header, below] = rows(area, [1, '*']);
      const page = centered(below, PAGE.width, PAGE.height);
      const [, top, , cards] = rows(page, [
        1,
        PORTRAIT_HEIGHT,
        1,
        Math.min(15, page.height - PORTRAIT_HEIGHT - 2),
      ]);
      const [face, words] = columns(top, [18, '*']);
      drawMotes(canvas, below, page);
      drawHeading(canvas, header, host.frame, !host.readOnly);
      canvas.lines(face, paint(heroPortrait(view.name)), { align: 'center' });
      const intro = sceneIntro(view).flatMap((text) => wrap(text, words.width - 2));
      canvas.lines(words, [span(promptOf(host.frame), 'heading'), ...intro]);
      const places = columns(
        cards,
        view.candidates.map(() => '*' as const),
      );
      view.candidates.forEach((candidate, index) => {
        const place = places[index];
        if (!place) return;
        const focused = index === menu.index && !host.readOnly;
        const key = canvas.keys.label(pickCommand(index) ?? 'select');
        const title = [focused ? span('▶ ', 'accent') : '', 'Hero ', span(key, 'key')];
        const onClick = (): void => host.submit({ type: 'pick-hero', hero: index });
        const age = roll.done ? Infinity : Math.max(0, roll.elapsed - index * STAGGER_MS);
        drawCandidate(
          canvas,
          inset(canvas.panel(place, { title, focused, onClick }), 1),
          view.ruleset,
          candidate,
          age,
        );
      });
    },
    key(key) {
      const { command } = key;
      const sideways =
        command === 'left' || command === 'previous-panel'
          ? 'up'
          : command === 'right' || command === 'next-panel'
            ? 'down'
            : command;
      return menu.key({ ...key, command: sideways });
    },
    hints: () => [
      ['select', 'choose'],
      [['left', 'right'], 'move'],
    ],
  };
}
