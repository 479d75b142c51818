import { expect, it } from 'vitest';
import { hasCaptain } from '../../../src/content/schema/monsters';
import { samePoint } from '../../../src/core/grid';
import { Random } from '../../../src/core/random';
import { pickCaptain, pickPacks } from '../../../src/systems/descent/pack-making';
import { captainRule } from '../../../src/ui/text/monsters';
import { kindNamed, POST } from '../../support/content';
import { arena, Arena, attack, HP, pack, technique } from '../../support/descent';
import { floorsAlong, thingsOf } from '../../support/floors';
import { STANDARD_RULES } from '../../support/rules';
import { only } from '../../support/table';
import { DEN, travel, WATCH, watched, watchWith } from '../../support/watch';

const { floors, regions, monsters } = STANDARD_RULES;
const isLed = (kinds: string[]) => hasCaptain(STANDARD_RULES, kinds);

it.each(['oak', 'elm', 'yew'])(
  'with the seed %s, one holds the stairs of each floor that has one, and is nowhere else',
  (seed) => {
    floorsAlong(seed).forEach((snapshot, index) => {
      const { stairs, theme } = snapshot.entities.floor.Floor;
      const led = thingsOf(snapshot).filter(({ Pack }) => Pack && isLed(Pack.monsters));
      expect(led).toHaveLength(floors[index].captain ? 1 : 0);
      for (const { Pack, Position, Offer } of led) {
        expect(regions[theme].packs).toContainEqual(Pack.monsters);
        expect(samePoint(Position, stairs)).toBe(true);
        expect([Pack.rank, Pack.trait, Offer.relics.length]).toEqual(['elite', undefined, 3]);
      }
    });
  },
);

it('every region of an act with such a floor has a captain of its own', () => {
  const acts = floors.filter(({ captain }) => captain).map(({ fork }) => fork.act);
  const captains = Object.values(regions)
    .filter(({ act }) => acts.includes(act))
    .map(({ packs }) => [...new Set(packs.filter(isLed).map(([leader]) => leader))].join());
  const all = Object.keys(monsters).filter((id) => monsters[id].captain);
  expect(captains.toSorted()).toEqual(all.toSorted());
});

it('is never dealt as an ordinary pack, even when the deck has gone round', () => {
  for (const region of Object.values(regions)) {
    const sizes = Array.from({ length: 2 * region.packs.length }, (_, index) => 2 + (index % 2));
    const dealt = pickPacks(STANDARD_RULES, region, Random.stream('oak', 'packs'), sizes);
    expect(dealt.filter(isLed)).toEqual([]);
  }
});

it('leaves the stairs to ordinary sentries in a region that has none', () => {
  expect(pickCaptain(STANDARD_RULES, DEN, Random.stream('oak', 'packs'))).toBeUndefined();
});

it("holds at its own share, and not at an elite's", () => {
  const ruleset = watchWith({
    monsters: { chief: { ...watchWith().monster(POST), captain: true } },
    descent: { watch: { ...WATCH, captainsHold: 30, elitesHold: 40 } },
  });
  const legend = { P: pack({ rank: 'elite', monsters: ['chief'] }) };
  const table = new Arena(watched(['@...P'], { legend, ruleset }).game);
  table.play(travel('P'));
  table.set('m1', 'Health', { current: HP, max: HP }).set('hero', 'Statuses', { might: 2 * HP });
  expect(only(table.hero(attack(), 10), 'damage')[0]).toMatchObject({ target: 'm1', hp: HP * 0.7 });
});

it('is only shaken by a stun, as a boss is', () => {
  const table = arena([kindNamed('chief', { captain: true })], {
    heroClass: 'berserker',
    techniques: ['headbutt'],
  });
  table.play(technique('headbutt', 'm1'), 10);
  expect(table.statuses('m1')).toEqual({ shaken: 1 });
});

it('has a rule that the map can tell beforehand', () => {
  const rules = Object.values(monsters)
    .filter(({ captain }) => captain)
    .map((kind) => captainRule(STANDARD_RULES, kind, 5));
  expect(rules.filter((rule) => rule.length === 0 || rule.length > 130)).toEqual([]);
  expect(captainRule(STANDARD_RULES, monsters['calving-berg'], 8)).toBe(
    'Below 75% HP, it summons a hanging icicle.',
  );
});
