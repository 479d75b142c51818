import { improvedKey } from '../../../content/forms';
import type { Entry } from '../../../content/needs';
import { levelOf, type Spell } from '../../../content/schema/entries';
import { ELEMENTS } from '../../../core/elements';
import { span, type Text } from '../../widgets/text';
import type { Topic } from '../help/topic';
import { capital, count, indefinite, listOf } from '../phrases';
import { classRule, costText, itemRule, relicRule, spellRule, techniqueRule } from '../rules';
import { termsFor } from '../rules/terms';
import { USES } from '../wares';
import { aside, type Page, page, type Reader, section } from './entry';

/* The entries that a build is made of. */

const RARITIES = ['common', 'uncommon', 'rare', 'boss'] as const;

const terms = ({ ruleset, depth }: Reader, entry: Entry): Text[] =>
  termsFor(ruleset, [entry], depth).map(aside);

const amounts = ({ depth }: Reader): string => `Amounts are for floor ${depth}.`;

const improvedName = (name: string): Text => span(`${improvedKey(name)} (improved)`, 'good');

function classPage(reader: Reader, id: string): Page {
  const { ruleset, depth } = reader;
  const heroClass = ruleset.heroClass(id);
  const [rule, first] = [classRule(ruleset, id, depth), ruleset.move(heroClass.technique)];
  const starts = `Starts with ${first.name} (${costText(first.cost)}): `;
  return page(
    'class',
    id,
    heroClass.name,
    rule,
    [aside(`A class. ${heroClass.flavour}`)],
    [rule],
    [[span(starts, 'heading'), techniqueRule(ruleset, heroClass.technique, depth)]],
    terms(reader, { ...heroClass, moves: [first] }),
  );
}

function techniquePage(reader: Reader, id: string): Page {
  const { ruleset, depth } = reader;
  const move = ruleset.move(id);
  const form = (key: string): string =>
    `${capital(costText(ruleset.move(key).cost))}. ${techniqueRule(ruleset, key, depth)}`;
  const owner = move.class && ruleset.heroClass(move.class).name.toLowerCase();
  return page(
    'technique',
    id,
    move.name,
    form(id),
    [aside(owner ? `${capital(indefinite(owner))}'s technique.` : 'A move that every class has.')],
    [form(id)],
    move.improved ? [improvedName(move.name), form(improvedKey(id))] : [],
    terms(reader, move),
  );
}

function spellPage(reader: Reader, id: string, spell: Spell): Page {
  const { ruleset, depth } = reader;
  const { name, element, cost, needsLevel, drafted } = spell;
  const rule = spellRule(ruleset, id, depth);
  const casts = cost
    ? `${count(ruleset.wizards.slots[cost.slot].casts, 'cast')} a battle`
    : 'cast at will';
  const source = `${drafted ? 'Drafted' : 'Known'} from wizard level ${needsLevel}.`;
  return page(
    'spell',
    id,
    name,
    `Level ${levelOf(spell)}. ${rule}`,
    [aside(`A level ${levelOf(spell)} ${element} spell, ${casts}. ${source}`)],
    [rule],
    spell.improved ? [improvedName(name), spellRule(ruleset, improvedKey(id), depth)] : [],
    terms(reader, spell),
  );
}

function relicPage(reader: Reader, id: string): Page {
  const { ruleset, depth } = reader;
  const relic = ruleset.relic(id);
  const rule = relicRule(ruleset, id, depth);
  const only = relic.class
    ? ` for the ${ruleset.heroClass(relic.class).name.toLowerCase()} only`
    : '';
  const what = capital(indefinite(relic.rarity ? `${relic.rarity} relic` : 'relic'));
  return page(
    'relic',
    id,
    relic.name,
    only ? [rule, aside(` (${only.replace(' for the ', '')})`)] : rule,
    [aside(`${what}${only}.`)],
    [rule],
    terms(reader, relic),
    [aside(relic.flavour)],
  );
}

function itemPage(reader: Reader, id: string): Page {
  const item = reader.ruleset.item(id);
  const rule = itemRule(reader.ruleset, id, reader.depth);
  return page(
    'item',
    id,
    item.name,
    rule,
    [aside(`An item, used once ${USES[item.usable]}.`)],
    [rule],
    terms(reader, item),
    [aside(item.flavour)],
  );
}

const byTitle = (pages: Page[]): Page[] =>
  pages.toSorted((a, b) => a.title.localeCompare(b.title, 'en'));

function techniqueSections(reader: Reader): Topic[] {
  const { classes, techniques } = reader.ruleset;
  return Object.entries(classes).flatMap(([id, { name }]) => {
    const own = Object.keys(techniques).filter((key) => techniques[key]?.class === id);
    const intro = `Each has an improved form, which a draft can offer. ${amounts(reader)}`;
    return section(
      `${name} techniques`,
      intro,
      byTitle(own.map((key) => techniquePage(reader, key))),
    );
  });
}

function spellSections(reader: Reader): Topic[] {
  const spells = Object.entries(reader.ruleset.spells).sort(
    ([, a], [, b]) => levelOf(a) - levelOf(b),
  );
  return ELEMENTS.flatMap((element) =>
    section(
      `${capital(element)} spells`,
      `Spells ignore armour. ${amounts(reader)}`,
      spells.filter(([, it]) => it.element === element).map((it) => spellPage(reader, ...it)),
    ),
  );
}

function relicSections(reader: Reader): Topic[] {
  const relics = Object.entries(reader.ruleset.relics);
  const graded = relics.some(([, { rarity }]) => rarity);
  return RARITIES.flatMap((rarity) =>
    section(
      graded ? `${capital(rarity)} relics` : 'Relics',
      `${rarity === 'boss' ? 'Only a boss offers these. Each has a price.' : 'A relic works by itself for the rest of the run.'} ${amounts(reader)}`,
      byTitle(
        relics
          .filter(([, it]) => (it.rarity ?? 'common') === rarity)
          .map(([id]) => relicPage(reader, id)),
      ),
    ),
  );
}

export function buildSections(reader: Reader): Topic[] {
  const { classes, techniques, items } = reader.ruleset;
  const common = Object.entries(techniques).filter(([, it]) => !it.class);
  const moves = ['attack', 'defend', ...common.map(([, { name }]) => name.toLowerCase())];
  return [
    ...section(
      'Classes',
      `Every class can ${listOf(moves)}. Each has a rule of its own, and its own techniques.`,
      [
        ...Object.keys(classes).map((id) => classPage(reader, id)),
        ...common.map(([id]) => techniquePage(reader, id)),
      ],
    ),
    ...techniqueSections(reader),
    ...spellSections(reader),
    ...relicSections(reader),
    ...section(
      'Items',
      `In battle, using one takes a turn. ${amounts(reader)}`,
      byTitle(Object.keys(items).map((id) => itemPage(reader, id))),
    ),
  ];
}
