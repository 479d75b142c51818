import type { Ruleset } from '../../../content/ruleset';
import type { DuelSeat, DuelSetup, HeroSetup } from '../../../core/modes';
import { rollHero } from '../../../game/heroes';
import { fit, Header, Pane, Scene, span, type Text, type Ui } from '../../widgets';
import { diceFaces, isTumbling } from '../battle/dice';
import { heroPortrait, paint } from '../battle/portraits';
import { addBackdrop } from '../title/backdrop';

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
  const { strength, agility, dice } = stats
    ? { ...stats, dice: [] }
    : rollHero(ruleset, seed, seat);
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
  place: readonly string[],
  setup: DuelSetup,
  fight: () => void,
): void {
  const thrown = ui.animate(THROW_MS);
  const scene: Scene = new Scene({
    screen: ui.screen,
    commands: { select: fight, back: () => scene.destroy() },
    hints: { select: 'fight', help: 'help', back: 'back' },
  });
  new Header(scene, place, [`seed ${setup.seed}`]);
  const page = new Pane({
    parent: addBackdrop(scene),
    opaque: true,
    centred: [76, 17],
    paint: (canvas) => canvas.line(8, span('vs', 'accent'), { align: 'center' }),
    onClick: fight,
  });
  setup.heroes.forEach((hero, index) => {
    const lines = (): Text[] =>
      card(ruleset, setup.seed, index === 0 ? 'a' : 'b', hero, thrown.elapsed / SLOWDOWN);
    new Pane({
      parent: page,
      left: index === 0 ? 0 : '50%+3',
      width: '50%-3',
      border: 'line',
      padding: 1,
      label: span(hero.name, 'hero'),
      paint: (canvas) => canvas.lines(lines(), { align: 'center' }),
      onClick: fight,
    });
  });
  ui.push(scene);
}
