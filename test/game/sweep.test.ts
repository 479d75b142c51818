import { expect, it } from 'vitest';
import { faultsOnSeed } from '../support/sweep';

// `npm run sweep` goes on through all 10,000.
it.each(Array.from({ length: 6 }, (_, index) => index))(
  'has no crash, dead end or unreachable goal on the seed sweep-%i',
  (index) => {
    expect(faultsOnSeed(index)).toEqual([]);
  },
);
