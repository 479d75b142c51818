import { describe, expect, it } from 'vitest';
import { effectsIn } from '../../src/content/needs';
import type { MonsterKind, MonsterMove } from '../../src/content/schema/monsters';
import type { MonsterMoment, Stat } from '../../src/content/vocabulary/passives';
import type { GameEvent } from '../../src/core/events';
import { VAULT_GUARDS } from '../../src/systems/descent/furnishing';
import { cast } from '../support/campaign';
import { DESCENT_KINDS, POST } from '../support/content';
import { arena, attack, BLOW, HP, STRENGTH, type Arena } from '../support/descent';
import { expectEffects, type Cast } from '../support/effects';
import { CLASSIC_RULES, STANDARD_RULES } from '../support/rules';
import { damageTo, only } from '../support/table';

const DEPTH = 5;
const KINDS = Object.entries(DESCENT_KINDS);

/** The kind beside a wounded companion, against a party whose weakest member is the wizard. */
function meet(id: string) {
  const table = arena([id, POST], { depth: DEPTH, gold: 500, wizards: ['necrotic'] });
  return table
    .setHp('m1', HP - 20)
    .setHp('m2', HP / 2)
    .setHp('necrotic', HP - 1);
}

const castWith = (target: string[], monsters = ['m1', 'm2']): Cast => ({
  depth: DEPTH,
  target,
  monsters,
  self: ['m1'],
  others: ['m2'],
  hero: ['hero'],
  wizard: ['necrotic'],
  field: ['hero', 'necrotic'],
  party: ['hero', 'necrotic'],
});

const VICTIMS = {
  hero: 'hero',
  wizard: 'necrotic',
  weakest: 'necrotic',
  both: 'hero,necrotic',
  any: 'hero|necrotic',
};

/** Brings the monster to one move of its pattern, and expects it to show that move, then make it. */
function expectMove(id: string, phase: number, moves: number, move: MonsterMove) {
  const table = meet(id).set('m1', 'Pattern', { phase, moves });
  table.set('m1', 'Health', { current: 2 * HP - 20, max: 2 * HP });
  table.set('battle', 'Battle', { turns: [] });
  const intent = table.monster()?.intent;
  expect(intent).toMatchObject({ kind: move.kind, name: move.name });

  const events = table.idle();
  const blows = only(events, 'damage').filter(({ cause }) => cause === 'blow');
  const victims = blows.map(({ target }) => target);
  expect(blows).toMatchObject(
    (intent?.blows ?? []).map(({ target, amount }) => ({ target, amount })),
  );
  expect(victims.join()).toMatch(new RegExp(`^(${move.strike ? VICTIMS[move.strike.aim] : ''})$`));
  for (const { amount } of blows)
    expect(amount).toBe(Math.round((BLOW * Number(move.strike?.percent)) / 100));
  expectEffects(events, move.effects, castWith(victims));
  if (move.spends) expect(table.monster()?.gone).toBe(true);
}

/** Brings each moment about, and says whom the monster is then dealing with. */
const PROVOKE: Record<MonsterMoment, (table: Arena) => [readonly GameEvent[], Cast]> = {
  arrival: (table) => [table.opening, castWith([])],
  attacked: (table) => [table.hero(attack(), 20), castWith(['hero'])],
  spelled: (table) => [table.wizard(cast('necrotic')), castWith(['necrotic'])],
  death: (table) => [table.setHp('m1', 1).hero(attack(), 20), castWith([], ['m2'])],
  'ally-death': (table) => [table.setHp('m2', 1).hero(attack('m2'), 20), castWith([], ['m1'])],
  'round-end': (table) => [table.idle(), castWith([])],
};

