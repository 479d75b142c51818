import { expect, it } from 'vitest';
import { POST } from '../../support/content';
import { pack } from '../../support/descent';
import { clearOffers, flee, travel, watched, watchWith, win } from '../../support/watch';

/** The gold that comes of going back to beat a pack that was fled from with 9 of it stolen. */
function goldRegained(packsKeepLoot: boolean) {
  const ruleset = watchWith({ descent: { packsKeepLoot } });
  const table = watched(['@..P'], { ruleset, legend: { P: pack({ monsters: [POST] }, 0) } });
  table.play(travel('P'));
  table.set('m1', 'StolenGold', { amount: 9 });
  flee(table);
  const before = table.view.gold;
  table.play(travel('P'));
  win(table);
  clearOffers(table);
  return table.view.gold - before;
}

it('finds stolen gold with the pack after a flight, where packs keep their loot', () => {
  expect(goldRegained(true) - goldRegained(false)).toBe(9);
});
