import { describe, expect, it } from 'vitest';
import { isImproved } from '../../../src/content/forms';
import { rewardVictory } from '../../../src/systems/descent/drafts';
import { POST } from '../../support/content';
import { arena, attack, floor, type Party } from '../../support/descent';
import { STANDARD_RULES } from '../../support/rules';
import { only } from '../../support/table';

const { builds } = STANDARD_RULES.descent;
const KNIGHT: Party = { heroClass: 'knight', wizards: ['fire', 'ice'], level: 2 };
const FOUR = ['challenge', 'riposte+', 'pommel', 'rally'];

/** The draft of this kind that a victory at this step would bring. */
function dealt(kind: 'technique' | 'spell', party: Party = {}, step = 0) {
  return floor(['@'], { ...KNIGHT, ...party })
    .set('run', 'Run', { step })
    .set('run', 'Tally', { battles: builds.rewards.indexOf(kind) + 1 })
    .edit(rewardVictory);
}

const everOffered = (kind: 'technique' | 'spell', party: Party) =>
  new Set(Array.from({ length: 50 }, (_, step) => dealt(kind, party, step).view.choices).flat());

const offering = (kind: string, choices: string[], party: Party = {}) =>
  floor(['@'], { ...KNIGHT, ...party }).set('run', 'Draft', { kind, choices, waiting: [] });

describe.each(['technique', 'spell'] as const)('a draft of a %s', (kind) => {
  it('has three choices, and one of them improves what the party has', () => {
    const { view } = dealt(kind);
    expect([view.kind, view.choices.map(isImproved)]).toEqual([kind, [false, false, true]]);
  });

  it('offers only improved forms on the late floors', () => {
    const [early, late] = [-1, 0].map((by) => dealt(kind, { depth: builds.improvedFrom + by }));
    expect(early.view.choices.map(isImproved)).toEqual([false, false, true]);
    expect(late.view.choices.map(isImproved)).toEqual([true, true, true]);
  });

  it('pays a little gold to a player who takes nothing', () => {
    const table = dealt(kind);
    const { hero, wizards } = table.view;
    table.play({ type: 'pass' });
    expect(table.view).toMatchObject({ scene: 'map', gold: builds.passGold, hero, wizards });
  });
});

describe('a technique', () => {
  it('takes an empty place while there is one', () => {
    const table = offering('technique', ['pommel']);
    table.play({ type: 'draft', choice: 'pommel' });
    expect(table.view.hero.techniques).toEqual(['challenge', 'pommel', 'rest', 'pass']);
  });

  it('must replace one of four, unless it improves one', () => {
    const table = offering('technique', ['disarm', 'pommel+'], { techniques: FOUR });
    const replaced = table.offered('draft').map(({ replace }) => replace);
    expect(replaced).toEqual(['challenge', 'riposte', 'pommel', 'rally', undefined]);

    const improving = table.fork();
    improving.play({ type: 'draft', choice: 'pommel+' });
    expect(improving.view.hero.techniques.slice(0, -2)).toEqual(FOUR.with(2, 'pommel+'));
    const events = table.play({ type: 'draft', choice: 'disarm', replace: 'riposte' });
    expect(only(events, 'drafted')).toMatchObject([{ ability: 'disarm', replaced: 'riposte+' }]);
    expect(table.view.hero.techniques.slice(0, -2)).toEqual(FOUR.with(1, 'disarm'));
  });
});

it('a spell replaces the one of its level', () => {
  const table = offering('spell', ['ice-wall']);
  table.play({ type: 'draft', choice: 'ice-wall' });
  expect(table.view.wizards[1].spells).toEqual(['cone-of-cold', 'ice-wall', 'blizzard']);
});

describe('no draft offers', () => {
  it("another class's technique, or one that is carried", () => {
    const keys = [...everOffered('technique', { techniques: FOUR })];
    expect(new Set(keys.map((key) => STANDARD_RULES.move(key).class))).toEqual(new Set(['knight']));
    expect(keys.filter((key) => [...FOUR, 'riposte'].includes(key))).toEqual([]);
  });

  it('a spell that no wizard of the party could cast', () => {
    const spells = [...everOffered('spell', {})].map(STANDARD_RULES.spell);
    expect(new Set(spells.map(({ element }) => element))).toEqual(new Set(['fire', 'ice']));
    expect(Math.max(...spells.map(({ needsLevel }) => needsLevel))).toBe(2);
  });

  it('a spell for a wizard who has fallen', () => {
    const table = floor(['@'], KNIGHT)
      .setHp('ice', 0)
      .set('ice', 'Down', {})
      .set('run', 'Tally', { battles: builds.rewards.indexOf('spell') + 1 })
      .edit(rewardVictory);
    const elements = table.view.choices.map((key) => STANDARD_RULES.spell(key).element);
    expect(elements).toEqual(['fire', 'fire', 'fire']);
  });

  it('what spends a status that the party cannot give', () => {
    const offersRip = (techniques) =>
      everOffered('technique', { heroClass: 'berserker', techniques }).has('rip-open');
    expect([['red-swing'], ['gash']].map(offersRip)).toEqual([false, true]);
  });

  it('a spell that would replace the only one that it builds on', () => {
    const offersAvalanche = (spell) =>
      everOffered('spell', { wizards: ['ice'], level: 3, spells: [spell] }).has('avalanche');
    expect(['deep-winter', 'rime-needle'].map(offersAvalanche)).toEqual([false, true]);
  });
});

describe('a level', () => {
  function winWith(progress: number, levels = 0) {
    const table = arena([POST], KNIGHT).set('run', 'Renown', { progress, levels }).setHp('m1', 1);
    table.play(attack());
    return table;
  }
  const levelsOf = ({ view }) => [view.hero, ...view.wizards].map(({ level }) => level);

  it('is earned by the whole party, and must be given to one of them', () => {
    const table = winWith(builds.levels[0] - 1);
    expect(table.view).toMatchObject({ kind: 'level', choices: ['hero', 'fire', 'ice'] });
    expect([levelsOf(table), table.offered('pass')]).toEqual([[1, 2, 2], []]);
    table.play({ type: 'draft', choice: 'ice' });
    expect([levelsOf(table), table.view.kind]).toEqual([[1, 2, 3], 'technique']);
    expect(table.view.wizards.map(({ slots }) => slots[3] > 0)).toEqual([false, true]);
  });

  it('does not come a point too soon, nor after the last', () => {
    const tables = [winWith(builds.levels[0] - 2), winWith(9999, builds.levels.length)];
    expect(tables.map(({ view }) => view.kind)).toEqual(['technique', 'technique']);
  });

  it('is too rare for everyone to reach the top', () => {
    const { 'descent-hero': hero, 'descent-wizard': wizard } = STANDARD_RULES.tracks;
    const wanted = hero.length - 1 + builds.wizards * (wizard.length - builds.wizardLevel);
    expect(builds.levels.length).toBeLessThan(wanted);
  });
});

it('a new technique needs room even when it comes improved', () => {
  const table = offering('technique', ['bulwark+', 'pommel+'], { techniques: FOUR });
  const ways = (key: string) => table.offered('draft').filter(({ choice }) => choice === key);
  expect([ways('bulwark+').length, ways('pommel+').length]).toEqual([4, 1]);
  table.play({ type: 'draft', choice: 'bulwark+', replace: 'rally' });
  expect(table.entity('hero').Book.keys).toEqual(['challenge', 'riposte+', 'pommel', 'bulwark+']);
});
