import type { Ruleset } from '../../content/ruleset';
import type { ShownFrame } from '../../game/shown';
import { compendium, searchCompendium } from '../text/compendium';
import type { Scene, Ui } from '../widgets';
import { BrowserScene } from './help/browser';

/** Everything in a ruleset, to browse and search. The caller pushes it. */
export function compendiumScene(ui: Ui, ruleset: Ruleset, frame?: ShownFrame): Scene {
  const sections = compendium(ruleset, frame?.view);
  return new BrowserScene(ui, {
    title: 'Compendium',
    listed: 'Sections',
    command: 'compendium',
    find: (query) => (query ? searchCompendium(sections, query) : { topics: sections, stems: [] }),
  });
}
