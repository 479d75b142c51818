import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { nameProblem, parseStat } from '../../src/storage/names';
import { Profile } from '../../src/storage/profile';
import { cleanSeed, dailySeed, makeSeed } from '../../src/storage/seeds';
import { scratchFolder } from '../support/scratch';

describe('a name', () => {
  it.each(['Ada', 'x'.repeat(24), '龍'.repeat(12), 'e\u0301'.repeat(24), '👩‍🚀 {b}"Zoë"', 'عائشة'])(
    'may be %s',
    (name) => expect(nameProblem(name)).toBeNull(),
  );

  it.each([
    ['', 'empty'],
    ['   ', 'empty'],
    ['\u200b', 'empty'],
    ['x'.repeat(25), '25 columns'],
    ['龍'.repeat(13), '26 columns'],
    [`a${'\u0301'.repeat(500)}`, 'too long'],
    ['a\x1b[31m', 'control'],
    ['a\x9b31m', 'control'],
  ])('may not be %j', (name, reason) => expect(nameProblem(name)).toContain(reason));
});

it('takes a strength or agility from 0 to 99', () => {
  expect(['0', ' 99 ', '07'].map(parseStat)).toEqual([0, 99, 7]);
  for (const text of ['', '100', '-1', '1.5', '1e1', '0x9']) expect(parseStat(text)).toBeNull();
});

describe('a seed', () => {
  it('can be said aloud', () => expect(makeSeed()).toMatch(/^([^aeiou][aeiou]-?){4}$/));

  it('is the same all through one UTC day', () => {
    expect(dailySeed(new Date('2026-03-01T23:30:00-05:00'))).toBe('daily-2026-03-02');
  });

  it('loses its case, its spaces and its control characters', () => {
    expect(cleanSeed('  Old\x1bOAK\n')).toBe('old?oak');
  });
});

describe('the profile', () => {
  it('is there the next time', () => {
    const file = join(scratchFolder(), 'new', 'profile.json');
    const first = new Profile(file);
    first.markHintSeen('swap');
    first.finishTutorial();
    first.rememberName('Zoë');
    const next = new Profile(file);
    expect(next).toMatchObject({ tutorialDone: true, lastName: 'Zoë' });
    expect([next.hasSeenHint('swap'), next.hasSeenHint('flee')]).toEqual([true, false]);
    next.forgetHints();
    expect(new Profile(file).hasSeenHint('swap')).toBe(false);
  });

  it('starts afresh when it cannot be read, and works on when it cannot be written', () => {
    const file = join(scratchFolder(), 'profile.json');
    writeFileSync(file, '{"tutorialDone": tr');
    expect(new Profile(file).tutorialDone).toBe(false);
    const homeless = new Profile(join(file, 'profile.json'));
    homeless.markHintSeen('swap');
    expect(homeless.hasSeenHint('swap')).toBe(true);
  });
});
