import { monsterKind } from '../../../content/monsters';
import type { PartyView } from '../../../game/views';
import { monsterPortrait, paint } from '../battle/portraits';
import { type Text, type Ui, span } from '../../widgets';
import { bestiaryEntry } from '../../text/monsters';
import { element } from '../../text/names';
import { count } from '../../text/phrases';
import { type Page, browse } from './browser';

function weakness({ bestiary }: PartyView, family: string): Text {
  const weak = bestiary.families[family]?.vulnerability;
  return [span('weak ', 'dim'), weak && weak !== 'none' ? element(weak) : span(weak ?? '?', 'dim')];
}

/** Every kind that this run has met, family by family, and what it has learned of each. */
export function openBestiary(ui: Ui, view: PartyView): void {
  const pages = view.bestiary.kinds
    .toSorted((a, b) => monsterKind(a).family.localeCompare(monsterKind(b).family, 'en'))
    .map((id): Page => {
      const { glyph, name, family } = monsterKind(id);
      return {
        label: [span(glyph, 'monster'), ` ${name}`],
        detail: weakness(view, family),
        picture: paint(monsterPortrait(id)),
        text: [span(name, 'heading'), ...bestiaryEntry(view, id)],
      };
    });
  browse(ui, {
    title: 'Bestiary',
    note: `${count(pages.length, 'kind')} met`,
    pages,
    empty: 'You have fought nothing yet.',
    opener: 'bestiary',
  });
}
