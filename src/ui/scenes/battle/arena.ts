import type { Ruleset } from '../../../content/ruleset';
import { eventsOf } from '../../../core/events';
import { at, clamp } from '../../../core/lists';
import type { Shown } from '../../../game/shown';
import type { BattleView, MonsterView } from '../../../game/views';
import { living } from '../../text/names';
import { groundRule } from '../../text/rules';
import { bold, joined, Pane, sideBySide, span, type Canvas, type Text } from '../../widgets';
import { paintThrow } from './dice';
import { CARD_ROWS, paintTallCard, paintWideCard, WIDE_CARD } from './monster-card';
import type { Playback } from './playback';
import { monsterPortrait, PORTRAIT_HEIGHT } from './portraits';
import { paintGround, paintHall } from './scenery';

export interface Showing {
  view: Shown<BattleView>;
  target?: string;
  playback: Playback;
}

const NARROWEST_CARD = 19;
const WIDEST_CARD = 48;
const REACTION_SHOWN_MS = 600;

/** What sets this battle apart: the ground, a corridor, and rage. */
export function conditionsOf({ ruleset, ground, reach, rage, monsters }: Shown<BattleView>): Text {
  const { favours } = ruleset.grounds[ground];
  const crowded = reach !== null && living(monsters).length > reach;
  const conditions = [
    favours ? span(groundRule(ruleset, ground), favours) : '',
    crowded ? span(`corridor: ${reach} can act`, 'info') : '',
    rage > 0 ? bold(`enraged +${rage}%`, 'danger') : '',
  ];
  return joined(conditions, ' · ');
}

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
  const gone = spare.slice(0, Math.max(0, view.monsters.length - places));
  return view.monsters.filter((monster) => !gone.includes(monster));
}

/** The monsters in a row, each on a card of its own. */
export class Arena extends Pane {
  private readonly line: Pane;
  private readonly cards: Pane[] = [];
  private monsters: MonsterView[] = [];

  constructor(
    parent: Pane,
    private readonly showing: () => Showing,
    private readonly onPick?: (id: string) => void,
  ) {
    super({ parent });
    new Pane({ parent: this, paint: (canvas) => this.paintScenery(canvas) });
    this.line = new Pane({ parent: this, left: 'center' });
  }

  /** With no room for a hall, and barely any for the cards. */
  private get low(): boolean {
    return this.height < PORTRAIT_HEIGHT + CARD_ROWS + 2;
  }

  /** The rows that the portraits need, and the row of the ground that they stand on. */
  private get stand(): { height: number; ground: number } {
    const { ruleset } = this.showing().view;
    const room = { width: this.cards[0]?.width ?? 0, height: this.height - CARD_ROWS - 1 };
    const heights = this.monsters.map(
      ({ kind }) => monsterPortrait(ruleset, kind, room).rows.length,
    );
    const height = Math.max(PORTRAIT_HEIGHT, ...heights);
    const below = clamp(this.height - height - 2, CARD_ROWS, CARD_ROWS + 3);
    return { height, ground: this.height - 1 - below };
  }

  protected override arrange(): void {
    const { cards, line, width } = this;
    const { length } = (this.monsters = lineUp(this.showing(), width));
    while (cards.length < length) cards.push(this.addCard(cards.length));
    cards.forEach((card, index) => (card.hidden = index >= length));
    line.position.width = this.low ? width : Math.min(width, length * WIDEST_CARD);
    // On the lowest screens a card's last row sits in the border, which saves a row for the log.
    sideBySide(cards.slice(0, length), {
      height: Math.max(this.height, PORTRAIT_HEIGHT + CARD_ROWS),
    });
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
    if (!this.low) {
      paintHall(canvas.head(stand.ground), { left: this.line.left, width }, stand.height);
      paintGround(canvas, stand.ground, ground, ruleset);
    } else if (width >= WIDE_CARD && !this.monsters.some(({ boss }) => boss)) {
      paintGround(canvas, canvas.height - 1, ground, ruleset);
    }
  }

  private paintCard(canvas: Canvas, monster: MonsterView): void {
    const { view, target, playback } = this.showing();
    const { low } = this;
    const cue = playback.cue(monster.id);
    const card = { view, monster, cue, targeted: monster.id === target && monster.hp > 0 };
    const stand = canvas.head(low ? canvas.height - CARD_ROWS : this.stand.ground);
    if (low && canvas.width >= WIDE_CARD) paintWideCard(canvas.head(this.height), card);
    else paintTallCard(stand, canvas.crop(0, stand.height + (low ? 0 : 1)), card);
    paintFlourish(stand, monster.id, playback, view.ruleset);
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
