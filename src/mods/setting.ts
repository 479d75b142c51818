import { conditionsIn, type Entry } from '../content/needs';
import type { Ruleset } from '../content/ruleset';
import { ELEMENTS, type Element } from '../core/elements';
import type { DescentSetup } from '../core/modes';
import { moddedCatalogue } from './changes';
import type { Thing } from './format';

/** The kind of run in which a thing is met. What it leaves out makes no difference. */
export interface Setting {
  party: Pick<DescentSetup, 'class' | 'wizards' | 'difficulty'>;
  region?: string;
  /** The pack or the boss to fight. */
  monsters?: string[];
}

function pairWith(element: Element | undefined): Element[] | undefined {
  return element && [element, ...ELEMENTS.filter((it) => it !== element).slice(0, 1)];
}

function partyFor(entry: Entry & { element?: Element }): Setting['party'] {
  const named = conditionsIn(entry).flatMap((when) => ('element' in when && when.element) || []);
  return { class: entry.class, wizards: pairWith(entry.element ?? named[0]) };
}

export function settingOf(base: Ruleset, modded: Ruleset, { kind, id }: Thing): Setting {
  const { encounters, ladder } = moddedCatalogue(base, modded);
  switch (kind) {
    case 'classes':
      return { party: { class: id } };
    case 'techniques':
    case 'spells':
    case 'relics':
    case 'items':
    case 'statuses':
      return { party: partyFor(modded[kind][id] ?? {}) };
    case 'ladder':
      return { party: { difficulty: Object.keys(ladder).indexOf(id) + 1 } };
    case 'regions':
      return { party: {}, region: id };
    case 'encounters':
      return { party: {}, region: encounters[id]?.regions[0], monsters: encounters[id]?.monsters };
    case 'monsters': {
      const homes = Object.entries(modded.regions).flatMap(([region, { packs, bosses }]) =>
        [...packs, ...bosses.map((boss) => [boss])].map((monsters) => ({ region, monsters })),
      );
      return { party: {}, monsters: [id], ...homes.find(({ monsters }) => monsters.includes(id)) };
    }
    case 'events': {
      const { regions, options } = modded.tale(id);
      const needs = options.flatMap((it) => it.needs ?? []);
      const wizards = pairWith(needs.find((it) => it.wizard)?.wizard);
      return {
        party: { class: needs.find((it) => it.class)?.class, wizards },
        region: regions?.[0],
      };
    }
  }
}

/** The same rules, in which every route leads through one region. */
export function throughRegion(ruleset: Ruleset, region: string | undefined): Ruleset {
  const { act } = ruleset.regions[region ?? ''] ?? {};
  const kept = Object.entries(ruleset.regions).filter(
    ([id, it]) => id === region || it.act !== act,
  );
  return { ...ruleset, regions: Object.fromEntries(kept) };
}
