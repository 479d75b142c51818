import type { Shown } from '../../../game/shown';
import type { PartyView } from '../../../game/views';
import type { Entry } from '../../menus/entry';
import { itemMenu } from '../../menus/item-menu';
import { pickCommand } from '../../terminal/keys';
import { partyOf } from '../../text/names';
import { count, sentence } from '../../text/phrases';
import { itemRule, relicAbout, relicRule } from '../../text/rules';
import { span, wrap, type Canvas, type PaneOptions, type Text } from '../../widgets';
import type { Host } from '../host';
import { browse, type Page } from './browser';
import { take, usableFirst } from './entries';
import { SidePanel } from './side-panel';

function worstHurtFirst(view: PartyView, targets: readonly Entry[]): Entry[] {
  const health = ({ action }: Entry): number => {
    const ally = partyOf(view).find(({ id }) => action?.type === 'use' && id === action.target);
    return ally ? ally.hp / ally.maxHp : 1;
  };
  return targets.toSorted((a, b) => health(a) - health(b));
}

function itemPages(host: Host, view: Shown<PartyView>): Page[] {
  const items = Object.keys(view.items).map((id) => view.ruleset.item(id));
  const entries = usableFirst(itemMenu(host.frame));
  return entries.map((entry, index) => ({
    ...entry,
    command: entry.disabled ? undefined : pickCommand(index),
    text: [
      entry.label,
      entry.about ?? '',
      ...(entry.disabled ? [span(sentence(entry.disabled), 'warn')] : []),
      '',
      span(items.find(({ name }) => name === entry.name)?.flavour ?? '', 'dim'),
    ],
    choose: () =>
      take(host, { ...entry, choices: entry.choices && worstHurtFirst(view, entry.choices) }),
  }));
}

function relicPages({ ruleset, relics, depth }: Shown<PartyView>): Page[] {
  return relics.map((id) => {
    const { name, flavour } = ruleset.relic(id);
    const label = span(name, 'magic');
    return {
      label,
      detail: span('relic', 'dim'),
      text: [label, relicAbout(ruleset, id, depth), '', span(flavour, 'dim')],
    };
  });
}

/** Items, revives and relics: what each does, and using those that can be used here. */
export function openSatchel(host: Host, view: Shown<PartyView>): void {
  browse(host.ui, {
    title: 'Items and relics',
    note: `${view.gold} gold, ${count(view.revives, 'revive')}`,
    pages: [...itemPages(host, view), ...relicPages(view)],
    empty: 'You carry nothing yet.',
    verb: 'use',
    opener: 'items',
  });
}

/** The names of what the party carries, and under each its rule while there is room. */
function satchelLines(view: Shown<PartyView>, { width, height }: Canvas): Text[] {
  const { ruleset } = view;
  const goods = [
    ...Object.entries(view.items).map(([id, held]) => ({
      name: [
        span(`${ruleset.item(id).glyph} ${ruleset.item(id).name}`, 'item'),
        held > 1 ? ` ×${held}` : '',
      ],
      rule: () => itemRule(ruleset, id, view.depth),
    })),
    ...view.relics.map((id) => ({
      name: span(`${ruleset.relic(id).glyph} ${ruleset.relic(id).name}`, 'magic'),
      rule: () => relicRule(ruleset, id, view.depth),
    })),
  ];
  let spare = height - goods.length;
  return goods.flatMap(({ name, rule }): Text[] => {
    const told = spare > 0 ? wrap(span(rule(), 'dim'), width - 2) : [];
    spare -= told.length;
    return spare < 0 ? [name] : [name, ...told.map((line) => ['  ', line])];
  });
}

export class SatchelPanel extends SidePanel {
  constructor(options: PaneOptions, view: () => Shown<PartyView>) {
    super({ ...options, label: 'Items and relics' }, (canvas) => {
      const lines = satchelLines(view(), canvas);
      this.note = lines.length > canvas.height ? `+${lines.length - canvas.height}` : '';
      const shown =
        lines.length > 0 ? lines.slice(0, canvas.height) : [span('Nothing yet.', 'dim')];
      return shown.map((text) => ({ text }));
    });
  }
}
