// Looks for crashes, dead ends and unreachable goals on many seeds.
//   npm run sweep -- [first seed] [last seed]
import { faultsOnSeed } from '../test/support/sweep';

const [first = 0, last = 9999] = process.argv.slice(2).map(Number);
let failed = 0;
for (let index = first; index <= last; index++) {
  const faults = faultsOnSeed(index);
  if (faults.length > 0) {
    failed += 1;
    console.log(faults.join('\n'));
  }
  if ((index + 1) % 250 === 0) console.error(`Done up to sweep-${index}.`);
}
console.log(`${last - first + 1 - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
