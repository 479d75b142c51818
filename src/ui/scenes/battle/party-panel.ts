import type { Shown } from '../../../game/shown';
import type { BattleView } from '../../../game/views';
import { partyOf, type Member } from '../../text/names';
import { count } from '../../text/phrases';
import {
  joined,
  Pane,
  span,
  truncate,
  widthOf,
  type Canvas,
  type PaneOptions,
  type Text,
} from '../../widgets';
import { paintThrow } from './dice';
import { paintFigure } from './figure';
import { PORTRAIT_HEIGHT, PORTRAIT_WIDTH, portraitOf } from './portraits';
import { dangerLine, type Danger } from './risk';
import { rosterRows, type Density, type Roster, type RosterRow } from './roster';

interface Party extends Roster {
  dangers: readonly Danger[];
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

const isOnField = (member: Member): boolean =>
  member.id === 'hero' || (member.deployed && member.hp > 0);

/** The hero, those on the field, and as many from the bench as there is room for. */
function membersToShow({ view, actor }: Party, width: number): Member[] {
  const everyone = partyOf(view);
  const rank = (member: Member): number => (member.id === actor ? 0 : isOnField(member) ? 1 : 2);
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
    paintThrow(canvas, 'hero', this.party().playback);
  }

  private paintGallery(canvas: Canvas): void {
    const party = this.party();
    this.pictured = membersToShow(party, canvas.width);
    const each = canvas.width / this.pictured.length;
    this.pictured.forEach((member, index) => {
      const place = canvas.crop(Math.ceil(index * each), 0, Math.floor(each));
      const tint = isOnField(member) ? undefined : 'track';
      paintFigure(place, portraitOf(party.view, member.id), party.playback.cue(member.id), tint);
    });
  }

  private paintRoster(canvas: Canvas): void {
    const party = this.party();
    const { width, height } = canvas;
    // The room kept for risks does not follow the intents, so that the rows stay put between rounds.
    const kept = party.view.mode === 'descent' ? 2 : 1;
    const within = (density: Density, spare: number): RosterRow[] | undefined => {
      const rows = rosterRows(party, width, density);
      return rows.length + spare <= height ? rows : undefined;
    };
    // The last risk moves into the border before a wizard's statuses have to share its row.
    this.listed =
      within('full', kept) ??
      within('bench', kept) ??
      within('snug', kept - 1) ??
      rosterRows(party, width, 'tight');
    canvas.lines(this.listed.map(({ text }) => text));

    const free = Math.max(0, height - this.listed.length);
    const shown = party.dangers.slice(0, free + 1);
    const first = this.listed.length + (free > shown.length ? 1 : 0);
    shown.forEach((danger, index) => {
      const line = truncate([' ', dangerLine(party.view, danger, width - 2)], width - 1);
      // One that finds no row inside goes in the bottom border.
      const row = Math.min(first + index, height);
      canvas.write(1, row, [line, row === height && widthOf(line) < width - 1 ? ' ' : '']);
    });
  }
}
