import { describe, expect, it } from 'vitest';
import { snapshotOf } from '../../../src/components/world/stored';
import type { DescentSetup } from '../../../src/core/modes';
import { startGame } from '../../../src/game/game';
import { enterFloor } from '../../../src/systems/descent/floors';
import { enrol } from '../../../src/systems/descent/party';
import { takeStairs, waysBelow } from '../../../src/systems/descent/ways';
import { newStandard } from '../../support/descent';
import { thingsOf } from '../../support/floors';
import { CLASSES, STANDARD_RULES } from '../../support/rules';
import { setupOf, standardSetup, Table, worldOf } from '../../support/table';

const muster = (chosen: Partial<DescentSetup> = {}) =>
  new Table(startGame({ ...setupOf('standard', 'muster'), ...chosen }, STANDARD_RULES));

describe('a standard run', () => {
  it('asks for a class, two different wizards and a hero, in that order', () => {
    const table = muster();
    expect(table.offered('pick-class').map((it) => it.class)).toEqual(CLASSES);
    table.play({ type: 'pick-class', class: 'gambler' });
    table.play({ type: 'pick-wizard', wizard: 'radiant' });
    const left = table.offered('pick-wizard').map(({ wizard }) => wizard);
    expect(left).toEqual(['fire', 'ice', 'necrotic']);
    table.play({ type: 'pick-wizard', wizard: 'ice' });
    const { health, strength } = table.view.candidates[1];
    table.play({ type: 'pick-hero', hero: 1 });
    expect(table.view).toMatchObject({
      scene: 'map',
      hero: { class: 'gambler', techniques: ['bad-beat', 'rest', 'pass'], maxHp: health, strength },
      wizards: [{ id: 'radiant' }, { id: 'ice' }],
    });
  });

  it('asks only what its setup leaves open', () => {
    const first = (chosen) => muster(chosen).frame.actions[0].type;
    const [heroClass, wizards] = [{ class: 'knight' }, { wizards: ['ice', 'fire'] }];
    const asked = [heroClass, wizards, { ...heroClass, ...wizards }].map(first);
    expect(asked).toEqual(['pick-wizard', 'pick-class', 'pick-hero']);
  });

  it('can be abandoned before it has a hero', () => {
    const table = muster();
    table.play({ type: 'abandon' });
    expect([table.frame.outcome, table.game.score().total]).toEqual(['lost', 0]);
  });

  it('holds the two other wizards captive, and no wizard twice', () => {
    const runs = ['oak', 'ash', 'elm'].map((seed) => {
      const world = worldOf(newStandard(seed, 'knight', ['ice', 'radiant']).game);
      return STANDARD_RULES.floors.slice(1).flatMap(() => {
        takeStairs(
          world,
          Math.max(
            0,
            waysBelow(world).findIndex(({ captive }) => captive),
          ),
        );
        enterFloor(world);
        const held = thingsOf(snapshotOf(world))
          .filter(({ Thing }) => Thing.kind === 'captive')
          .map(({ Thing }) => Thing.what);
        for (const element of held) enrol(world, element);
        return held;
      });
    });
    for (const captives of runs) expect(captives).toEqual([...new Set(captives)]);
    expect(new Set(runs.flat())).toEqual(new Set(['fire', 'necrotic']));
  });
});

it('offers heroes of equal worth, none of whom beats another in everything', () => {
  const { rates } = STANDARD_RULES.heroes.evening;
  for (let seed = 0; seed < 200; seed++) {
    const { candidates } = startGame(standardSetup(`${seed}`), STANDARD_RULES).frame().view;
    const worths = candidates.map(
      (it) => it.health + it.strength * rates.strength + it.agility * rates.agility,
    );
    const shapes = candidates.map(({ strength, agility }) => `${strength} ${agility}`);
    expect([new Set(worths).size, new Set(shapes).size]).toEqual([1, 3]);
    expect(Math.min(...candidates.map(({ health }) => health))).toBeGreaterThan(0);
  }
});
