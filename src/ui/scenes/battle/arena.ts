import type { Ruleset } from '../../../content/ruleset';
import type { Statuses } from '../../../content/schema/entries';
import type { Action } from '../../../core/actions';
import { eventsOf } from '../../../core/events';
import { at, clamp } from '../../../core/lists';
import type { Shown } from '../../../game/shown';
import type { BattleView, MonsterView } from '../../../game/views';
import type { Command } from '../../terminal/keys';
import { living } from '../../text/names';
import { outcomeOn } from '../../text/outcome';
import { Pane, sideBySide, span, type Canvas, type Text } from '../../widgets';
import { conditionsOf, sharedStatuses } from './conditions';
import { paintThrow } from './dice';
import {
  CARD_ROWS,
  factRows,
  paintTallCard,
  paintWideCard,
  WIDE_CARD,
  type Card,
} from './monster-card';
import type { Playback } from './playback';
import { monsterPortrait, PORTRAIT_HEIGHT } from './portraits';
import { paintGround, paintHall } from './scenery';

export interface Showing {
  view: Shown<BattleView>;
  target?: string;
  playback: Playback;
  /** The highlighted order, whose result each card shows. */
  action?: Action;
  aimCommand?: (id: string) => Command | undefined;
}

const NARROWEST_CARD = 19;
const WIDEST_CARD = 48;
const REACTION_SHOWN_MS = 600;

/** The slain keep their places, so that nobody shifts under the cursor, until room runs out. */
function lineUp({ view, playback }: Showing, width: number): MonsterView[] {
  const spare = view.monsters.filter(
    (it) => it.hp === 0 && !it.boss && !playback.cue(it.id).draining,
  );
  const grand = view.monsters.some(({ boss }) => boss);
  // The Descent's cards have more to say, and say it best when they are wide.
  const room =
    view.mode === 'descent' ? width / WIDE_CARD : Math.max(3, width / NARROWEST_CARD - 1);
  const places = grand ? 1 : Math.floor(room);
  // Whoever fell in this round is the last to go.
  const gone = spare
    .toSorted((a, b) => a.hurt - b.hurt)
    .slice(0, Math.max(0, view.monsters.length - places));
  return view.monsters.filter((monster) => !gone.includes(monster));
}

/** The monsters in a row, each on a card of its own. */
export class Arena extends Pane {
  private readonly line: Pane;
  private readonly cards: Pane[] = [];
  private monsters: MonsterView[] = [];
  /** Cramped cards leave it to the border to tell what they would all say alike. */
  private shared: Statuses = {};

  constructor(
    parent: Pane,
    private readonly showing: () => Showing,
    private readonly onPick?: (id: string) => void,
  ) {
    super({ parent });
    new Pane({ parent: this, paint: (canvas) => this.paintScenery(canvas) });
    this.line = new Pane({ parent: this, left: 'center' });
  }

  /** What the panel's border says of the whole battle. */
  get heading(): Text {
    return conditionsOf(this.showing().view, this.shared);
  }

  /** With no room for a hall, and barely any for the cards. */
  private get low(): boolean {
    return this.height < PORTRAIT_HEIGHT + this.textRows + 2;
  }

  /** The Descent's cards have statuses and quirks to tell as well. */
  private get textRows(): number {
    return CARD_ROWS + (this.showing().view.mode === 'descent' ? 1 : 0);
  }

  /** The rows that the portraits need, and the row of the ground that they stand on. */
  private get stand(): { height: number; ground: number } {
    const { ruleset } = this.showing().view;
    const room = { width: this.cards[0]?.width ?? 0, height: this.height - this.textRows - 1 };
    const heights = this.monsters.map(
      ({ kind }) => monsterPortrait(ruleset, kind, room).rows.length,
    );
    const height = Math.max(PORTRAIT_HEIGHT, ...heights);
    const below = clamp(this.height - height - 1, this.textRows, CARD_ROWS + 3);
    return { height, ground: this.height - 1 - below };
  }

  protected override arrange(): void {
    const { cards, line, width } = this;
    const { length } = (this.monsters = lineUp(this.showing(), width));
    this.shared = this.low && width < length * WIDE_CARD ? sharedStatuses(this.showing().view) : {};
    while (cards.length < length) cards.push(this.addCard(cards.length));
    cards.forEach((card, index) => (card.hidden = index >= length));
    line.position.width = this.low ? width : Math.min(width, length * WIDEST_CARD);
    // A card's last row sits in the border, which saves a row for the log.
    sideBySide(cards.slice(0, length), { height: this.height + 1 });
  }

  private addCard(index: number): Pane {
    return new Pane({
      parent: this.line,
      paint: (canvas) => this.paintCard(canvas, at(this.monsters, index)),
      onClick: () => {
        const { id, hp } = at(this.monsters, index);
        return hp > 0 && this.onPick !== undefined && this.onPick(id);
      },
    });
  }

  private paintScenery(canvas: Canvas): void {
    const { ground, ruleset } = this.showing().view;
    const { stand } = this;
    const width = this.cards[0]?.width ?? 0;
    const areWide = this.cards.every((card) => card.hidden || card.width >= WIDE_CARD);
    if (!this.low) {
      paintHall(canvas.head(stand.ground), { left: this.line.left, width }, stand.height);
      paintGround(canvas, stand.ground, ground, ruleset);
    } else if (areWide && !this.monsters.some(({ boss }) => boss)) {
      paintGround(canvas, canvas.height - 1, ground, ruleset);
    }
  }

  private cardOf(monster: MonsterView): Card {
    const { view, target, playback, action, aimCommand } = this.showing();
    const { id, hp } = monster;
    const command = living(view.monsters).length > 1 ? aimCommand?.(id) : undefined;
    return {
      view,
      monster,
      shared: this.shared,
      cue: playback.cue(id),
      targeted: id === target && hp > 0,
      key: command ? this.appearance.keys.label(command) : '',
      outcome: action ? outcomeOn(view, action, id) : [],
    };
  }

  /** On a low screen the words come first: the Descent's leave no room, and the Campaign's some. */
  private standHeight({ width, height }: Canvas): number {
    if (!this.low) return this.stand.ground;
    if (this.showing().view.mode === 'descent') return 0;
    const rows = this.monsters.map((monster) => factRows(this.cardOf(monster), width).length);
    return height - Math.max(CARD_ROWS, ...rows);
  }

  private paintCard(canvas: Canvas, monster: MonsterView): void {
    const { view, playback } = this.showing();
    const { low } = this;
    const card = this.cardOf(monster);
    const stand = canvas.head(this.standHeight(canvas));
    if (low && canvas.width >= WIDE_CARD) paintWideCard(canvas, card);
    else paintTallCard(stand, canvas.crop(0, stand.height + (low ? 0 : 1)), card);
    paintFlourish(low ? canvas.head(PORTRAIT_HEIGHT) : stand, monster.id, playback, view.ruleset);
  }
}

/** The die that a monster guards with, and the name of a reaction that it suffers. */
function paintFlourish(stand: Canvas, id: string, playback: Playback, ruleset: Ruleset): void {
  paintThrow(stand, id, playback);
  for (const event of eventsOf(playback.past, 'reaction')) {
    if (event.target !== id || playback.age(event) > REACTION_SHOWN_MS) continue;
    const name = ` ${ruleset.reaction(event.reaction).name.toUpperCase()}! `;
    const text = span(name, { role: event.wizard, bold: true, inverse: true });
    stand.line(stand.height - 2, text, { align: 'center' });
  }
}
