import type { Ruleset } from '../../../content/ruleset';
import type { DuelSeat, DuelSetup, HeroSetup } from '../../../core/modes';
import { rollHero } from '../../../game/heroes';
import { diceFaces, isTumbling } from '../battle/dice';
import { heroPortrait, paint } from '../battle/portraits';
import {
  type Scene,
  type Text,
  type Ui,
  centered,
  columns,
  drawHeader,
  fit,
  inset,
  rows,
  span,
} from '../../widgets';
import { drawMotes } from '../title/backdrop';
import type { Page } from './questions';

const THROW_MS = 900;
/** The throw is shown slower here than in a fight. */
const SLOWDOWN = 4;

function card(
  ruleset: Ruleset,
  seed: string,
  seat: DuelSeat,
  { name, stats }: HeroSetup,
  age: number,
): Text[] {
  const { strength, agility, dice } = stats ? { ...stats, dice: [] } : rollHero(seed, seat);
  const rolling = !stats && isTumbling(age);
  const line = (label: string, value: number | string, note = ''): Text => [
    fit(label, 9),
    fit(span(value, 'heading'), 2, 'right'),
    fit(span(`  ${note}`, 'dim'), 17),
  ];
  return [
    ...paint(heroPortrait(name, seat === 'a' ? 0 : 1)),
    '',
    ...(stats ? ['', span('made without dice', 'dim'), ''] : diceFaces(dice, age)),
    '',
    line('Strength', rolling ? '' : strength, stats ? '' : 'the highest die'),
    line('Agility', rolling ? '' : agility, stats ? '' : 'the other two'),
    line('Health', ruleset.heroes.health),
    line('Stamina', ruleset.heroes.stamina),
  ];
}

/** Both heroes before the fight, with the very dice that the seed gives them. */
export function introduceDuellists(
  ui: Ui,
  ruleset: Ruleset,
  place: Page['place'],
  setup: DuelSetup,
  fight: () => void,
): void {
  const thrown = ui.animate(THROW_MS);
  const scene: Scene = {
    draw(canvas, area) {
      const [header, body] = rows(area, [1, '*']);
      const page = centered(body, 76, 17);
      const [left, between, right] = columns(page, ['*', 6, '*']);
      drawMotes(canvas, body, page);
      drawHeader(canvas, header, place, [`seed ${setup.seed}`]);
      canvas.line(between, 8, span('vs', 'accent'), { align: 'center' });
      for (const [seat, hero, rect] of [
        ['a', setup.heroes[0], left],
        ['b', setup.heroes[1], right],
      ] as const) {
        const inside = inset(canvas.panel(rect, { title: span(hero.name, 'hero') }), 1, 1);
        canvas.lines(inside, card(ruleset, setup.seed, seat, hero, thrown.elapsed / SLOWDOWN), {
          align: 'center',
        });
      }
      canvas.onClick(page, fight);
    },
    key({ command }) {
      if (command === 'select') fight();
      else if (command === 'back') ui.close(scene);
      else return false;
      return true;
    },
    hints: () => [
      ['select', 'fight'],
      ['help', 'help'],
      ['back', 'back'],
    ],
  };
  ui.push(scene);
}
