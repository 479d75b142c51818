import type { EventOf, Move } from '../../../../core/events';
import { clamp } from '../../../../core/lists';
import type { Shown } from '../../../../game/shown';
import type { AnyDuelView, DuellistView } from '../../../../game/views';
import { unitSpan } from '../../../text/names';
import { bar, bold, fit, fitting, span, type Canvas, type Role, type Text } from '../../../widgets';
import { diceFaces, DIE_HEIGHT, DIE_WIDTH, isTumbling } from '../dice';
import { paintFigure } from '../figure';
import { STILL, type Playback } from '../playback';
import { heroPortrait, PORTRAIT_HEIGHT, PORTRAIT_WIDTH, rivalPortrait } from '../portraits';
import { paintGround, paintHall } from '../scenery';

/** The last round that was fought, and both heroes as they went into it. */
export interface Round {
  before: readonly DuellistView[];
  playback: Playback;
}

const CARD_WIDTH = 50;

const TALL = 12;

/** Health and stamina have no cap, so a bar is full at the starting value or above. */
function gauge(label: string, was: number, is: number, drawn: Text): Text {
  const figure = was === is ? `${is}` : [span(`${was}→`, 'dim'), `${is}`];
  return [span(label.padEnd(8), 'dim'), drawn, ' ', fit(figure, 7)];
}

/** A hero's numbers as far as the round has played. */
function standing(hero: DuellistView, round: Round): DuellistView {
  const before = round.before.find(({ id }) => id === hero.id);
  if (round.playback.done || !before) return hero;
  const { lost, gained } = round.playback.cue(hero.id);
  return { ...hero, health: before.health - lost + gained };
}

function statLines(
  view: Shown<AnyDuelView>,
  hero: DuellistView,
  round: Round,
  width: number,
): Text[] {
  const { health, stamina, strength, agility } = standing(hero, round);
  const before = round.before.find(({ id }) => id === hero.id) ?? hero;
  const draining = round.playback.cue(hero.id).draining;
  const length = clamp(width - 16, 4, 20);
  const full = view.ruleset.heroes;

  const healthBar = bar(health, full.health, length, undefined, health + draining);
  const name = unitSpan(view, hero.id);
  return [
    hero.player === 'human' || view.mode === 'descent'
      ? name
      : fitting(width, [name, span(`  ${hero.player} bot`, 'dim')], name),
    gauge('health', before.health, health, healthBar),
    gauge('stamina', before.stamina, stamina, bar(stamina, full.stamina, length, 'stamina')),
    [span('strength ', 'dim'), `${strength}`, span('  agility ', 'dim'), `${agility}`],
  ];
}

const VERBS: Readonly<Record<Move, [string, Role]>> = {
  attack: ['attacks', 'danger'],
  defend: ['defends', 'info'],
  rest: ['rests', 'good'],
  technique: ['acts', 'info'],
};

/** The sum that the dice make, and what came of it. */
function moveLines(move: EventOf<'move'>, playback: Playback): Text[] {
  const [verb, role] = VERBS[move.move];
  const heading = bold(verb, role);
  if (isTumbling(playback.age(move))) return [heading];
  const outcome = playback.past.flatMap((event): Text[] => {
    if (event.type === 'rested' && event.unit === move.unit) {
      return [
        span(`+${event.health} health`, 'good'),
        span(`+${event.stamina} stamina`, 'stamina'),
      ];
    }
    if (event.type === 'damage' && event.source === move.unit) return [`hits for ${event.amount}`];
    return event.type === 'dodged' && event.target === move.unit ? [span('dodges', 'good')] : [];
  });
  if (move.move === 'rest') return [heading, ...outcome];
  const roll = move.dice[0]?.value ?? 0;
  return [heading, [`${move.value - roll} + ${roll} = `, span(move.value, 'heading')], ...outcome];
}

/** The dice of the last round, or before the first one the dice that made this hero. */
function paintDice(canvas: Canvas, hero: DuellistView, playback: Playback, first: boolean): void {
  const move = playback.moveOf(hero.id);
  const dice = move?.dice ?? (first && playback === STILL ? hero.dice : []);
  if (dice.length === 0) return;
  const width = dice.length * DIE_WIDTH;
  const faces = canvas.middle(width + 14);
  faces.lines(diceFaces(dice, move && playback.age(move)));
  faces.crop(width + 1, 0).lines(move ? moveLines(move, playback) : ['', span('as rolled', 'dim')]);
}

/** Both heroes, face to face. */
export function paintDuellists(canvas: Canvas, view: Shown<AnyDuelView>, round: Round): void {
  const tall = canvas.height >= TALL;
  const width = Math.min(CARD_WIDTH, canvas.width >> 1);
  const left = (canvas.width >> 1) - width;
  const ground = canvas.height - 1 - PORTRAIT_HEIGHT - DIE_HEIGHT;
  if (tall) {
    paintHall(canvas.head(ground), { left, width }, PORTRAIT_HEIGHT);
    paintGround(canvas, ground, 'stone', view.ruleset);
  }

  view.heroes.forEach((hero, index) => {
    const card = canvas.crop(left + index * width, 0, width);
    const top = card.head(card.height - DIE_HEIGHT);
    const body = top.middle(width, PORTRAIT_HEIGHT);
    const [stand, stats] = tall
      ? [top.head(ground), top.foot(PORTRAIT_HEIGHT).middle(36)]
      : [body.crop(0, 0, PORTRAIT_WIDTH + 2), body.crop(PORTRAIT_WIDTH + 2, 0)];
    const portrait = index === 0 ? heroPortrait(hero.name) : rivalPortrait(view.heroes[0], hero);
    const cue = round.playback.cue(hero.id);
    const beaten = standing(hero, round).health <= 0 && cue.draining === 0;
    // Beside its portrait, a hero's figures already say what the round cost.
    const shown = tall ? cue : { ...cue, lost: 0, gained: 0 };
    paintFigure(stand, portrait, shown, beaten ? 'track' : undefined);
    stats.lines(statLines(view, hero, round, stats.width));
    paintDice(card.foot(DIE_HEIGHT), hero, round.playback, view.round <= 1);
  });
}
