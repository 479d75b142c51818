import { expect, it } from 'vitest';
import { MODES } from '../../../src/core/modes';
import { Random } from '../../../src/core/random';
import { scaled, STRESS_TIMEOUT } from '../../support/stress';
import { newRun, openPlain } from './talk';

const ANSWERS = scaled(600);

const WORDS =
  `1 1 1 1 2 2 3 4 5 6 7 8 status look about map items bestiary build compendium why pass log brief inspector help
  settings title history continue tutorial replay jump step travel fight swap target yes back a b m1
  fire hero n sw entities __proto__ 龍 -1 1e3 % ( \\`.split(/\s+/);

it.each([...MODES, 'standard'])(
  'survives random answers, starting from a %s',
  { timeout: STRESS_TIMEOUT },
  async (variant) => {
    const [mode, rules] = variant === 'standard' ? ['descent', variant] : [variant, 'classic'];
    const random = Random.stream(variant, 'answers');
    let left = ANSWERS;
    const { replies } = await openPlain({ rules }).talk(newRun({ mode, seed: 'oak' }), (said) => {
      if (left-- === 0) return undefined;
      // Both of these menus have a number that quits.
      if (/What next\?|Type a number or a name:/.test(said))
        return random.pick(['2', '3', '4', '5', '6', '7']);
      return random.chance(70) ? random.pick(WORDS) : `${random.pick(WORDS)} ${random.pick(WORDS)}`;
    });
    expect(replies).toHaveLength(ANSWERS + 1);
    expect(replies).not.toContain('');
    expect(replies.filter((reply) => /undefined|NaN|\[object/.test(reply))).toEqual([]);
  },
);
