import type { Shown } from '../../../game/shown';
import type { BattleView } from '../../../game/views';
import { type Canvas, Pane, type PaneOptions, type Text, span, truncate } from '../../widgets';
import { count } from '../../text/phrases';
import { paintFigure, joined } from './figure';
import {
  PORTRAIT_HEIGHT,
  PORTRAIT_WIDTH,
  type Portrait,
  heroPortrait,
  wizardPortrait,
} from './portraits';
import { paintThrow } from './dice';
import type { Playback } from './playback';
import { type Danger, dangerLine } from './risk';
import { type Roster, type RosterRow, rosterRows } from './roster';

interface Party extends Roster {
  dangers: readonly Danger[];
  playback: Playback | undefined;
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

interface Member {
  id: string;
  portrait: Portrait;
  active: boolean;
}

/** The hero, those on the field, and as many from the bench as there is room for. */
function membersToShow({ view, actor }: Party, width: number): Member[] {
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
  const rank = ({ id, active }: Member): number => (id === actor ? 0 : active ? 1 : 2);
  const places = Math.floor(width / PORTRAIT_WIDTH);
  const chosen = everyone.toSorted((a, b) => rank(a) - rank(b)).slice(0, places);
  return everyone.filter((member) => chosen.includes(member));
}

/** The Party panel: who is there, how they fare, and what the monsters' turn would do to them. */
export class PartyPanel extends Pane {
  private readonly gallery: Pane;
  private readonly roster: Pane;
  private pictured: Member[] = [];
  private listed: RosterRow[] = [];

  constructor(
    options: PaneOptions,
    private readonly party: () => Party,
    onPick: (id: string) => void,
  ) {
    super({ ...options, border: 'line', label: 'Party', note: () => reserves(party().view) });
    const pick = (id?: string): unknown => id !== undefined && onPick(id);
    this.gallery = new Pane({
      parent: this,
      paint: (canvas) => this.paintGallery(canvas),
      onClick: (x) =>
        pick(this.pictured[Math.floor((x * this.pictured.length) / this.innerWidth)]?.id),
    });
    this.roster = new Pane({
      parent: this,
      paint: (canvas) => this.paintRoster(canvas),
      onClick: (_, y) => pick(this.listed[y]?.unit),
    });
  }

  protected override arrange(): void {
    const spare = this.innerHeight - FULL_HEIGHT - PORTRAIT_HEIGHT;
    const height = spare < 0 ? 0 : PORTRAIT_HEIGHT + (spare > 2 ? 1 : 0);
    this.setMargin(this.width > 42 ? 1 : 0);
    this.gallery.hidden = height === 0;
    this.gallery.position.height = height;
    this.roster.position.top = height + (spare > 0 ? 1 : 0);
  }

  protected override paint(canvas: Canvas): void {
    const { playback } = this.party();
    if (playback) paintThrow(canvas, 'hero', playback);
  }

  private paintGallery(canvas: Canvas): void {
    const party = this.party();
    this.pictured = membersToShow(party, canvas.width);
    const each = canvas.width / this.pictured.length;
    this.pictured.forEach(({ id, portrait, active }, index) => {
      const place = canvas.crop(Math.ceil(index * each), 0, Math.floor(each));
      paintFigure(place, portrait, party.cue(id), active ? undefined : 'track');
    });
  }

  private paintRoster(canvas: Canvas): void {
    const party = this.party();
    const { width, height } = canvas;
    // The room kept for risks does not follow the intents, so that the rows stay put between rounds.
    const kept = party.view.mode === 'descent' ? 2 : 1;
    this.listed =
      (['full', 'bench'] as const)
        .map((density) => rosterRows(party, width, density))
        .find((it) => it.length + kept <= height) ?? rosterRows(party, width, 'tight');
    canvas.lines(this.listed.map(({ text }) => text));

    const free = Math.max(0, height - this.listed.length);
    const shown = party.dangers.slice(0, free + 1);
    const first = this.listed.length + (free > shown.length ? 1 : 0);
    shown.forEach((danger, index) => {
      const line = truncate([' ', dangerLine(party.view, danger, width - 3), ' '], width - 1);
      // One that finds no row inside goes in the bottom border.
      canvas.write(1, Math.min(first + index, height), line);
    });
  }
}
