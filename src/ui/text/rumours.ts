import { keyIn } from '../../content/forms';
import type { Ruleset } from '../../content/ruleset';
import { rumoursAt } from '../../content/rumours';
import type { Rumours } from '../../content/schema/dungeon';
import type { EventOf } from '../../core/events';
import { isExpected } from '../../game/books';
import type { Shown } from '../../game/shown';
import type { PartyView, WizardView } from '../../game/views';
import { bold, span, type Text } from '../widgets/text';
import { count, listOf } from './phrases';

/* The words for the moves that monsters expect. */

type Place = Pick<Shown<PartyView>, 'ruleset' | 'depth'>;

/** It follows the name of such a move in a menu, where a row has no room for the word. */
export const EXPECTED_SIGN = bold('!', 'danger');

export const expectedSpells = (ruleset: Ruleset, wizard: WizardView): string[] =>
  (wizard.spells ?? [])
    .filter((key) => isExpected(wizard, key))
    .map((it) => ruleset.spell(it).name);

/** "Expected: Wide Arc and Firestorm.", or nothing. */
export function expectedLine({ ruleset, hero, wizards }: Shown<PartyView>): Text {
  const techniques = (hero.techniques ?? []).filter((key) => isExpected(hero, key));
  const names = [
    ...techniques.map((key) => ruleset.move(key).name),
    ...wizards.flatMap((it) => (it.hp > 0 ? expectedSpells(ruleset, it) : [])),
  ];
  return names.length > 0 ? span(`Expected: ${listOf(names)}.`, 'warn') : '';
}

/** What it costs to use a move that is expected. It leads that move's own rule. */
export function expectedPrice(place: Place): string {
  const rumours = rumoursAt(place.ruleset, place.depth);
  return rumours ? `Expected: ${rumours.percent}% strength, no mark and no extra turn. ` : '';
}

export const rumoursRule = ({ fromFloor, rounds, percent }: Rumours): string =>
  `From floor ${fromFloor}, word travels. The techniques and spells that you use in a battle's first ${count(rounds, 'round')} are expected in the next battle, and marked with a !. Until its round ${rounds + 1} they leave no mark and give no extra turn, and they and the relics that they set off have ${percent}% of their strength. Open in another way, or save your best opening for the battle that needs it. A boss learns faster: in each round it expects whatever you used in the round before.`;

export function tellExpected(event: EventOf<'expected'>, ruleset: Ruleset): Text {
  const { name } = event.unit === 'hero' ? ruleset.move(keyIn(event)) : ruleset.spell(keyIn(event));
  return span(`${name} was expected.`, 'warn');
}
