import { expect, it } from 'vitest';
import { TOUR, visit } from './tour';

const SCREENS = Object.entries(TOUR).flatMap(([name, [, , large]]) => [
  [name, 80, 24],
  ...(large ? [[name, 200, 60]] : []),
]);

// After a change that is meant, run this file with `-u` and read the difference.
it.each(SCREENS)('%s looks as it did at %i×%i', async (name, columns, rows) => {
  const app = await visit(name, { columns, rows });
  const shown = (await app.text())
    .replace(/\d{4}-\d\d-\d\d/g, 'YYYY-MM-DD')
    .replace(/Kept in [^│]*/, (place) => 'Kept in FILE'.padEnd(place.length));
  await expect(`${shown}\n`).toMatchFileSnapshot(`golden/${name}-${columns}x${rows}.txt`);
});
