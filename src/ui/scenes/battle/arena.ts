import type { Ruleset } from '../../../content/ruleset';
import type { Shown } from '../../../game/shown';
import type { BattleView, MonsterView } from '../../../game/views';
import {
  type Canvas,
  type Rect,
  type Text,
  centered,
  clamp,
  columns,
  rows,
  span,
} from '../../widgets';
import { groundRule } from '../../text/rules';
import { drawThrow } from './dice';
import { joined } from './figure';
import { CARD_ROWS, WIDE_CARD, drawTallCard, drawWideCard } from './monster-card';
import { AT_REST, type Playback } from './playback';
import { PORTRAIT_HEIGHT, monsterPortrait } from './portraits';
import { drawFloor, drawHall } from './scenery';

export interface Arena {
  view: Shown<BattleView>;
  target: string | undefined;
  playback: Playback | undefined;
  onPick?: (id: string) => void;
}

const NARROWEST_CARD = 19;
const WIDEST_CARD = 48;
const REACTION_SHOWN_MS = 600;

/** What sets this battle apart: the ground, a corridor, and rage. */
export function conditionsOf({ ruleset, ground, reach, rage, monsters }: Shown<BattleView>): Text {
  const { favours } = ruleset.grounds[ground];
  const crowded = reach !== null && monsters.filter(({ hp }) => hp > 0).length > reach;
  return joined(
    [
      favours ? span(groundRule(ruleset, ground), favours) : '',
      crowded ? span(`corridor: ${reach} can act`, 'info') : '',
      rage > 0 ? span(`enraged +${rage}%`, { role: 'danger', bold: true }) : '',
    ],
    ' · ',
  );
}

/** The slain keep their places, so that nobody shifts under the cursor, until room runs out. */
function lineUp({ view, playback }: Arena, width: number): MonsterView[] {
  const line = [...view.monsters];
  const isSpare = ({ id, hp }: MonsterView): boolean => hp === 0 && !playback?.cue(id).draining;
  const grand = view.monsters.some(({ boss }) => boss);
  // The Descent's cards have more to say, and say it best when they are wide.
  const room =
    view.mode === 'descent' ? width / WIDE_CARD : Math.max(3, width / NARROWEST_CARD - 1);
  const places = grand ? 1 : Math.floor(room);
  while (line.length > places && line.some((it) => isSpare(it) && !it.boss)) {
    line.splice(
      line.findIndex((it) => isSpare(it) && !it.boss),
      1,
    );
  }
  return line;
}

/** The monsters in a row, inside a panel. */
export function drawArena(canvas: Canvas, inside: Rect, arena: Arena): void {
  const { view, target, playback, onPick } = arena;
  const monsters = lineUp(arena, inside.width);
  const low = inside.height < PORTRAIT_HEIGHT + CARD_ROWS + 2;
  const width = low ? inside.width : monsters.length * WIDEST_CARD;
  const slots = columns(
    centered(inside, width, inside.height),
    monsters.map(() => '*' as const),
  );
  const room = { width: slots[0]?.width ?? 0, height: inside.height - CARD_ROWS - 1 };
  const tallest = Math.max(
    ...monsters.map(({ kind }) => monsterPortrait(view.ruleset, kind, room).rows.length),
  );
  const standHeight = Math.max(PORTRAIT_HEIGHT, tallest);
  const textHeight = clamp(inside.height - standHeight - 2, CARD_ROWS, CARD_ROWS + 3);
  const above = inside.height - textHeight - 1;
  if (!low) {
    drawHall(canvas, { ...inside, height: above }, slots[0] ?? inside, above - standHeight);
    drawFloor(canvas, inside, above, view.ground, view.ruleset);
  } else if (room.width >= WIDE_CARD && !monsters.some(({ boss }) => boss)) {
    drawFloor(canvas, inside, inside.height - 1, view.ground, view.ruleset);
  }
  monsters.forEach((monster, index) => {
    const slot = slots[index] ?? inside;
    const cue = playback?.cue(monster.id) ?? AT_REST;
    const card = { view, monster, cue, targeted: monster.id === target && monster.hp > 0 };
    // On the lowest screens a card's last row sits in the border, which saves a row for the log.
    const [stand, , text] = low
      ? rows({ ...slot, height: Math.max(slot.height, PORTRAIT_HEIGHT + CARD_ROWS) }, [
          '*',
          0,
          CARD_ROWS,
        ])
      : rows(slot, [above, 1, '*']);
    if (low && slot.width >= WIDE_CARD) drawWideCard(canvas, slot, card);
    else drawTallCard(canvas, stand, text, card);
    if (playback) drawFlourish(canvas, stand, monster.id, playback, view.ruleset);
    if (onPick && monster.hp > 0) canvas.onClick(slot, () => onPick(monster.id));
  });
}

/** The die that a monster guards with, and the name of a reaction that it suffers. */
function drawFlourish(
  canvas: Canvas,
  stand: Rect,
  id: string,
  playback: Playback,
  ruleset: Ruleset,
): void {
  drawThrow(canvas, stand, id, playback);
  for (const event of playback.past) {
    if (event.type !== 'reaction' || event.target !== id) continue;
    if (playback.age(event) > REACTION_SHOWN_MS) continue;
    const name = ` ${ruleset.reaction(event.reaction).name.toUpperCase()}! `;
    const text = span(name, { role: event.wizard, bold: true, inverse: true });
    canvas.line(stand, stand.height - 2, text, { align: 'center' });
  }
}
