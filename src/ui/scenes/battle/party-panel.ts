import type { Shown } from '../../../game/shown';
import type { BattleView } from '../../../game/views';
import {
  type Canvas,
  type PanelOptions,
  type Rect,
  type Text,
  columns,
  inset,
  rowOf,
  rows,
  span,
} from '../../widgets';
import { count } from '../../text/phrases';
import { drawFigure, joined } from './figure';
import { PORTRAIT_HEIGHT, PORTRAIT_WIDTH, heroPortrait, wizardPortrait } from './portraits';
import { type Danger, dangerLine } from './risk';
import { type Roster, rosterRows } from './roster';

export interface Party extends Roster {
  dangers: readonly Danger[];
  panel: PanelOptions;
  onPick(id: string): void;
}

/** The rows that the fullest roster and its risks take. More than that makes room for portraits. */
const FULL_HEIGHT = 8;

function reserves(view: Shown<BattleView>): Text {
  if (view.mode === 'descent') {
    return joined([span(`${view.gold} gold`, 'gold'), count(view.revives, 'revive')], ' · ');
  }
  const skilled = view.wizards.some(({ level }) => level >= view.ruleset.wizards.specialLevel);
  const spent = skilled && !view.specialAvailable ? 'special spent' : '';
  return joined([`revive ${view.reviveAvailable ? 'ready' : 'spent'}`, spent], ' · ');
}

/** The hero, those on the field, and as many from the bench as there is room for. */
function drawPortraits(canvas: Canvas, rect: Rect, party: Party): void {
  const { view, actor } = party;
  const everyone = [
    ...(view.mode === 'descent'
      ? [{ id: 'hero', portrait: heroPortrait(view.hero.name), active: true }]
      : []),
    ...view.wizards.map(({ id, hp, deployed }) => ({
      id,
      portrait: wizardPortrait(id),
      active: deployed && hp > 0,
    })),
  ];
  const rank = ({ id, active }: (typeof everyone)[number]): number =>
    id === actor ? 0 : active ? 1 : 2;
  const places = Math.floor(rect.width / PORTRAIT_WIDTH);
  const chosen = everyone.toSorted((a, b) => rank(a) - rank(b)).slice(0, places);
  const shown = everyone.filter((member) => chosen.includes(member));
  const slots = columns(
    rect,
    shown.map(() => '*' as const),
  );
  shown.forEach(({ id, portrait, active }, index) => {
    const slot = slots[index] ?? rect;
    drawFigure(canvas, slot, portrait, party.cue(id), active ? undefined : 'track');
    canvas.onClick(slot, () => party.onPick(id));
  });
}

/** The Party panel: who is there, how they fare, and what the monsters' turn would do to them. */
export function drawParty(canvas: Canvas, rect: Rect, party: Party): void {
  const { view, dangers, panel } = party;
  const whole = canvas.panel(rect, { note: reserves(view), ...panel });
  const inside = inset(whole, whole.width > 40 ? 1 : 0);
  const spare = inside.height - FULL_HEIGHT - PORTRAIT_HEIGHT;
  const [gallery, , list] = rows(inside, [
    spare < 0 ? 0 : PORTRAIT_HEIGHT + (spare > 2 ? 1 : 0),
    spare > 0 ? 1 : 0,
    '*',
  ]);
  if (gallery.height > 0) drawPortraits(canvas, gallery, party);

  // The room kept for risks does not follow the intents, so that the rows stay put between rounds.
  const kept = view.mode === 'descent' ? 2 : 1;
  const roster =
    (['full', 'bench'] as const)
      .map((density) => rosterRows(party, list.width, density))
      .find((it) => it.length + kept <= list.height) ?? rosterRows(party, list.width, 'tight');
  roster.forEach(({ text, unit }, row) => {
    canvas.line(list, row, text);
    if (unit && row < list.height) canvas.onClick(rowOf(list, row), () => party.onPick(unit));
  });

  const free = Math.max(0, list.height - roster.length);
  const shown = dangers.slice(0, free + 1);
  const first = roster.length + (free > shown.length ? 1 : 0);
  shown.forEach((danger, index) => {
    // One that finds no row inside goes in the bottom border.
    const y = list.y + Math.min(first + index, list.height);
    canvas.write(
      list.x + 1,
      y,
      [' ', dangerLine(view, danger, list.width - 3), ' '],
      list.width - 1,
    );
  });
}
