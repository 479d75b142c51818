// Looks for crashes, dead ends and unreachable goals on many seeds.
//   npm run sweep -- [quick] [first seed] [last seed]
import { faultsOnSeed, quickSweep } from '../test/support/sweep';

const words = process.argv.slice(2);
const quick = words[0] === 'quick';
const seeds = words.slice(quick ? 1 : 0);
if (seeds.length > 2 || seeds.some((word) => !/^\d+$/.test(word)))
  throw new Error('Usage: npm run sweep -- [quick] [first seed] [last seed]');
const [first = 0, last = 9999] = seeds.map(Number);
let failed = 0;
for (let index = first; index <= last; index++) {
  const faults = faultsOnSeed(index, quick ? quickSweep : undefined);
  if (faults.length > 0) {
    failed += 1;
    console.log(faults.join('\n'));
  }
  if ((index + 1) % 250 === 0) console.error(`Done up to sweep-${index}.`);
}
console.log(`${last - first + 1 - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
