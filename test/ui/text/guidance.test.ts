import { describe, expect, it } from 'vitest';
import { ELEMENTS } from '../../../src/core/elements';
import { MODES } from '../../../src/core/modes';
import { helpTopics, searchHelp, topicFor } from '../../../src/ui/text/help';
import { hintsFor } from '../../../src/ui/text/hints';
import { plainText } from '../../../src/ui/widgets/text';
import { CLASSIC_RULES } from '../../support/rules';
import { descentFrame, HERO, wizard } from '../scenes/battle/support';
import { firstFrame, framesOf, GARBLED } from './games';

describe('help', () => {
  const paragraphs = helpTopics(CLASSIC_RULES).flatMap((topic) => topic.paragraphs.map(plainText));

  it('has no gap in its text', () => {
    expect(paragraphs.filter((text) => GARBLED.test(text))).toEqual([]);
  });

  it('names no element beside a Campaign monster', () => {
    for (const { kind } of CLASSIC_RULES.campaign.monsters) {
      const lines = paragraphs.filter((text) => text.includes(CLASSIC_RULES.monster(kind).name));
      expect(lines).not.toEqual([]);
      expect(lines.join(' ')).not.toMatch(new RegExp(ELEMENTS.join('|'), 'i'));
    }
  });

  it.each([
    [' STAMINA ', 'Stamina'],
    ['armor', 'Armour'],
    ['scald', 'Scald'],
    ['duel', 'The Duel'],
    ['train evenly', 'The Campaign'],
    ['fire bomb', 'Fire Bomb'],
    ['How do I heal?', 'Healing'],
    ['how to win', 'How to win'],
    ['stamnia', 'Stamina'],
    ['relics', 'Relic'],
    ['xp', 'Experience'],
    ['autoexplore', 'Explore'],
    ['food', 'Hunger'],
    ['wield', 'Equipment'],
    ['morgue', 'Summary'],
    ['stealth', 'Asleep'],
    ['color', 'Settings'],
    ['statechart', 'The inspector'],
    ['●', 'Slot'],
    ['@', 'The map'],
  ])('finds %j', (query, title) => {
    expect(searchHelp(CLASSIC_RULES, query).topics[0].title).toBe(title);
  });

  it('finds nothing for nonsense, and takes no query for a pattern', () => {
    expect(['xyzzy', '(.*\\'].flatMap((query) => searchHelp(CLASSIC_RULES, query).topics)).toEqual(
      [],
    );
  });

  it('opens at the rules of the scene', () => {
    const battle = firstFrame('descent', ({ view }) => view.scene === 'battle');
    expect(helpTopics(CLASSIC_RULES).find(({ id }) => id === topicFor(battle))?.title).toBe(
      'Descent battles',
    );
  });
});

describe('hints', () => {
  it('say by the second battle of a Campaign to train the party evenly', () => {
    const seen = new Map<string, string>();
    for (const frame of framesOf('campaign', 'naive', 'oak')) {
      const hint = hintsFor(frame).find(({ id }) => !seen.has(id));
      if (hint) seen.set(hint.id, hint.text);
      if (frame.view.mode === 'campaign' && frame.view.battle === 2) break;
    }
    expect([...seen.values()].join(' ')).toContain('Train the party evenly');
  });

  it.each(MODES)('of a %s fit on one line of the smallest screen', (mode) => {
    const hints = [...framesOf(mode, 'naive', 'oak')].flatMap((it) => hintsFor(it, () => 'x'));
    expect(hints).not.toEqual([]);
    expect(hints.filter(({ text }) => text.length > 76)).toEqual([]);
  });

  it.each([
    [[], 'Defend, use an item or flee.'],
    [['flee'], 'Defend or use an item.'],
    [['flee', 'use'], 'Defend.'],
    [['flee', 'use', 'hero-defend'], ''],
  ])('offer a hero in danger only what is allowed, without %j', (barred, advice) => {
    const frame = descentFrame({ hero: { ...HERO, hp: 1 } });
    const actions = frame.actions.filter(({ type }) => !barred.includes(type));
    expect(hintsFor({ ...frame, actions }).find(({ id }) => id === 'low-health').text).toBe(
      `The run ends if the hero falls. ${advice}`.trim(),
    );
  });

  it('advise a swap against doom only where one can be made', () => {
    const doomed = wizard('fire', { statuses: { doom: 2 } });
    const advises = (...wizards) =>
      hintsFor(descentFrame({ phase: 'wizard', wizards })).some(({ id }) => id === 'doom');
    expect([advises(doomed, wizard('ice')), advises(doomed)]).toEqual([true, false]);
  });

  it("name the player's own keys", () => {
    const map = firstFrame('descent', ({ view }) => view.scene === 'map');
    const text = (say?: () => string) =>
      hintsFor(map, say).find(({ id }) => id === 'explore')?.text;
    expect([text(() => 'z'), text()]).toEqual([
      expect.stringMatching(/^Explore \(z\) walks/),
      expect.stringMatching(/^Explore walks/),
    ]);
  });
});
