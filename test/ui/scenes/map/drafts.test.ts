import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { idIn, improvedKey } from '../../../../src/content/forms';
import { restoreGame } from '../../../../src/game/game';
import { shownFrame } from '../../../../src/game/shown';
import { Stage } from '../../../../src/ui/scenes/play/stage';
import {
  itemAbout,
  relicAbout,
  relicRule,
  spellAbout,
  spellRule,
  techniqueAbout,
  techniqueRule,
} from '../../../../src/ui/text/rules';
import { STANDARD_RULES as RULES } from '../../../support/rules';
import { openScreen } from '../../../support/screen';
import { drafting, openBuild, standardFloor, techniquesOf, wordsOnTheLeft } from './builds';

const KNIGHT = techniquesOf('knight');
const SPELLS = Object.keys(RULES.spells);
const DRAFTED = SPELLS.find((id) => RULES.spell(id).drafted && RULES.spell(id).element === 'fire');

describe('at 80x24', () => {
  const frame = shownFrame(restoreGame(standardFloor(drafting('spell', [])), RULES));
  const bothForms = (ids: string[]) => [...ids, ...ids.map(improvedKey)];
  const techniques = Object.keys(RULES.classes).flatMap(techniquesOf);

  it.each([
    ['technique', bothForms(techniques), techniqueRule, techniqueAbout],
    ['spell', bothForms(SPELLS), spellRule, spellAbout],
    ['relic', Object.keys(RULES.relics), relicRule, relicAbout],
  ])(
    'every %s shows its rule and its terms, beside the next longest two',
    async (kind, all, rule, about) => {
      const s = openScreen();
      const depth = RULES.floors.length;
      // The party has only two of the four wizards to ask about.
      const odds = { ...frame.view.odds, slots: () => frame.view.odds.slots('fire') };
      const ruleOf = (key: string) => rule(RULES, key, depth);
      const keys = all.toSorted((a, b) => ruleOf(b).length - ruleOf(a).length);
      for (let first = 0; first < keys.length; first += 3) {
        const choices = keys.slice(first, first + 3);
        const [offer, actions] =
          kind === 'relic'
            ? [
                { scene: 'relic-choice', offer: choices },
                [...choices.map((relic) => ({ type: 'take-relic', relic })), { type: 'leave' }],
              ]
            : [
                { kind, choices },
                [...choices.map((choice) => ({ type: 'draft', choice })), { type: 'pass' }],
              ];
        const view = { ...frame.view, odds, depth, ...offer };
        s.ui.reset(new Stage(s.ui, [{ ...frame, view, actions }], () => undefined));
        const words = wordsOnTheLeft(await s.text());
        expect(words).toContain(ruleOf(choices[0]));
        expect(words).toContain(about(RULES, choices[0], depth).slice(ruleOf(choices[0]).length));
        expect(words).not.toMatch(/…|▼/);
        // The terms of a long card can take the others' room, which they have again at Pass or Leave.
        const isLong = first < 12 || about(RULES, choices[0], depth).length > 300;
        const compared = isLong ? wordsOnTheLeft(await s.press('up')) : words;
        for (const key of choices) expect(compared).toContain(ruleOf(key));
      }
    },
  );

  it.each([
    ['item', RULES.items, itemAbout],
    ['relic', RULES.relics, relicAbout],
  ])("a full stall has room for the longest %s's words", async (kind, table, about) => {
    const s = openScreen();
    const wordsOf = (id: string) => about(RULES, id, 1);
    const [id] = Object.keys(table).sort((a, b) => wordsOf(b).length - wordsOf(a).length);
    const wares = Array(RULES.descent.merchant.items + 1).fill({ kind, id, price: 0, sold: false });
    const actions = [{ type: 'buy', ware: 0 }, { type: 'leave' }];
    const view = { ...frame.view, scene: 'shop', wares };
    s.ui.reset(new Stage(s.ui, [{ ...frame, view, actions }], () => undefined));
    expect(wordsOnTheLeft(await s.text())).toContain(wordsOf(id));
  });

  it('a stall says which wares are items, and which of them a relic forbids', async () => {
    const s = openScreen();
    const vow = Object.keys(RULES.relics).find((id) => RULES.relic(id).prevents?.includes('items'));
    const wares = ['battle', 'anywhere'].map((usable) => {
      const id = Object.keys(RULES.items).find((it) => RULES.item(it).usable === usable);
      return { kind: 'item', id, price: 5, sold: false };
    });
    const actions = wares.map((_, ware) => ({ type: 'buy', ware }));
    const view = { ...frame.view, scene: 'shop', wares, relics: [vow] };
    s.ui.reset(new Stage(s.ui, [{ ...frame, view, actions }], () => undefined));
    const words = wordsOnTheLeft(await s.text());
    expect(words.match(/5 gold, cannot be used/g)).toHaveLength(1);
    // The cursor passes over the ware that is of no use.
    expect(words).toContain('Item, used once on the map.');
    expect(wordsOnTheLeft(await s.press('up'))).toContain(
      `Item that you cannot use, with the ${RULES.relic(vow).name}.`,
    );
  });
});

