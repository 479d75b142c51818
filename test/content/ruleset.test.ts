import { describe, expect, it } from 'vitest';
import { makeBot } from '../../src/bots/registry';
import { makeWorld } from '../../src/components/world';
import { restore } from '../../src/components/world/stored';
import { CLASSIC } from '../../src/content/classic';
import { loadRuleset } from '../../src/content/ruleset';
import { strike } from '../../src/content/shorthand';
import { relicDealer } from '../../src/systems/descent/loot';
import { SKIP } from '../support/campaign';
import { BRUTE, kindNamed } from '../support/content';
import { arena, attack, defend, HP, newDescent } from '../support/descent';
import { CLASSIC_RULES } from '../support/rules';
import { only } from '../support/table';

const described = { name: 'Last Ember', glyph: '%', flavour: '' };

it('runs two games with different content side by side', () => {
  const { attack: usual } = CLASSIC_RULES.heroes.moves;
  const moves = { ...CLASSIC_RULES.heroes.moves, attack: { ...usual, cost: { stamina: 1 } } };
  const tables = [arena([BRUTE]), arena([BRUTE], { content: { heroes: { moves } } })];
  for (let round = 0; round < 2; round++) {
    for (const action of [attack(), SKIP]) for (const table of tables) table.play(action);
  }
  expect(tables.map(({ view }) => view.hero.stamina)).toEqual([13, 23]);
  expect(tables.map(({ game }) => game.odds().cost('attack').stamina)).toEqual([6, 1]);
});

describe('loading', () => {
  const withRelic = (fields: object) => () =>
    loadRuleset([CLASSIC, { relics: { ember: { ...described, ...fields } } }]);
  const doing = (effect: object) => withRelic({ triggers: [{ on: 'kill', effects: [effect] }] });

  it('names the entry and the field of a mistake', () => {
    expect(withRelic({ modifiers: [{ stat: 'luck' }] })).toThrow('relics.ember.modifiers.0.stat');
    expect(doing({ do: 'status', to: 'hero', status: 'luck' })).toThrow(
      'relics.ember: "luck" is not one of the statuses',
    );
    expect(doing({ do: 'summon', kind: 'cat' })).toThrow('"cat" is not one of the monsters');
  });

  it('adds after what is there, replaces in place, and freezes the result', () => {
    const { relics } = loadRuleset([
      CLASSIC,
      { relics: { ember: described, catalyst: described } },
    ]);
    expect(Object.keys(relics)).toEqual([...Object.keys(CLASSIC.relics), 'ember']);
    expect(relics.catalyst.name).toBe('Last Ember');
    expect(() => (relics.ember.name = 'Other')).toThrow(TypeError);
  });
});

it('deals a run no relic twice, though its content gains one on the way', () => {
  const [before, after] = [{}, { ember: described }].map((relics) =>
    loadRuleset([CLASSIC, { relics }]),
  );
  for (let seed = 0; seed < 10; seed++) {
    const snapshot = newDescent(`deck-${seed}`, before).game.snapshot();
    const world = restore(makeWorld(after), snapshot);
    const dealt = Object.values(snapshot.entities).flatMap(({ Offer }) => Offer?.relics ?? []);
    for (let depth = 2; depth <= 8; depth++) dealt.push(...relicDealer(world, depth)(3));
    expect(new Set(dealt).size).toBe(dealt.length);
  }
});

describe('one entry with a condition', () => {
  const when = { is: 'hurt', who: 'hero', belowPercent: 50 } as const;
  const effects = [{ do: 'damage', to: 'target', amount: HP }] as const;
  const content = {
    relics: { ember: { ...described, triggers: [{ on: 'attack', when, effects }] } },
  };
  // One blow from this monster is worth defending against, unless it can be slain first.
  const OGRE = kindNamed('ogre', { moves: [strike('hits', 'hero', 300)] });
  const facing = (health: number) =>
    arena([OGRE], { content, relics: ['ember'], rules: 'lair' })
      .set('hero', 'Attributes', { agility: 20 })
      .setHp('hero', health);

  it('fires, and is previewed, only while it holds', () => {
    const [whole, hurt] = [facing(HP / 2), facing(HP / 2 - 1)];
    expect([whole, hurt].map(({ game }) => game.odds().preview(attack()).killChance)).toEqual([
      0, 1,
    ]);
    expect([whole, hurt].map((table) => only(table.play(attack()), 'slain').length)).toEqual([
      0, 1,
    ]);
  });

  it('changes what the expert does', () => {
    const choice = (health: number) =>
      makeBot('descent', 'expert', { seed: '' })(facing(health).game);
    expect([choice(HP / 2), choice(HP / 2 - 1)]).toEqual([defend(), attack()]);
  });
});

it('has the expert cast a spell that it has never heard of', () => {
  const nova = { ...CLASSIC_RULES.spells.firebolt, name: 'Nova', roll: { min: HP, max: HP } };
  const families = { vermin: { vulnerability: 'none', resistance: 'none' } };
  const table = arena([BRUTE], { content: { spells: { nova } } });
  const { game } = table.set('run', 'Lore', { families }).toWizard();
  expect(makeBot('descent', 'expert', { seed: '' })(game)).toMatchObject({
    type: 'cast',
    spell: 4,
  });
});
