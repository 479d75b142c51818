import type { Ruleset } from '../../content/ruleset';
import type { ShownFrame } from '../../game/shown';
import type { Scene, Ui } from '../widgets';
import { HelpScene } from './help/help';

/** Everything in a ruleset, to browse and search. The caller pushes it. */
export function compendiumScene(ui: Ui, ruleset: Ruleset, frame?: ShownFrame): Scene {
  return new HelpScene(ui, [], ruleset, frame);
}
