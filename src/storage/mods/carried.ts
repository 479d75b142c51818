import type { Ruleset, Rulesets } from '../../content/ruleset';
import { rulesetIdOf } from '../../core/rulesets';
import { applyMods } from '../../mods/apply';
import { BadMods } from '../../mods/mistakes';
import { Damage, type Header } from '../journal/format';
import { keyOf, marksIn, marksOf } from './marks';

/** The rules of a stored run. Its mods are checked again, since the file is no more trusted than they. */
export function rulesetOf({ setup, mods = [] }: Header, rulesets: Rulesets): Ruleset {
  const id = rulesetIdOf(setup);
  if (keyOf(marksIn(setup)) !== keyOf(marksOf({ mods })))
    throw new Damage('its mods are not those that it was started with');
  if (mods.length === 0) return rulesets[id];
  if (id === 'classic') throw new Damage('a classic run has no mods');
  try {
    return applyMods(rulesets[id], mods, { stored: true });
  } catch (error) {
    if (!(error instanceof BadMods)) throw error;
    throw new Damage(`a mod does not load (${error.message})`);
  }
}