function testTraits(id: string, { modifiers = [], bodyguard, staggerPercent }: MonsterKind) {
  const shield = (wanted: Stat) => -(modifiers.find(({ stat }) => stat === wanted)?.percent ?? 0);
  const [spellShield, weaponShield] = [shield('spell-damage-taken'), shield('attack-damage-taken')];
  const unguarded = () => meet(id).set('m1', 'Intent', { kind: 'strike' });
  if (spellShield) {
    it('shrugs off spells', () => {
      const [hit] = only(meet(id).wizard(cast('necrotic', 2), 10), 'damage');
      expect(hit.amount).toBe(Math.max(1, Math.floor((100 - spellShield) / 10)));
    });
  }
  if (weaponShield) {
    it('shrugs off weapons', () => {
      const events = unguarded().hero(attack(), 20 - STRENGTH);
      expect(damageTo(events, 'm1')).toBe(Math.floor((100 - weaponShield) / 5));
    });
  }
  if (bodyguard) {
    it('keeps the hero, but not spells, from its companions', () => {
      expect(meet(id).offered('hero-attack')).toEqual([attack('m1')]);
      expect(meet(id).toWizard().offered('cast')).toContainEqual(cast('necrotic', 1, 'm2'));
    });
  }
  if (staggerPercent) {
    it('is staggered by enough damage in one round, and by no less', () => {
      const staggers = (damage: number) => {
        const table = unguarded().set('hero', 'Attributes', { strength: damage - 1 });
        return only(table.hero(attack(), 1), 'staggered').length;
      };
      const enough = (HP * staggerPercent) / 100;
      expect([staggers(enough - 1), staggers(enough)]).toEqual([0, 1]);
    });
  }
}

describe.each(KINDS)('%s', (id, kind) => {
  const patterns = [kind.moves, ...(kind.phases ?? []).map((phase) => phase.moves)];
  patterns.forEach((pattern, phase) =>
    pattern.forEach((move, index) =>
      it(`${move.name} (phase ${phase}, move ${index + 1})`, () =>
        expectMove(id, phase, index, move)),
    ),
  );

  for (const { on, effects } of kind.triggers ?? []) {
    it(`answers "${on}"`, () => {
      const [events, scene] = PROVOKE[on](meet(id));
      expectEffects(events, effects, scene);
    });
  }

  kind.phases?.forEach(({ belowPercent, cry, effects, moves }, phase) =>
    it(`${cry} below ${belowPercent}%, and starts its new pattern`, () => {
      const table = meet(id)
        .set('m1', 'Pattern', { phase })
        .set('m1', 'Mark', { element: 'necrotic' });
      table.setHp('m1', (HP * belowPercent) / 100 + 1);
      expect(only(table.wizard(cast('necrotic'), 1), 'phase')).toEqual([]);
      const events = table.wizard(cast('necrotic'), 1);
      expect(only(events, 'phase')).toEqual([{ type: 'phase', unit: 'm1', phase: phase + 1 }]);
      expectEffects(events, effects, castWith([]));
      expect(table.monster()?.intent?.name).toBe(moves[0].name);
    }),
  );

  testTraits(id, kind);
});

describe('the bestiary', () => {
  const roaming = KINDS.filter(([, kind]) => kind.floors);

  it('has 30 kinds that roam, in every family, and three bosses with phases', () => {
    expect(roaming.length).toBeGreaterThanOrEqual(30);
    expect(new Set(roaming.map(([, kind]) => kind.family))).toEqual(
      new Set(CLASSIC_RULES.families),
    );
    expect(KINDS.filter(([, kind]) => kind.boss && kind.phases?.length)).toHaveLength(3);
  });

  it('has no two kinds that differ only in their names and numbers', () => {
    const cosmetic = (key: string, value: unknown) =>
      key === 'name' || typeof value === 'number' ? null : value;
    const behaviours = roaming.map(
      ([, { moves, phases, modifiers, bodyguard, staggerPercent, triggers }]) =>
        JSON.stringify({ moves, phases, modifiers, bodyguard, staggerPercent, triggers }, cosmetic),
    );
    expect(new Set(behaviours).size).toBe(roaming.length);
  });
});

it('no pack of a size to guard a vault is led by a monster that runs away', () => {
  const leaders = Object.values(STANDARD_RULES.regions).flatMap(({ packs }) =>
    packs.filter(({ length }) => length >= VAULT_GUARDS).map(([leader]) => leader),
  );
  const leaves = (kind) => effectsIn(STANDARD_RULES.monster(kind)).some((it) => it.do === 'leave');
  expect(leaders.filter(leaves)).toEqual([]);
});
