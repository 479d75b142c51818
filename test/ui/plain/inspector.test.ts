import { expect, it } from 'vitest';
import { recordRun } from '../../support/runs';
import { openReplay } from '../../support/storage';
import { newRun, openPlain } from './talk';

const campaign = newRun({ mode: 'campaign', seed: 'oak' });

/** What the last of some answers brought, in a Campaign in which Fire has cast once. */
const afterCast = async (...answers: string[]) =>
  (await openPlain().talk(campaign, ['1', '1', ...answers])).last;

it('tells the last turn, its changes, the active state and the ways out, in ASCII', async () => {
  const report = await afterCast('inspector');
  expect(report).toContain('Step 2: Fire casts Firebolt at Imp');
  expect(report).toContain('RESOLVED [else] led to battle.round.monsterMoving.');
  expect(report).toMatch(/fire\.Health changed: current \d+ to \d+/);
  expect(report).toContain('The active state is battle.round.wizardChoosing. Waits');
  expect(report).toContain('ACT leads to battle.round.resolving.');
  expect(report).toMatch(/^[ -~\n]+$/);
});

it.each([
  [
    'turn',
    /The Imp slashes Fire for 3\.[^]*Intent by Imp: 3 on a roll of 1-3[^]*cast wizard: fire/,
  ],
  ['turn 1', /Step 1: Fire takes the field/],
  ['why', /takeTurn in battle\/turns\.ts\n[^]* {4}castSpell[^]*hasAttackerLeft: no/],
  ['why 2', /isDecided: no, so not to judging[^]*m1\.Health current: 4/],
  ['back', /Step 2, 4 of 5/],
  ['next', /the latest transition/],
  ['Health', /Hit points[^]*fire[^]*m1/],
  ['m1.health', /Its last writer\n {2}hurt in src\/systems\/health\.ts/],
  ['Health !Monster', /finds\n {2}#\d+ fire[^\n]*\nA query/],
  ['monsterMoving', /One monster makes its move/],
  ['if', /4\. Skip the turn/],
  ['if 4', /In the sandbox[^]*In the run[^]*m1\.Health current 4 to 6/],
  ['help', /break: list the breakpoints/],
  ['helth', /no component "helth"\. Did you mean "Health"\?/],
  ['turn 9', /no step "9"\. Give one from 0 to 2/],
  ['why x', /no transition "x"\. Give one from 1 to 5/],
  ['if 0', /no choice "0"\. Give one from 1 to 5/],
  ['clear Health', /no breakpoint on change Health/],
])('answers "inspector %s" in ASCII', async (words, reply) => {
  const said = await afterCast(`inspector ${words}`);
  expect(said).toMatch(reply);
  expect(said).toMatch(/^[ -~\n]+$/);
});

it('stops in mid-turn at a breakpoint, answers for that instant, and then goes on', async () => {
  const answers = ['1', 'inspector break m1.Health', '1', 'inspector fire', '', 'inspector fire'];
  const { replies } = await openPlain().talk(campaign, answers);
  expect(replies[3]).toContain('Stopped at the breakpoint "change m1.Health"');
  expect(replies[3]).not.toContain('slashes Fire');
  expect(replies[4]).toContain('Health current: 10');
  expect(replies[5]).toContain('slashes Fire');
  expect(replies[6]).toContain('Health current: 7');
});

it('runs from an earlier turn on to a breakpoint', async () => {
  const said = await afterCast('inspector break ending', 'inspector turn 0', 'inspector continue');
  expect(said).toContain('Step 2, 3 of 5: MOVED [else] to ending');
});

it('marks the run as assisted when the sandbox is used, and not before', async () => {
  for (const [words, assisted] of [
    ['if', undefined],
    ['if 1', true],
  ] as const) {
    const plain = openPlain();
    await plain.talk(campaign, ['1', `inspector ${words}`]);
    expect((await plain.runs()).map((run) => [run.steps, run.assisted])).toEqual([[1, assisted]]);
  }
});

it('stops a replay at a breakpoint', async () => {
  const replay = openReplay(recordRun('campaign', 3).file);
  const { last } = await openPlain().talk({ at: 'replay', replay }, ['inspector break ACT', 'end']);
  expect(last).toMatch(/Stopped at the breakpoint "event ACT"\.\nStep 2, 1 of/);
});
