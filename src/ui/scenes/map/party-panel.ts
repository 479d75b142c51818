import type { Shown } from '../../../game/shown';
import type { PartyView, WizardView } from '../../../game/views';
import { type Portrait, heroPortrait, paint, wizardPortrait } from '../battle/portraits';
import {
  type Canvas,
  Pane,
  type Row,
  type Text,
  TextBox,
  bar,
  fit,
  span,
  widthOf,
} from '../../widgets';
import { wizardSpan } from '../../text/names';
import { count } from '../../text/phrases';
import { heroSheet, wizardSheet } from '../../text/sheets';
import { SidePanel } from './side-panel';

const NAME_WIDTH = 8;
const PORTRAIT_COLUMN = 15;

/** A row of the panel, and which member it tells of. The hero is 0. */
type MemberRow = [member: number, text: Text];

function purse({ gold, revives }: Shown<PartyView>): Text {
  return [
    span(`${gold} gold`, 'gold'),
    '  ',
    span(count(revives, 'revive'), revives > 0 ? 'text' : 'dim'),
  ];
}

function rowsOf({ ruleset, hero, wizards }: Shown<PartyView>, width: number): MemberRow[] {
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
      ? gauge(wizardSpan(ruleset, id), `L${level}`, hp, maxHp)
      : [
          fit(span(wizardSpan(ruleset, id).text, 'dim'), NAME_WIDTH),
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

function sheetOf(
  view: Shown<PartyView>,
  member: number,
): { name: Text; portrait: Portrait; facts: Text[] } {
  const { hero } = view;
  const wizard = view.wizards[member - 1];
  return wizard
    ? {
        name: wizardSpan(view.ruleset, wizard.id),
        portrait: wizardPortrait(wizard.id),
        facts: wizardSheet(view, wizard),
      }
    : { name: span(hero.name, 'hero'), portrait: heroPortrait(hero.name), facts: heroSheet(view) };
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
      label: 'Party',
      note: () => (view().hasKey ? span('vault key', 'gold') : ''),
      hints: { vertical: 'member', pages: 'scroll' },
      commands: { up: () => this.shift(-1), down: () => this.shift(1) },
      onKey: (key) => this.facts.press(key),
    });
    const chosen = (): ReturnType<typeof sheetOf> => sheetOf(view(), this.member);
    this.sheet = new Pane({
      parent: scene,
      border: 'line',
      padding: 0,
      label: () => chosen().name,
      paint: (canvas) =>
        canvas.crop(0, 1, PORTRAIT_COLUMN).lines(paint(chosen().portrait), { align: 'center' }),
    });
    this.facts = new TextBox({ parent: this.sheet, left: PORTRAIT_COLUMN }, () => chosen().facts);
  }

  /** With its border. */
  get neededHeight(): number {
    const { hero, wizards } = this.view();
    return wizards.length + (widthOf(hero.name) > NAME_WIDTH ? 6 : 5);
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
    return [...rows, { text: purse(this.view()) }];
  }

  private shift(by: number): void {
    const members = this.view().wizards.length + 1;
    this.member = (this.member + by + members) % members;
    this.facts.resetScroll();
  }
}
