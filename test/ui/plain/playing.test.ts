import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { describe, expect, it } from 'vitest';
import type { Action } from '../../../src/core/actions';
import type { Frame } from '../../../src/game/types';
import { gameOptions } from '../../../src/ui/plain/play';
import type { Answer } from '../../../src/ui/plain/answers';
import type { Option } from '../../../src/ui/plain/options';
import { STRESS_TIMEOUT } from '../../support/stress';
import { drawnFloor } from '../scenes/map/support';
import { sampleFrames } from '../text/games';
import { newRun, openPlain, wanderer } from './talk';

const campaign = newRun({ mode: 'campaign', seed: 'oak' });
const descent = newRun({ mode: 'descent', seed: 'oak', name: 'Zoë 龍' });

it('can reach every legal action of whole games', { timeout: STRESS_TIMEOUT }, () => {
  const actionsIn = (options: readonly Option<Answer>[]): Action[] =>
    options.flatMap(({ value, choices = [], disabled }) =>
      disabled
        ? []
        : [
            ...(typeof value === 'object' && 'action' in value ? [value.action] : []),
            ...actionsIn(choices),
          ],
    );
  // Any wizard's check is the same check, and abandoning is a word rather than a number.
  const essence = (action: Action) =>
    action.type.startsWith('check') ? { ...action, wizard: null } : action;
  const missing = (frame: Frame) => {
    const targets =
      frame.view.scene === 'battle'
        ? frame.view.monsters.filter(({ hp }) => hp > 0).map(({ id }) => id)
        : [undefined];
    const offered = targets.flatMap((target) => actionsIn(gameOptions(frame, target))).map(essence);
    return frame.actions
      .filter(({ type }) => !['stride', 'abandon', 'forfeit'].includes(type))
      .filter((action) => !offered.some((other) => isDeepStrictEqual(other, essence(action))));
  };
  expect(sampleFrames().flatMap(missing)).toEqual([]);
});

describe('what is said', () => {
  it('is what changed, until status is asked for', async () => {
    const { replies } = await openPlain().talk(campaign, ['1', 'skip', 'status']);
    expect(replies[0]).toContain('Imp: 6/6 HP');
    expect(replies[2]).toMatch(/Fire: \d\/10 HP/);
    expect(replies[2]).not.toMatch(/Imp: |Battle 1|Not now/);
    expect(replies[3]).toMatch(/Battle 1[^]*Imp: 6\/6 HP[^]*Seed oak/);
  });

  it('leaves out unchanged choices when brief', async () => {
    const { replies } = await openPlain().talk(campaign, ['1', 'brief', 'skip', '']);
    expect(replies[3]).not.toContain('Firebolt');
    expect(replies[4]).toContain('1. Firebolt');
  });

  it('gives a hint once for each player, or never if hints are off', async () => {
    const plain = openPlain();
    const hints = async (game: typeof plain) =>
      (await game.talk(campaign, ['1'])).all.includes('Hint: A check');
    expect([
      await hints(plain),
      await hints(plain),
      await hints(openPlain({ hints: false })),
    ]).toEqual([true, false, false]);
  });

  it('shows a name as typed, or in ASCII when that is asked for', async () => {
    expect((await openPlain().talk(descent, ['1'])).last).toContain('Zoë 龍: ');
    const { all } = await openPlain({ ascii: true }).talk(descent, ['1', 'map', 'help glossary']);
    expect(all).toContain('Zoe ?: ');
    expect(all).toMatch(/^[ -~\n]*$/);
  });

  it('lists what is in sight with direction and distance', async () => {
    const { all } = await openPlain().talk(descent, wanderer('oak', /Explore|Attack/, 25));
    expect(all).toMatch(/^In sight: .*, \d+ steps? (north|south|east|west)/m);
  });
});

