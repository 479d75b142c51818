import type { Ruleset } from '../../../content/ruleset';
import type { Shown } from '../../../game/shown';
import type { PartyView, WizardView } from '../../../game/views';
import { type Portrait, heroPortrait, paint, wizardPortrait } from '../battle/portraits';
import {
  type Canvas,
  type Key,
  type KeyHint,
  type PanelOptions,
  type Rect,
  Scroller,
  type Text,
  bar,
  columns,
  fit,
  inset,
  rowOf,
  span,
  widthOf,
  wrap,
} from '../../widgets';
import { wizardSpan } from '../../text/names';
import { count } from '../../text/phrases';
import { heroSheet, wizardSheet } from '../../text/sheets';
import { marginOf } from './layout';

const NAME_WIDTH = 8;
const PORTRAIT_COLUMN = 15;

export const PARTY_HINTS: readonly KeyHint[] = [
  [['up', 'down'], 'member'],
  [['page-up', 'page-down'], 'scroll'],
];

/** A row of the panel, and which member it tells of. The hero is 0. */
type Row = [member: number, text: Text];

type Standing = Pick<PartyView, 'hero' | 'wizards' | 'gold' | 'revives' | 'hasKey'>;

function purse({ gold, revives }: Standing): Text {
  return [
    span(`${gold} gold`, 'gold'),
    '  ',
    span(count(revives, 'revive'), revives > 0 ? 'text' : 'dim'),
  ];
}

function rowsOf(ruleset: Ruleset, { hero, wizards }: Standing, width: number): Row[] {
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
    ...(long ? [[0, name] satisfies Row] : []),
    [0, gauge(long ? span(' health', 'dim') : name, `L${hero.level}`, hero.hp, hero.maxHp)],
    [0, gauge(span(' stamina', 'dim'), '', hero.stamina, hero.maxStamina, 'stamina')],
    ...wizards.map((wizard, index): Row => [index + 1, wizardRow(wizard)]),
  ];
}

function sheetOf(view: Shown<PartyView>, member: number): [Text, Portrait, Text[]] {
  const wizard = view.wizards[member - 1];
  return wizard
    ? [wizardSpan(view.ruleset, wizard.id), wizardPortrait(wizard.id), wizardSheet(view, wizard)]
    : [span(view.hero.name, 'hero'), heroPortrait(view.hero.name), heroSheet(view)];
}

/** Everyone's health at a glance. With the focus, one member's whole sheet. */
export class PartyPanel {
  private member = 0;
  private readonly scroller = new Scroller();

  /** With its border. */
  heightFor({ hero, wizards }: Shown<PartyView>): number {
    return wizards.length + (widthOf(hero.name) > NAME_WIDTH ? 6 : 5);
  }

  draw(canvas: Canvas, rect: Rect, view: Shown<PartyView>, panel: PanelOptions): void {
    const { hero, wizards, gold, revives, hasKey } = view;
    const chosen = panel.focused ? this.member : null;
    canvas.reuse(this, rect, { hero, wizards, gold, revives, hasKey, chosen }, (standing) => {
      const note = hasKey ? span('vault key', 'gold') : '';
      const inside = inset(canvas.panel(rect, { ...panel, note }), marginOf(rect));
      const rows = rowsOf(view.ruleset, standing, inside.width);
      rows.forEach(([member, text], row) => {
        canvas.line(inside, row, text, { selected: member === chosen });
        canvas.onClick(rowOf(inside, row), () => {
          this.show(member);
          panel.onClick?.();
        });
      });
      canvas.line(inside, rows.length, purse(standing));
    });
  }

  drawSheet(canvas: Canvas, rect: Rect, view: Shown<PartyView>): void {
    const [title, portrait, facts] = sheetOf(view, this.member);
    const [picture, words] = columns(canvas.panel(rect, { title }), [PORTRAIT_COLUMN, '*']);
    canvas.onClick(rect, () => undefined);
    canvas.lines(inset(picture, 0, 1), paint(portrait), { align: 'center' });
    this.scroller.draw(
      canvas,
      words,
      facts.flatMap((text) => wrap(text, words.width - 1)),
    );
  }

  key(key: Key, view: Shown<PartyView>): boolean {
    if (key.command !== 'up' && key.command !== 'down') return this.scroller.key(key);
    const members = view.wizards.length + 1;
    this.show((this.member + (key.command === 'up' ? members - 1 : 1)) % members);
    return true;
  }

  private show(member: number): void {
    this.member = member;
    this.scroller.offset = 0;
  }
}
