import { idIn } from '../content/forms';
import type { Ruleset } from '../content/ruleset';
import type { Spell } from '../content/schema/entries';
import type { HeroView, WizardView } from './views';

/** A wizard's spells by place, those that are still to be learned included. */
export function spellsOf(
  ruleset: Ruleset,
  { id, spells }: Pick<WizardView, 'id' | 'spells'>,
): Spell[] {
  return (spells ?? ruleset.firstSpells(id)).map(ruleset.spell);
}

export function spellsKnown(ruleset: Ruleset, wizard: WizardView): Spell[] {
  return spellsOf(ruleset, wizard).filter(({ needsLevel }) => needsLevel <= wizard.level);
}

/** The key of one of a hero's techniques, from the id that an action gives. */
export function techniqueKey({ techniques = [] }: HeroView, id: string): string {
  return techniques.find((key) => idIn(key) === id) ?? id;
}

/** Whether the monsters are ready for one of a member's techniques or spells. */
export const isExpected = ({ expected }: HeroView | WizardView, key: string): boolean =>
  expected?.includes(idIn(key)) ?? false;
