import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { Context } from '../../src/cli/context';
import { UsageError } from '../../src/cli/errors';
import { dispatch } from '../../src/cli/program';
import { Failure } from '../../src/storage/failure';
import { hasControls } from '../../src/storage/text';
import { runPlain } from '../../src/ui/plain';
import { scratchFolder } from '../support/scratch';
import { cases, STRESS_TIMEOUT } from '../support/stress';

vi.mock('../../src/ui/plain');
vi.mock('../../src/cli/headless/protocol');

beforeEach(() => {
  vi.stubEnv('BATTLECODE_HOME', scratchFolder());
});

const parse = (line: string) => dispatch(new Context(), line.split(' '));

async function launchOf(line: string) {
  await parse(line);
  return vi.mocked(runPlain).mock.lastCall?.[0];
}

describe('the command line', () => {
  it.each([
    ['desent', 'Did you mean "descent"?'],
    ['play', 'Choose from descent, campaign, duel,'],
    ['duel --sed oak', 'Did you mean --seed?'],
    ['duel now', 'Too many arguments'],
    ['duel --format long', 'knockout, classic'],
    ['duel --opponent cat', 'human, random, naive, expert'],
    ['duel --hero Ada:9', 'both numbers or neither'],
    ['duel --hero A:da:9:7', 'no colon'],
    ['duel --hero Ada:100:7', 'from 0 to 99'],
    ['duel --hero Ada::', 'from 0 to 99'],
    ['duel --hero :9:7', 'cannot be empty'],
    ['duel --hero A --hero B --hero C', 'once or twice'],
    [`descent --name ${'龍'.repeat(13)}`, '26 columns'],
    ['descent --daily --seed oak', 'cannot be used with'],
    ['descent --difficulty 99', 'from 0 to 20'],
    ['descent --difficulty hard', 'from 0 to 20'],
    ['descent --difficulty 0 --ruleset classic', '--difficulty is for the standard rules'],
    ['descent --daily --difficulty 0', 'Leave out --difficulty, or --daily'],
    ['descent --daily --class knight', 'Leave out --class, or --daily'],
    ['headless duel --difficulty 1', '--difficulty is for descent'],
    ['campaign --daily', "Unknown option '--daily'"],
    ['campaign --theme pink', 'dark, light, colorblind, mono'],
    ['campaign --inspect 70000', 'from 0 to 65535'],
    ['campaign --inspect http', 'from 0 to 65535'],
    ['campaign --seed', 'argument missing'],
    ['replay', 'RUN'],
    ['headless', 'needs a mode'],
    ['headless chess', 'descent, campaign, duel'],
    ['headless campaign --hero Ada', '--hero is for duel'],
    ['headless duel --resume run', 'Leave out duel'],
    ['headless --resume run --save other', 'Leave out --save'],
    ['simulate duel --bot naive', '--runs'],
    ['simulate duel --bot naive --runs 0', 'from 1 to'],
  ])('refuses %s', async (line, remedy) => {
    await expect(parse(line)).rejects.toThrow(UsageError);
    await expect(parse(line)).rejects.toThrow(remedy);
  });

  it('hands a front end only the options that were given', async () => {
    const heroes = [{ name: 'Ada', stats: { strength: 0, agility: 99 } }];
    expect((await launchOf('duel --hero Ada:0:99')).start).toEqual({
      at: 'new-run',
      options: { mode: 'duel', heroes },
    });
  });

  it('takes the options for playing on either side of the command', async () => {
    const { settings } = await launchOf('--theme MONO campaign --no-animation --ascii');
    expect(settings.current).toMatchObject({ theme: 'mono', animation: false, ascii: true });
  });

  it.each(['-Vex', '--plain', '--inspect', '--'])('takes %s as an option’s value', async (text) => {
    const { start, inspectorUrl } = await launchOf(`descent --name ${text} --seed ${text}`);
    expect(start.options).toMatchObject({ name: text, seed: text.toLowerCase() });
    expect(inspectorUrl).toBeNull();
  });

  it.each(['continue --inspect oak', 'replay --inspect oak', '--inspect replay oak'])(
    'finds the run in %s',
    async (line) => {
      const context = new Context();
      await expect(dispatch(context, line.split(' '))).rejects.toThrow('run file called "oak"');
      context.close();
    },
  );

  it.each(['@', 'duel --@', 'duel --theme @', 'headless @'])(
    'quotes only the start of a long word in %s',
    async (line) => {
      const { message } = await parse(line.replace('@', 'x'.repeat(100_000))).catch((it) => it);
      expect(message).toMatch(/^.{50,250}$/);
    },
  );

  it('makes mono the default under NO_COLOR, which the flag and the file beat', async () => {
    const themeOf = async (line: string) => (await launchOf(line)).settings.current.theme;
    vi.stubEnv('NO_COLOR', '');
    expect(await themeOf('duel')).toBe('dark');
    vi.stubEnv('NO_COLOR', '1');
    expect(await themeOf('duel')).toBe('mono');
    expect(await themeOf('duel --theme dark')).toBe('dark');
    writeFileSync(join(process.env.BATTLECODE_HOME, 'config.json'), '{"theme": "light"}');
    expect(await themeOf('duel')).toBe('light');
  });

  it('works or refuses clearly, whatever it is given', { timeout: STRESS_TIMEOUT }, async () => {
    const command = fc.constantFrom(
      'descent',
      'campaign',
      'duel',
      'continue',
      'replay',
      'headless',
    );
    const known = fc.constantFrom(
      ...'--seed --daily --name --hero --format --opponent --theme --plain --verify --'.split(' '),
      ...'duel descent classic naive mono Ada Ada:1:2 a:b:c -1'.split(' '),
    );
    const text = fc.string({ unit: 'binary' }).filter((arg) => !/^-[hV]|\0/.test(arg));
    await fc.assert(
      fc.asyncProperty(
        command,
        fc.array(fc.oneof(known, known, text), { maxLength: 5 }),
        (first, rest) =>
          dispatch(new Context(), [first, ...rest]).catch((error) => {
            if (!(error instanceof UsageError || error instanceof Failure)) throw error;
            expect(hasControls(error.message)).toBe(false);
          }),
      ),
      cases(500),
    );
  });
});
