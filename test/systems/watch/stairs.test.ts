import { expect, it } from 'vitest';
import { HP, pack } from '../../support/descent';
import { only } from '../../support/table';
import { travel, WATCH, watched, watchWith, win } from '../../support/watch';

function descend(stairsPercent?: number) {
  const ruleset = watchWith({ descent: { watch: { ...WATCH, stairsPercent } } });
  const table = watched(['@>'], { ruleset, wizards: ['fire', 'ice', 'radiant'] })
    .setHp('hero', 10)
    .setHp('fire', 0)
    .set('fire', 'Down', {})
    .setHp('ice', HP / 2);
  while (table.view.scene === 'map') table.play({ type: 'descend' });
  const events = table.play({ type: 'take-stairs', way: 0 });
  return { events, health: ['hero', 'fire', 'ice', 'radiant'].map((id) => table.hp(id)) };
}

it('brings the hurt and the fallen up to a share of their health, and nobody further', () => {
  const { events, health } = descend(25);
  expect(health).toEqual([HP / 4, HP / 4, HP / 2, HP]);
  expect(only(events, 'healed')).toMatchObject([{ unit: 'hero', amount: HP / 4 - 10 }]);
  expect(only(events, 'revived')).toMatchObject([{ wizard: 'fire', hp: HP / 4 }]);
});

it('heals nobody under rules that name no share', () => {
  expect(descend().health).toEqual([10, 0, HP / 2, HP]);
});

it("the fallen share in the rest that follows a boss's fall", () => {
  const ruleset = watchWith({ descent: { watch: { ...WATCH, stairsPercent: 25 } } });
  const legend = { P: pack({ rank: 'boss' }) };
  const table = watched(['@P'], { ruleset, legend, wizards: ['fire', 'ice'] });
  table.setHp('ice', 0).set('ice', 'Down', {}).play(travel('P'));
  win(table);
  expect(table.hp('ice')).toBe(HP / 4 + HP / 2);
});
