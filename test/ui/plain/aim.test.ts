import { expect, it } from 'vitest';
import { arena } from '../../support/descent';
import { sessionFrom } from '../../support/inspector';
import { openPlain } from './talk';

it('the prompt says when a bodyguard shields the monster that is aimed at', async () => {
  const session = sessionFrom(arena(['shieldbearer', 'jackal']).game);
  const answers = ['target jackal', 'target goblin shieldbearer'];
  const { replies } = await openPlain().talk({ at: 'run', session }, answers);
  expect(replies[1]).toContain('aiming at Jackal, which a bodyguard shields:');
  expect(replies[2]).toContain('aiming at Goblin Shieldbearer:');
});