it('shows an improvement beside what it improves on, and takes it in place', async () => {
  const key = improvedKey(RULES.heroClass('knight').technique);
  const s = await openBuild(standardFloor(drafting('technique', [key])));
  const words = wordsOnTheLeft(await s.text());
  expect(words).toContain(techniqueRule(RULES, key, 1));
  expect(words.split('Improves on:')[1]).toContain(techniqueRule(RULES, idIn(key), 1));
  await s.press('enter');
  expect(s.view().hero.techniques[0]).toBe(key);
});

it('says whose a spell is and what it replaces, and pays for a pass', async () => {
  const s = await openBuild(standardFloor(drafting('spell', [DRAFTED])));
  const place = (RULES.spell(DRAFTED).cost?.slot ?? 1) - 1;
  const { name } = RULES.spell(RULES.firstSpells('fire')[place]);
  expect(wordsOnTheLeft(await s.text())).toMatch(
    new RegExp(`Fire, level ${place + 1}.*Replaces ${name}:`),
  );
  await s.press('up', 'enter');
  expect(s.view()).toMatchObject({ scene: 'map', gold: RULES.descent.builds.passGold });
});

it('asks which technique makes room when four are carried, and can be backed out of', async () => {
  const [held, fresh] = [KNIGHT.slice(0, 4), KNIGHT[4]];
  const s = await openBuild(
    standardFloor((entities) => {
      entities.hero.Book.keys = [...held];
      drafting('technique', [fresh])(entities);
    }),
  );
  expect(await s.press('enter')).toContain('Which technique makes room?');
  expect(await s.press('escape')).toContain('╔═ Learn one technique');
  expect(await s.press('enter', 'down')).toContain(`Give up ${RULES.move(held[1]).name}`);
  await s.press('enter');
  expect(s.view().hero.techniques.slice(0, 4)).toEqual(held.with(1, fresh));
});

it('says what a level brings to each, and opens the next draft at its top', async () => {
  const s = await openBuild(standardFloor(drafting('level', ['hero', 'fire'], ['technique'])));
  const [before] = s.view().wizards;
  const gain = /Fire level \d to \d Gains \+(\d+) HP/.exec(wordsOnTheLeft(await s.text()))[1];
  expect(await s.press('down', 'enter')).toMatch(/Learn one technique[^]*▶ 1 /);
  expect(s.view().wizards[0]).toMatchObject({
    level: before.level + 1,
    maxHp: before.maxHp + +gain,
  });
});

it('lets no held key choose, though it starts to repeat only after a while', async () => {
  const s = await openBuild(standardFloor(drafting('level', ['hero'], ['technique'])));
  await s.press('enter');
  await sleep(200);
  await s.send('\r');
  expect(s.view()).toMatchObject({ scene: 'draft', kind: 'technique' });
  await s.press('enter');
  expect(s.view().scene).toBe('map');
});

it("gives a relic's rarity, and warns that a boss's has a price", async () => {
  const relics = ['rare', 'boss'].map((rarity) =>
    Object.keys(RULES.relics).find((id) => RULES.relic(id).rarity === rarity),
  );
  const s = await openBuild(standardFloor(({ run }) => (run.Offer = { relics })));
  expect(await s.text()).toMatch(/ rare [^]* boss relic, with a price/);
});

it('tells at a campfire of the spell that was drafted, and of a relic that changes a rest', async () => {
  const spell = SPELLS.find((id) => {
    const { drafted, element, cost } = RULES.spell(id);
    return drafted && element === 'fire' && cost?.slot === 3;
  });
  const [relic] = Object.entries(RULES.relics).find(([, { modifiers }]) =>
    modifiers?.some(({ stat }) => stat === 'healing'),
  );
  const s = await openBuild(
    standardFloor((entities) => {
      entities.hero.Health.current = 1;
      entities.fire.Book = { keys: RULES.firstSpells('fire').with(2, spell) };
      entities.run.Offer = { relics: [relic] };
      const Thing = { kind: 'campfire', what: '', gold: 0 };
      const { Position } = structuredClone(entities.hero);
      entities.camp = { Identity: { id: 'camp', name: 'camp' }, Position, Thing };
    }),
  );
  await s.press('enter', '.', 'G');
  await s.clickOn('Campfire');
  const [, promised] = / 1 to (\d+)\./.exec(wordsOnTheLeft(await s.text()));
  expect(await s.press('2')).toContain(RULES.spell(spell).name);
  await s.press('escape', '1');
  const { hp, maxHp } = s.view().hero;
  expect(hp).toBe(Number(promised));
  expect(hp).toBeGreaterThan(1 + (maxHp * RULES.descent.campRest.hero) / 100);
});

it('a spell for a wizard who has fallen says so', async () => {
  const s = await openBuild(
    standardFloor((entities) => {
      drafting('spell', [DRAFTED])(entities);
      entities.fire.Health.current = 0;
    }),
  );
  expect(await s.text()).toContain('Fire (has fallen), level');
});
