import { describe, expect, it } from 'vitest';
import { restoreGame } from '../../../../src/game/game';
import { shownFrame } from '../../../../src/game/shown';
import { taleCards } from '../../../../src/ui/text/tales';
import { plainText } from '../../../../src/ui/widgets';
import { STANDARD_RULES } from '../../../support/rules';
import { openBuild, wordsOnTheLeft } from './builds';
import { atTale } from './watched';

const TALES = Object.entries(STANDARD_RULES.tales);
const oneLine = (text: string) => text.replace(/\s+/g, ' ');

/** Gives the party what a tale's options need, so that they say all that they can. */
const equipping = (id: string) => (entities) => {
  entities.run.Satchel.gold = 999;
  entities.floor.Floor.depth = STANDARD_RULES.floors.length;
  for (const element of ['necrotic', 'radiant']) {
    const Identity = { id: element, name: element };
    entities[element] = { ...structuredClone(entities.ice), Identity, Element: { element } };
  }
  for (const { needs = {} } of STANDARD_RULES.tale(id).options) {
    if (needs.item) entities.run.Satchel.items[needs.item] = 1;
    if (needs.class) entities.hero.Class.id = needs.class;
  }
};

const taleWith = (fits: (option) => unknown) => {
  const [id, { options }] = TALES.find(([, tale]) => tale.options.some(fits));
  const index = options.findIndex(fits);
  return { id, key: `${index + 1}`, index, option: options[index] };
};

async function openTale(id: string, change?) {
  const s = await openBuild(atTale(id, change));
  s.ui.typeAhead.raise = () => undefined;
  return s;
}

describe('an event', () => {
  it('fits 80×24 whole, whichever it is', async () => {
    const s = await openTale(TALES[0][0]);
    const cut: string[] = [];
    for (const [id, { name, text }] of TALES) {
      const snapshot = atTale(id, equipping(id));
      s.app.play(await s.store.startUnsaved(snapshot));
      await s.waitFor(name);
      // The items of the chosen option can take the room of the others' rules, until the cursor moves on.
      const words = wordsOnTheLeft(await s.text()) + wordsOnTheLeft(await s.press('down'));
      const cards = taleCards(shownFrame(restoreGame(snapshot, STANDARD_RULES)).view);
      const parts = [text, ...cards.flatMap((card) => [card.name, card.detail ?? '', card.rule])];
      if (!parts.every((part) => words.includes(oneLine(plainText(part))))) cut.push(id);
    }
    expect(cut).toEqual([]);
  });

  it("shows a test's sum and chance, and then the roll", async () => {
    const { id, key, index, option } = taleWith(
      ({ test, needs }) => test?.of === 'agility' && !needs,
    );
    const s = await openTale(id);
    const { bonus, chance } = s.view().tests[index];
    expect(wordsOnTheLeft(await s.text())).toContain(
      `Agility: d20 + ${bonus} must reach ${option.test.against}. ${Math.round(100 * chance)}%:`,
    );
    expect(await s.press(key)).toMatch(/Agility: \d+ \+ \d+ = \d+ against \d+\. (Success|Failure)/);
  });

  it('says why an option is closed, and does not take it', async () => {
    const { id, key, option } = taleWith(
      ({ needs = {} }) => needs.gold && Object.keys(needs).length === 1,
    );
    const s = await openTale(id, (entities) => (entities.run.Satchel.gold = 0));
    expect(await s.press(key)).toContain(`Needs ${option.needs.gold} gold.`);
    expect(s.view().scene).toBe('tale');
  });

  it('waits for its outcome to be read, even when a draft follows', async () => {
    const { id, key, option } = taleWith(
      ({ outcome, test, needs }) => outcome.draft === 'spell' && !test && !needs,
    );
    const s = await openTale(id);
    const told = await s.press(key);
    expect(told).toContain(option.outcome.text.slice(0, 30));
    expect(told).not.toContain('Learn one');
    expect(await s.press('enter')).toContain('Learn one spell');
  });
});
