import { expect, it } from 'vitest';
import { LESSONS } from '../../../../src/inspector/tour';
import { openApp } from '../../../support/app';
import { openPlain } from '../../plain/talk';

/** What each lesson's text speaks of, and so must be there to see. */
const EXHIBITS: Record<string, RegExp> = {
  'One turn': /Imp\b[^]*6\/6/,
  Entities: /m1[^\n]*Health[^]*Firebolt:? +Spell/,
  Components: /Health current: 6[^]*Monster kind: imp/,
  Queries: /Health !Monster finds[^]*#\d+ fire/,
  States: /(● |state is battle\.round\.)wizardChoosing/,
  Events: /ACT (→|to) resolving[^]*USE[^]*FLEE[^]*FORFEIT/,
  Systems: /takeTurn in battle\/turns\.ts[^]*castSpell in/,
  Guards: /isDecided: no[^]*m1\.Health current: 4/,
  'Who changed this?': /hurt in src\/systems\/health\.ts[^]*called from strike/,
  'Round to the next choice': /MOVED \[else\][^]*ENDED \[else\][^]*READY \[else\]/,
  'The turn as a whole': /a secret roll of 1-6/,
  'What if?': /4\. Skip the turn/,
};

const words = (text: string) => text.replace(/[│║]/g, ' ').replace(/\s+/g, ' ');

it('goes from the title through every lesson by Enter alone, at 80x24, and leaves no run', async () => {
  const app = await openApp({ rules: 'standard' });
  let screen = await app.press('end', 'up', 'up', 'up', 'enter');
  for (const { title, text } of LESSONS) {
    expect(words(screen), title).toContain(text);
    expect(screen, title).toMatch(EXHIBITS[title]);
    screen = await app.press('enter');
  }
  expect(screen).toContain('F2 opens the inspector');
  expect((await app.store.listRuns()).runs).toEqual([]);
  expect(await app.press('enter')).toContain('Battle 1 of 11');
});

it('lets a line be followed, and Esc leads back to the lesson and then to the title', async () => {
  const app = await openApp();
  expect(await app.press('e', 'right', 'right', 'down', 'down', 'enter')).toContain('Who has it');
  expect(await app.press('escape')).toContain('Monster kind: imp');
  expect(await app.press('left')).toContain('2 of 12');
  expect(await app.press('escape')).toContain('Daily Descent');
});

it('has the same lessons in plain text', async () => {
  const plain = openPlain({ rules: 'standard' });
  const answers = ['engine tour', ...LESSONS.map(() => '')];
  const { replies, last } = await plain.talk({ at: 'title' }, answers);
  LESSONS.forEach(({ title, text }, index) => {
    expect(replies[index + 1]).toContain(text);
    expect(replies[index + 1], title).toMatch(EXHIBITS[title]);
  });
  expect(last).toMatch(/type inspector help[^]*Type a number or a name/);
  expect(await plain.runs()).toEqual([]);
});
