import { describe, expect, it } from 'vitest';
import { add, attack as hit, bears, bind, damage, encore } from '../../../src/content/shorthand';
import { cast, SKIP } from '../../support/campaign';
import { BRUTE, POST, standardWith } from '../../support/content';
import { arena, attack, defend, HP, STRENGTH, technique } from '../../support/descent';
import { CLASSES, STANDARD_RULES } from '../../support/rules';
import { damageTo, only } from '../../support/table';

const own = { class: 'knight', cost: { stamina: 1 } };
const swing = { ...own, target: 'monster', plus: 'strength' } as const;
const ruleset = standardWith({
  techniques: {
    hew: {
      ...swing,
      name: 'Hew',
      cost: { stamina: 7, health: 4 },
      effects: [hit(200)],
      improved: { effects: [hit(300)] },
    },
    probe: { ...swing, name: 'Probe', needs: bears('target', 'weak'), effects: [hit()] },
    dash: { ...own, name: 'Dash', effects: [encore('hero')] },
    stitch: { ...own, name: 'Stitch', effects: [bind(50)] },
  },
  spells: {
    martyr: {
      ...STANDARD_RULES.spell('sparks'),
      effects: [damage('self', HP)],
    },
  },
  relics: {
    thrift: { name: 'Thrift', glyph: '%', flavour: '', modifiers: [add('technique-cost', -99)] },
  },
});

const knowing = (techniques: string[], more = {}) =>
  arena([BRUTE, POST], { heroClass: 'knight', techniques, ruleset, ...more });
const HEW = technique('hew', 'm1');
const canHew = (table) => table.offered('technique').some((it) => it.technique === 'hew');

describe('a technique', () => {
  it('is paid for in stamina, and in blood that no ward spares', () => {
    const table = knowing(['hew']).set('hero', 'Statuses', { ward: 9 });
    expect(damageTo(table.play(HEW, 10), 'm1')).toBe(2 * (STRENGTH + 10));
    expect(table.view.hero).toMatchObject({ stamina: 18, hp: HP - 4, statuses: { ward: 9 } });
  });

  it('is not offered to a hero who lacks the stamina, or would pay with their life', () => {
    const withStamina = (current) => knowing(['hew']).set('hero', 'Stamina', { current });
    const withHealth = (hp) => knowing(['hew']).setHp('hero', hp);
    const tables = [withStamina(6), withStamina(7), withHealth(4), withHealth(5)];
    expect(tables.map(canHew)).toEqual([false, true, false, true]);
  });

  it('is never made free', () => {
    expect(
      knowing(['hew'], { relics: ['thrift'] })
        .game.odds()
        .cost('hew').stamina,
    ).toBe(1);
  });

  it('is offered only against a monster that meets its need', () => {
    const offered = knowing(['probe']).set('m2', 'Statuses', { weak: 1 }).offered('technique');
    expect(offered.filter((it) => it.technique === 'probe')).toEqual([technique('probe', 'm2')]);
  });

  it('that binds wounds reaches only those of this battle', () => {
    const table = knowing(['stitch']).set('battle', 'Battle', { restLimit: 100 }).setHp('hero', 90);
    table.play(technique('stitch'));
    expect(table.hp('hero')).toBe(100);
  });
});

describe('another turn', () => {
  it("comes before the wizard's", () => {
    const table = knowing(['dash']);
    const phases = [technique('dash'), attack(), SKIP].map((action) => {
      table.play(action);
      return `${table.view.round} ${table.view.phase}`;
    });
    expect(phases).toEqual(['1 hero', '1 wizard', '2 hero']);
  });

  it('is lost by a wizard who has fallen, and does not pass to the hero', () => {
    const table = knowing([], { spells: ['martyr'] });
    table.set('battle', 'Battle', { turns: ['wizard', 'wizard', 'hero'] }).play(cast('fire'));
    table.play(attack());
    expect(table.view.round).toBe(2);
  });
});

describe.each(CLASSES)('a %s', (heroClass) => {
  it('may rest or pass with no stamina, and gets more back from the rest', () => {
    const [rested, passed] = ['rest', 'pass'].map((id) => {
      const table = arena([POST], { heroClass }).set('hero', 'Stamina', { current: 0 });
      table.play(technique(id));
      return table.view;
    });
    expect([rested.phase, passed.phase]).toEqual(['wizard', 'wizard']);
    expect(rested.hero.stamina).toBeGreaterThan(passed.hero.stamina);
    expect([passed.hero.stamina > 0, passed.wizards[0].statuses.focus > 0]).toEqual([true, true]);
  });
});

describe('an event names its ability', () => {
  it('for the plain moves', () => {
    const named = [attack(), defend()].map((it) => only(knowing([]).play(it), 'move')[0].ability);
    expect(named).toEqual(['attack', 'defend']);
  });

  it('by an id that an improved technique keeps', () => {
    const [plain, improved] = ['hew', 'hew+'].map((key) => knowing([key]).play(HEW, 10));
    expect(only(plain, 'move')[0]).toMatchObject({ ability: 'hew' });
    expect(only(plain, 'move')[0].improved).toBeUndefined();
    expect(only(improved, 'move')).toMatchObject([{ ability: 'hew', improved: true }]);
    expect(damageTo(improved, 'm1')).toBe(3 * (STRENGTH + 10));
  });

  it('by an id that an improved spell keeps', () => {
    const events = knowing([], { spells: ['wildfire+'] }).wizard(cast('fire', 2));
    expect(only(events, 'cast')).toMatchObject([{ spell: 2, ability: 'wildfire', improved: true }]);
  });
});