describe('the words that take no turn', () => {
  it.each([
    [descent, 'status fire', 'Spell book'],
    [descent, 'status hero', /Strength \d+: attacks/],
    [descent, 'look', /You are here/],
    [descent, 'map', /^[^a-z]*@/m],
    [descent, 'bestiary', 'no monster yet'],
    [descent, 'log', 'Floor 1: '],
    [descent, 'search ward', 'Soaks up'],
    [campaign, 'look imp', 'Slashes for 1-3'],
    [campaign, 'about 1', 'Firebolt: Deals 1-6'],
    [campaign, '?', 'status: the party'],
    [campaign, 'help xyzzy', 'nothing on "xyzzy"'],
    [campaign, 'inspector', /led to [^]*The active state is battle/],
    [campaign, 'inspector entities', /^m1: .*Health/m],
    [campaign, 'inspector m1', /Health .*6/],
  ])('answer %#: %2$s', async (start, word, reply) => {
    const plain = openPlain();
    expect((await plain.talk(start, ['1', word])).last).toMatch(reply);
    expect(await plain.runs()).toMatchObject([{ steps: 1 }]);
  });
});

describe('a Duel', () => {
  it('asks for what its options left out, refuses bad answers, and shows the dice', async () => {
    const plain = openPlain();
    const answers = [
      'classic',
      'human',
      'x'.repeat(25),
      'Kit',
      'type',
      '100',
      '8',
      '9',
      '',
      'roll',
    ];
    const { replies, last } = await plain.talk(newRun({ mode: 'duel', seed: 'oak' }), answers);
    expect(replies[3]).toContain('25 columns wide');
    expect(replies[6]).toContain('whole number from 0 to 99');
    expect(last).toMatch(
      /Kit has strength 8 and agility 9\.\nBram has .* \(d12 \d+, d10 \d+, d8 \d\)/,
    );
    expect((await plain.runs())[0].setup).toMatchObject({ format: 'classic', opponent: 'human' });
  });

  it('says the same to the second player whatever the first one typed', async () => {
    const heroes = [{ name: 'Kit', stats: null }];
    const duel = newRun({
      mode: 'duel',
      seed: 'oak',
      format: 'classic',
      opponent: 'human',
      heroes,
    });
    const after = async (...answers: string[]) =>
      (await openPlain().talk(duel, [...answers, 'inspector', 'log', 'status'])).all;
    expect(await after('atack', 'attack')).toBe(await after('defnd', 'defend'));
  });
});

describe('a run that cannot be saved', () => {
  function blocked() {
    const plain = openPlain();
    mkdirSync(dirname(plain.home.runs), { recursive: true });
    writeFileSync(plain.home.runs, 'in the way');
    return plain;
  }

  it('says so at once, and can be retried', async () => {
    const plain = blocked();
    const answers = ['retry', 'retry', '1'];
    const { replies } = await plain.talk(campaign, () => {
      if (answers.length === 2) rmSync(plain.home.runs);
      return answers.shift();
    });
    expect(replies.slice(0, 2)).toEqual(
      Array(2).fill(expect.stringContaining('could not be saved')),
    );
    expect(replies[2]).toContain('The run is saved.');
    expect(await plain.runs()).toMatchObject([{ steps: 1 }]);
  });

  it('can be played unsaved, and then asks before quitting', async () => {
    const { replies } = await blocked().talk(campaign, ['play', '1', 'quit', 'no']);
    expect(replies[2]).toContain('Fire takes the field.');
    expect(replies[3]).toContain('Leave anyway?');
    expect(replies[4]).toContain("Fire's move:");
  });
});

it('walks on to the chosen place past a find', async () => {
  const plain = openPlain();
  const corridor = '#######\n#@.!.&#\n#######';
  const session = await plain.store.startUnsaved(drawnFloor(corridor));
  const { last } = await plain.talk({ at: 'run', session }, ['travel campfire']);
  expect(session.frame().view.scene).toBe('camp');
  expect(last).toMatch(/healing draught/);
  expect(last).not.toContain('You stop');
});

it('says what bars the way to a place', async () => {
  const plain = openPlain();
  const session = await plain.store.startUnsaved(drawnFloor('#######\n#@.^.&#\n#######'));
  const { last } = await plain.talk({ at: 'run', session }, ['travel campfire']);
  expect(last).toMatch(/no way there\. The only known way is over a /);
});

it('asks nothing about a Duel whose heroes and opponent were given', async () => {
  const heroes = [{ name: 'Bram', stats: null }];
  const { all } = await openPlain().talk(newRun({ mode: 'duel', heroes, opponent: 'naive' }), []);
  expect(all).toMatch(/Ada has strength[^]*Duel, Knockout/);
});
