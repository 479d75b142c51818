import type { Ruleset } from '../../content/ruleset';
import { shownFrame, type Shown } from '../../game/shown';
import { moddedCatalogue } from '../../mods/changes';
import { ONE_OF, type Catalogue, type Thing } from '../../mods/format';
import { playFrom, type Showcase } from '../../mods/showcase';
import { plainText, type Text } from '../widgets/text';
import { compendium } from './compendium';
import type { Topic } from './help/topic';
import { knowledgeSentence } from './monsters';
import { depthOf, packName } from './names';
import { capital, listOf } from './phrases';
import { taleCards } from './tales';

/** What `battlecode mod` says of a mod's things. It is what the game itself would show. */
export class ModWording {
  private readonly catalogue: Catalogue;
  /** A compendium takes a while to write, and differs only by its floor. */
  private readonly pagesByDepth = new Map<number, Topic[]>();

  constructor(
    base: Ruleset,
    private readonly ruleset: Ruleset,
  ) {
    this.catalogue = moddedCatalogue(base, ruleset);
  }

  name({ kind, id }: Thing): string {
    const entry = this.catalogue[kind][id];
    if (!entry) return id;
    return 'name' in entry ? entry.name : capital(packName(this.ruleset, entry.monsters));
  }

  /** A thing's rule, for the floor and the party of its showcase. */
  rule({ kind, id }: Thing, showcase: Showcase): Text[] {
    const { ruleset } = this;
    const { encounters, ladder } = this.catalogue;
    const { view } = shownFrame(playFrom(showcase, ruleset));
    if (kind === 'events' && view.scene === 'tale') {
      const options = taleCards(view).map(({ name, rule }): Text => ['- ', name, ': ', rule]);
      return [ruleset.tale(id).text, ...options];
    }
    if (kind === 'encounters') {
      const homes = (encounters[id]?.regions ?? []).map((it) =>
        ruleset.theme(it).name.replace(/^The /, 'the '),
      );
      return [`Found in ${listOf(homes)}.`];
    }
    const key = kind === 'ladder' ? Object.keys(ladder).indexOf(id) + 1 : id;
    const sort = kind === 'statuses' && ruleset.traits.includes(id) ? 'trait' : ONE_OF[kind];
    const page = this.pagesFor(view).find((it) => it.id === `${sort}:${key}`);
    // Each run deals the weaknesses anew, so they are no part of a mod.
    const unchecked = knowledgeSentence({ vulnerability: null, resistance: null });
    return page?.paragraphs.filter((it) => plainText(it) !== '' && it !== unchecked) ?? [];
  }

  private pagesFor(view: Shown): Topic[] {
    const pages =
      this.pagesByDepth.get(depthOf(view)) ??
      compendium(this.ruleset, view).flatMap(({ topics = [] }) => topics);
    this.pagesByDepth.set(depthOf(view), pages);
    return pages;
  }
}
