import { describe, expect, it } from 'vitest';
import { ELEMENTS } from '../../../src/core/elements';
import type { ShownFrame } from '../../../src/game/shown';
import { compendiumLines } from '../../../src/ui/plain/compendium';
import { compendium } from '../../../src/ui/text/compendium';
import { helpTopics, searchHelp } from '../../../src/ui/text/help';
import { plainText } from '../../../src/ui/widgets/text';
import { openApp } from '../../support/app';
import { CLASSIC_RULES, STANDARD_RULES } from '../../support/rules';
import { firstFrame, GARBLED } from '../text/games';

const textOf = ({ paragraphs }) => paragraphs.map(plainText).join('\n');
const said = (query: string, frame?: ShownFrame, ruleset = STANDARD_RULES) =>
  compendiumLines(ruleset, query, frame).map(plainText).join('\n');

describe.each([
  ['classic', CLASSIC_RULES],
  ['standard', STANDARD_RULES],
])('under the %s rules', (_, ruleset) => {
  const sections = compendium(ruleset);
  const entries = sections.flatMap(({ topics }) => topics);

  it('has an entry for everything', () => {
    const { classes, techniques, spells, relics, items, statuses, marks, reactions, traps } =
      ruleset;
    const monsters = Object.values(ruleset.monsters).filter((it) =>
      ruleset.families.includes(it.family),
    );
    const tables = [
      classes,
      techniques,
      spells,
      relics,
      items,
      statuses,
      marks,
      reactions,
      traps,
      monsters,
      Object.keys(ruleset.regions).map(ruleset.theme),
      ruleset.ladder.map(({ name }, index) => ({ name: `${index + 1}. ${name}` })),
    ];
    const names = tables.flatMap((table) =>
      Object.values(table).map(({ name }) => name.toLowerCase()),
    );
    const listed = entries
      .filter(({ kind }) => kind !== 'term')
      .map(({ title }) => title.toLowerCase());
    expect(listed.sort()).toEqual(names.sort());
  });

  it('has no gap in its text or in help, and no title too long for the list', () => {
    for (const topic of [...sections, ...entries, ...helpTopics(ruleset)]) {
      expect(textOf(topic), topic.id).toMatch(/\w+ \w+/);
      expect(textOf(topic).replaceAll('\n', '|'), topic.id).not.toMatch(GARBLED);
      expect(textOf(topic), topic.id).not.toMatch(/Infinity|[×÷]/);
      expect(topic.title.length, topic.title).toBeLessThan(24);
    }
  });
});

it('shows a weakness only once the run has checked it', () => {
  const frame = firstFrame('descent', ({ view }) => view.scene === 'map');
  const families = { beasts: { vulnerability: 'ice', resistance: 'fire' } };
  const checked = {
    ...frame,
    view: { ...frame.view, bestiary: { kinds: [], families } },
  } as ShownFrame;
  const element = new RegExp(`(fears|resists) (${ELEMENTS.join('|')})`, 'i');
  expect(said('monsters', frame, CLASSIC_RULES)).not.toMatch(element);
  expect(said('jackal', checked, CLASSIC_RULES)).toContain('Fears ice. Resists fire.');
  expect(said('skeleton', checked, CLASSIC_RULES)).not.toMatch(element);
});

it('answers in plain text', () => {
  expect(said('')).toMatch(/sections: classes, knight techniques, .* terms\./);
  expect(said('Fire Spells')).toMatch(/^Fire spells:[^]*Firebolt: Level 1\. Deals/);
  expect(said('fireball')).toMatch(/^Fireball:[^]*Fireball\+ \(improved\)[^]*Burning: takes/);
  expect(said('poison')).toMatch(/^Poison:[^]*See also: .*Grave Dust/);
  expect(said('xyzzy')).toContain('nothing on "xyzzy"');
});

it('has help that describes the rules in play', () => {
  const help = (ruleset) => helpTopics(ruleset).map(textOf).join('\n');
  expect(help(CLASSIC_RULES)).not.toMatch(/draft|technique|improved/i);
  expect(help(STANDARD_RULES)).not.toContain('You start with the fire wizard. The others');
  const terms =
    'intent, wind-up, stagger, bodyguard, armour, mark, reaction, slot, stamina, forced rest, draft, improved form, unchecked';
  for (const term of terms.split(', '))
    expect(searchHelp(STANDARD_RULES, term).topics[0].title.toLowerCase()).toBe(term);
});

describe('on the screen', () => {
  it('is browsed with the arrows and Enter, and left a step at a time with Esc', async () => {
    const app = await openApp({ rules: 'standard' });
    await app.press('/');
    await app.waitFor('▶ Classes');
    const sections = await app.press('down');
    expect(await app.press('enter')).toMatch(/═ Knight techniques[^]*\+ \(improved\)/);
    const list = await app.press('down');
    expect(await app.press('enter', 'escape')).toBe(list);
    expect(await app.press('escape')).toBe(sections);
    expect(await app.press('escape')).toContain('Daily Descent');
  });

  it('is searched by name and by rule, and tells two of one name apart', async () => {
    const app = await openApp({ rules: 'standard' });
    await app.press('/');
    await app.waitFor('▶ Classes');
    expect(await app.press('battle raises the alarm')).toMatch(/▶ Dowsing Rod[^]*Felt Slippers/);
    expect(await app.press('\x15', 'riposte')).toMatch(
      /Riposte \(technique\)[^]*Riposte \(status\)/,
    );
  });
});
