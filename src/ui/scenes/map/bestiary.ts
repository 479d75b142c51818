import type { Shown } from '../../../game/shown';
import type { PartyView } from '../../../game/views';
import { affinity, bestiaryEntry, knowledgeOf } from '../../text/monsters';
import { count } from '../../text/phrases';
import { span, type Ui } from '../../widgets';
import { monsterPortrait, paint } from '../battle/portraits';
import { browse, type Page } from './browser';

/** Every kind that this run has met, family by family, and what it has learned of each. */
export function openBestiary(ui: Ui, view: Shown<PartyView>): void {
  const familyOf = (id: string): string => view.ruleset.monster(id).family;
  const pages = view.bestiary.kinds
    .toSorted((a, b) => familyOf(a).localeCompare(familyOf(b), 'en'))
    .map((id): Page => {
      const { glyph, name, family } = view.ruleset.monster(id);
      return {
        label: [span(glyph, 'monster'), ` ${name}`],
        detail: [span('fears ', 'dim'), affinity(knowledgeOf(view, family).vulnerability)],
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
