import type { Shown } from '../../../game/shown';
import type { BattleView, MonsterView } from '../../../game/views';
import type { Entry } from '../../menus/entry';
import { intentLong } from '../../text/intents';
import { knowledgeSentence } from '../../text/monsters';
import { unitName } from '../../text/names';
import { sentence } from '../../text/phrases';
import { quirksOf } from '../../text/quirks';
import { statusLines, termsOf } from '../../text/rules/statuses';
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
  const text = joined([
    ['It ', intentLong(view, monster)],
    ...termsOf(view.ruleset, monster.intent.effects, view.depth),
    ...quirksIn(view, monster),
    ...statusLines(view.ruleset, monster, view.depth),
    knowledgeSentence(monster, monster.exposedTo),
  ]);
  return { title: unitName(view, monster.id), text };
}
