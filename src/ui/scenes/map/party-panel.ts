import { at } from '../../../core/lists';
import type { Shown } from '../../../game/shown';
import type { PartyView, WizardView } from '../../../game/views';
import { partyOf, unitName, unitSpan } from '../../text/names';
import { count } from '../../text/phrases';
import { sheetOf } from '../../text/sheets';
import {
  bar,
  fit,
  fitting,
  joined,
  Pane,
  span,
  TextBox,
  widthOf,
  type Canvas,
  type Row,
  type Text,
} from '../../widgets';
import { paint, portraitOf } from '../battle/portraits';
import { SidePanel } from './side-panel';

const NAME_WIDTH = 8;
const PORTRAIT_COLUMN = 15;

/** A row of the panel, and which member it tells of. The hero is 0. */
type MemberRow = [member: number, text: Text];

function purse({ gold, revives, hasKey }: Shown<PartyView>, width: number): Text {
  const holdings = (key: string, gap: string): Text =>
    joined(
      [
        span(`${gold} gold`, 'gold'),
        span(count(revives, 'revive'), revives > 0 ? 'text' : 'dim'),
        span(hasKey ? key : '', 'gold'),
      ],
      gap,
    );
  return fitting(width, holdings('vault key', '  '), holdings('key', '  '), holdings('key', ' '));
}

/** Where levels are given out, how near the next one is. */
function levelRows({ renown }: PartyView, width: number): Text[] {
  if (!renown?.needed) return [];
  const [label, figures] = ['Next level  ', ` ${renown.progress}/${renown.needed}`.padStart(6)];
  const room = width - label.length - figures.length;
  return [[span(label, 'dim'), bar(renown.progress, renown.needed, room, 'magic'), figures]];
}

function titleOf({ ruleset, hero }: Shown<PartyView>): string {
  return hero.class ? `Party: ${ruleset.heroClass(hero.class).name}` : 'Party';
}

function rowsOf(view: Shown<PartyView>, width: number): MemberRow[] {
  const { hero, wizards } = view;
  const figures = Math.max(5, 2 * `${hero.maxHp}`.length + 1);
  const levelWidth = ` L${hero.level} `.length;
  const room = width - NAME_WIDTH - levelWidth - figures - 1;
  const gauge = (
    label: Text,
    level: string,
    value: number,
    max: number,
    style?: 'stamina',
  ): Text => [
    fit(label, NAME_WIDTH),
    fit(span(` ${level}`, 'dim'), levelWidth),
    bar(value, max, room, style),
    fit(`${value}/${max}`, figures + 1, 'right'),
  ];
  const wizardRow = ({ id, level, hp, maxHp }: WizardView): Text =>
    hp > 0
      ? gauge(unitSpan(view, id), `L${level}`, hp, maxHp)
      : [
          fit(span(unitName(view, id), 'dim'), NAME_WIDTH),
          fit(span(` L${level}`, 'dim'), levelWidth),
          span('† fallen', 'danger'),
        ];
  const name = span(hero.name, 'hero');
  const long = widthOf(name) > NAME_WIDTH;
  return [
    ...(long ? [[0, name] satisfies MemberRow] : []),
    [0, gauge(long ? span(' health', 'dim') : name, `L${hero.level}`, hero.hp, hero.maxHp)],
    [0, gauge(span(' stamina', 'dim'), '', hero.stamina, hero.maxStamina, 'stamina')],
    ...wizards.map((wizard, index): MemberRow => [index + 1, wizardRow(wizard)]),
  ];
}

/** Everyone's health at a glance. With the focus, one member's whole sheet. */
export class PartyPanel extends SidePanel {
  /** For the scene to place, and to show while this panel has the focus. */
  readonly sheet: Pane;
  private readonly facts: TextBox;
  private member = 0;

  constructor(
    parent: Pane,
    scene: Pane,
    private readonly view: () => Shown<PartyView>,
  ) {
    super({
      parent,
      label: () => titleOf(view()),
      hints: { vertical: 'member', pages: 'scroll' },
      commands: { up: () => this.shift(-1), down: () => this.shift(1) },
      onKey: (key) => this.facts.press(key),
    });
    const chosen = (): string => at(partyOf(view()), this.member).id;
    this.sheet = new Pane({
      parent: scene,
      border: 'line',
      padding: 0,
      label: () => unitSpan(view(), chosen()),
      paint: (canvas) =>
        canvas
          .crop(0, 1, PORTRAIT_COLUMN)
          .lines(paint(portraitOf(view(), chosen())), { align: 'center' }),
    });
    this.facts = new TextBox({ parent: this.sheet, left: PORTRAIT_COLUMN }, () =>
      sheetOf(view(), chosen()),
    );
  }

  /** With its border. */
  get neededHeight(): number {
    const { hero, wizards, renown } = this.view();
    return wizards.length + (renown?.needed ? 1 : 0) + (widthOf(hero.name) > NAME_WIDTH ? 6 : 5);
  }

  protected override rows({ width }: Canvas): Row[] {
    const rows = rowsOf(this.view(), width).map(([member, text]) => ({
      text,
      selected: !this.sheet.hidden && member === this.member,
      click: () => {
        this.shift(member - this.member);
        this.focus();
      },
    }));
    const shared = [...levelRows(this.view(), width), purse(this.view(), width)];
    return [...rows, ...shared.map((text) => ({ text }))];
  }

  private shift(by: number): void {
    const members = this.view().wizards.length + 1;
    this.member = (this.member + by + members) % members;
    this.facts.resetScroll();
  }
}
