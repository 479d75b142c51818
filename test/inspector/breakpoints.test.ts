import { expect, it } from 'vitest';
import { SKIP } from '../support/campaign';
import { afterOneBlow } from '../support/inspector';

/** Where the cursor stops, in a turn that is taken once a breakpoint has been set. */
function stopFor(typed: string) {
  const { session, cursor, breakpoints } = afterOneBlow();
  const name = breakpoints.add(typed);
  session.submit(SKIP);
  cursor.meet(breakpoints);
  return [name, cursor.paused ? cursor.instant.active.at(-1)?.replace('battle.round.', '') : null];
}

it.each([
  ['ending', 'state ending', 'ending'],
  ['battle.round.starting', 'state battle.round.starting', 'starting'],
  ['moved', 'event MOVED', 'ending'],
  ['damage', 'event damage', 'monsterMoving'],
  ['health', 'change Health', 'monsterMoving'],
  ['fire.Health', 'change fire.Health', 'monsterMoving'],
  // It is added and removed again within one transition.
  ['Queued', 'change Queued', 'monsterMoving'],
  ['m1.Health', 'change m1.Health', null],
  ['state round', 'state round', null],
  ['judging', 'state judging', null],
])('"%s" is the breakpoint "%s", which stops a skipped turn in %s', (typed, name, state) => {
  expect(stopFor(typed)).toEqual([name, state]);
});

it('runs from one breakpoint to the next, and after the last returns to the present', () => {
  const { session, cursor, breakpoints } = afterOneBlow();
  session.submit(SKIP);
  breakpoints.add('ending');
  cursor.skip(-Infinity);
  const stops = [1, 2, 3].map(() => (cursor.runTo(breakpoints) ? cursor.place : cursor.paused));
  expect(stops).toEqual([{ step: 2, index: 2 }, { step: 3, index: 2 }, false]);
});

it('stays at the first stop while more turns come', () => {
  const { session, cursor, breakpoints } = afterOneBlow();
  breakpoints.add('wizardChoosing');
  for (let turn = 0; turn < 2; turn++) {
    session.submit(SKIP);
    cursor.meet(breakpoints);
  }
  expect(cursor.place).toEqual({ step: 3, index: 4 });
});

it.each([
  ['', 'Nothing was named'],
  ['endnig', 'Did you mean "ending"?'],
  ['state Health', 'There is no state "Health"'],
  ['BATTLE', 'Type "state BATTLE" or "change BATTLE"'],
  ['imp.Health', 'There is no entity "imp"'],
])('refuses "%s" with its cause', (typed, cause) => {
  expect(() => afterOneBlow().breakpoints.add(typed)).toThrow(cause);
});
