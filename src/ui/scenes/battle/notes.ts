import type { Shown } from '../../../game/shown';
import type { BattleView, MonsterView } from '../../../game/views';
import type { Entry } from '../../menus/entry';
import { intentLong } from '../../text/intents';
import { cardTerms, knowledgeSentence } from '../../text/monsters';
import { unitName } from '../../text/names';
import { sentence } from '../../text/phrases';
import { quirksOf } from '../../text/quirks';
import { joined, plainText, span, type Text } from '../../widgets';

/** A few lines on what the cursor is at. */
export interface Note {
  title: string;
  text: Text;
}

export function aboutOf({ about, disabled }: Entry): Text {
  return joined([disabled ? span(sentence(disabled), 'warn') : '', about ?? '']);
}

/** What sets a monster apart besides its moves. */
function quirksIn(view: Shown<BattleView>, { kind }: MonsterView): Text[] {
  const quirks =
    view.mode === 'descent' ? quirksOf(view.ruleset, view.ruleset.monster(kind), view.depth) : [];
  return quirks.map((quirk) => span(quirk, 'warn'));
}

export function noteOnOrder(entry: Entry | undefined): Note | undefined {
  return entry && { title: plainText(entry.label), text: aboutOf(entry) };
}

export function noteOnMonster(view: Shown<BattleView>, id: string | undefined): Note | undefined {
  const monster = view.monsters.find((it) => it.id === id);
  if (!monster?.intent || view.mode === 'campaign') return undefined;
  // The card has the intent in brief, and no room for what its words mean, so those come first.
  const text = joined([
    ...cardTerms(view, monster),
    ['It ', intentLong(view, monster)],
    ...quirksIn(view, monster),
    knowledgeSentence(monster, monster.exposedTo),
  ]);
  return { title: unitName(view, monster.id), text };
}
