import type { Shown } from '../../../game/shown';
import type { PartyView } from '../../../game/views';
import { monsterPortrait, paint } from '../battle/portraits';
import { type Text, type Ui, span } from '../../widgets';
import { bestiaryEntry } from '../../text/monsters';
import { element } from '../../text/names';
import { count } from '../../text/phrases';
import { type Page, browse } from './browser';

function weakness({ bestiary }: Shown<PartyView>, family: string): Text {
  const weak = bestiary.families[family]?.vulnerability;
  return [span('weak ', 'dim'), weak && weak !== 'none' ? element(weak) : span(weak ?? '?', 'dim')];
}

/** Every kind that this run has met, family by family, and what it has learned of each. */
export function openBestiary(ui: Ui, view: Shown<PartyView>): void {
  const pages = view.bestiary.kinds
    .toSorted((a, b) =>
      view.ruleset.monster(a).family.localeCompare(view.ruleset.monster(b).family, 'en'),
    )
    .map((id): Page => {
      const { glyph, name, family } = view.ruleset.monster(id);
      return {
        label: [span(glyph, 'monster'), ` ${name}`],
        detail: weakness(view, family),
        picture: paint(monsterPortrait(view.ruleset, id)),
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
