import { expect, it } from 'vitest';
import { inspectPlainly, reportReplay } from '../../../../src/ui/scenes/inspector/plain';
import { sessionOf } from '../../../support/inspector';
import { playOn, recordRun } from '../../../support/runs';
import { openReplay } from '../../../support/storage';

it('tells the last turn, its changes, the active state and the ways out, in ASCII', () => {
  const session = sessionOf('campaign');
  const inspector = inspectPlainly(session);
  session.submit({ type: 'deploy', wizard: 'fire' });
  session.submit({ type: 'skip' });
  const report = inspector.report().join('\n');
  expect(report).toContain('RESOLVED [else] led to battle.round.monsterMoving.');
  expect(report).toMatch(/fire\.Health changed: current \d+ to \d+/);
  expect(report).toContain('The active state is battle.round.wizardChoosing. Waits');
  expect(report).toContain('ACT leads to battle.round.resolving.');
  expect(report).toMatch(/^[ -~\n]+$/);
});

it('tells the same of a replay', () => {
  const session = sessionOf('campaign');
  const inspector = inspectPlainly(session);
  playOn(session, 2);
  expect(reportReplay(openReplay(recordRun('campaign', 2).file), 2)).toEqual(inspector.report());
});
