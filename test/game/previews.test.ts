import fc from 'fast-check';
import { expect, it } from 'vitest';
import { allowed } from '../../src/bots/bot';
import { entityOf } from '../../src/components/world';
import { idIn, withImprovedForms } from '../../src/content/forms';
import { effectsIn } from '../../src/content/needs';
import type { Ruleset } from '../../src/content/ruleset';
import { SHIPPED } from '../../src/content/shipped';
import type { Action } from '../../src/core/actions';
import { ELEMENTS } from '../../src/core/elements';
import type { GameEvent } from '../../src/core/events';
import { sum } from '../../src/core/lists';
import { RULESET_IDS } from '../../src/core/modes';
import { GROUNDS } from '../../src/core/terrain';
import { restoreGame } from '../../src/game/game';
import { planMove } from '../../src/systems/battle/intents';
import { SKIP } from '../support/campaign';
import { DESCENT_KINDS, POST } from '../support/content';
import { arena, use, type Arena } from '../support/descent';
import { everyRoll, RIGGABLE } from '../support/dice';
import { STANDARD_RULES } from '../support/rules';
import { cases, costly, STRESS_TIMEOUT } from '../support/stress';
import { damageTo, only } from '../support/table';

/* Any relics, items, statuses and monsters together, against the real game under every roll. */

const idsOf = (table: object) => fc.constantFrom(...Object.keys(table));
const marks = fc.option(fc.constantFrom(...ELEMENTS));

function battlesOf(ruleset: Ruleset) {
  const statuses = fc.dictionary(idsOf(ruleset.statuses), fc.integer({ min: 1, max: 3 }), {
    maxKeys: 2,
    noNullPrototype: true,
  });
  const unit = fc.record({ hp: fc.integer({ min: 1, max: 30 }), statuses });
  const keysOf = (table: object, maxLength: number) =>
    fc.uniqueArray(idsOf(withImprovedForms(table)), { minLength: 2, maxLength, selector: idIn });
  const taught = Object.entries(ruleset.techniques).filter(([, it]) => it.class);
  const build = ruleset.descent.builds && {
    heroClass: idsOf(ruleset.classes),
    techniques: keysOf(Object.fromEntries(taught), 4),
    spells: keysOf(ruleset.spells, 30),
  };
  return fc.record({
    monsters: fc.array(
      fc.record({ kind: idsOf(DESCENT_KINDS), unit, mark: marks, moves: fc.nat(5) }),
      { minLength: 1, maxLength: 3 },
    ),
    relics: fc.uniqueArray(idsOf(ruleset.relics), { minLength: 3, maxLength: 8 }),
    item: idsOf(ruleset.items),
    wizards: fc.shuffledSubarray([...ELEMENTS], { minLength: 2, maxLength: 2 }),
    hero: unit,
    wizard: unit,
    depth: fc.integer({ min: 1, max: 10 }),
    ground: fc.constantFrom(...GROUNDS),
    wizardsTurn: fc.boolean(),
    choice: fc.nat(),
    ...build,
    ...(build && { ruleset: fc.constant(ruleset), rung: fc.nat(ruleset.ladder.length) }),
  });
}

function arrange({ monsters, item, wizards, hero, wizard, wizardsTurn, rung, ...party }) {
  const kinds = monsters.map(({ kind }) => kind);
  const spells = party.spells?.filter((key) => wizards.includes(STANDARD_RULES.spell(key).element));
  const table = arena(kinds, { ...party, spells, wizards, items: { [item]: 1 }, armour: 2 });
  const burden = (id, { hp, statuses }) => table.setHp(id, hp).set(id, 'Statuses', statuses);
  monsters.forEach(({ unit, mark, moves, phase = 0 }, index) => {
    const id = `m${index + 1}`;
    burden(id, unit).set(id, 'Pattern', { moves, phase });
    table.edit((world) => planMove(world, entityOf(world, id)));
    if (mark) table.set(id, 'Mark', { element: mark });
  });
  if (rung) table.set('hero', 'Difficulty', { rung });
  burden('hero', hero);
  burden(wizards[0], wizard);
  return wizardsTurn ? table.toWizard() : table;
}

/** Nothing after the round is forecast, so the dice of the next one are left to fall as they will. */
const thisRound = (events: GameEvent[]) => {
  const end = events.findIndex(({ type }) => type === 'round-began' || type === 'battle-ended');
  return end < 0 ? events : events.slice(0, end);
};

function spreadOf(amounts: number[]) {
  const damage = { min: Math.min(...amounts), max: Math.max(...amounts) };
  return { damage, mean: expect.closeTo(sum(amounts) / amounts.length) };
}

const shareOf = (flags: boolean[]) => expect.closeTo(flags.filter(Boolean).length / flags.length);

/** The real game's answer to an action, and the rest of its round, under each roll of the action. */
function everyOutcome(table: Arena, action: Action) {
  const [snapshot, { ruleset }] = [table.game.snapshot(), table.game];
  return everyRoll(() => {
    let atOnce: number | undefined;
    let rolling = true;
    const game = restoreGame(snapshot, ruleset, {
      dice: (stream) => (rolling ? RIGGABLE.dice(stream) : stream),
      onTransition({ target }, game) {
        if (target !== 'battle.round.resolving' || atOnce !== undefined) return;
        [atOnce, rolling] = [game.eventCount(), false];
      },
    });
    rolling = action.type !== 'flee';
    const events = [...game.submit(action).frame.events];
    if (thisRound(events).length === events.length && game.frame().view.phase !== 'fall') {
      // A forecast is for the party's last action, so all but one turn is taken away, and that is skipped.
      const world = game.snapshot();
      world.entities.battle.Battle.turns = ['wizard'];
      events.push(...(restoreGame(world, ruleset).submit(SKIP).frame?.events ?? []));
    }
    return { atOnce: events.slice(0, atOnce), round: thisRound(events) };
  });
}

function check(battle) {
  const table = arrange(battle);
  const actions = allowed(table.frame.actions, null);
  const action = actions[battle.choice % actions.length];
  const outcomes = everyOutcome(table, action);
  const odds = table.game.odds();

  const risks = odds.forecast(action);
  expect(risks).not.toEqual([]);
  for (const risk of risks) {
    const fell = ({ round }) => only(round, 'fell').some(({ unit }) => unit === risk.unit);
    expect(risk).toMatchObject({
      ...spreadOf(outcomes.map(({ round }) => damageTo(round, risk.unit))),
      fallChance: shareOf(outcomes.map(fell)),
    });
  }
  if (action.type === 'hero-defend' || action.type === 'flee') return;
  const ids = table.view.monsters.map(({ id }) => id);
  const counted = ids.includes(action.target) ? [action.target] : ids;
  const kills = ({ atOnce }) => only(atOnce, 'slain').some(({ unit }) => counted.includes(unit));
  expect(
    odds.preview(action) ?? { damage: { min: 0, max: 0 }, mean: 0, killChance: 0 },
  ).toMatchObject({
    ...spreadOf(outcomes.map(({ atOnce }) => sum(counted.map((id) => damageTo(atOnce, id))))),
    killChance: shareOf(outcomes.map(kills)),
  });
  const preview = odds.preview(action);
  if (!preview) return;
  const rangeOf = (measure) => spreadOf(outcomes.map(({ atOnce }) => measure(atOnce))).damage;
  expect(preview).toMatchObject({
    total: rangeOf((events) => sum(ids.map((id) => damageTo(events, id)))),
    kills: rangeOf(
      (events) => only(events, 'slain').filter(({ unit }) => ids.includes(unit)).length,
    ),
  });
}

it.each(RULESET_IDS)(
  'previews and forecasts what then happens: %s',
  { timeout: STRESS_TIMEOUT },
  (id) =>
    fc.assert(
      fc.property(battlesOf(SHIPPED[id]), check),
      cases(id === 'classic' ? costly(200) : 100),
    ),
);

it(
  'does so for each move of each region, among every trait, hazard and rung',
  { timeout: STRESS_TIMEOUT },
  () => {
    const { regions, traits, ladder, monster } = STANDARD_RULES;
    const turns = Object.values(regions).flatMap(({ packs, bosses, hazard }) => {
      const met = [...packs.flat(), ...bosses];
      const summoned = met.flatMap((kind) =>
        effectsIn(monster(kind)).flatMap((it) => it.kind ?? []),
      );
      return [...new Set([...met, ...summoned])].flatMap((kind) =>
        [monster(kind), ...(monster(kind).phases ?? [])].flatMap(({ moves }, phase) =>
          moves.map((_, moves) => ({ kind, phase, moves, hazard })),
        ),
      );
    });
    const given = (hazard, aim: string) =>
      Object.fromEntries(
        hazard.filter((it) => it.status && it.to === aim).map((it) => [it.status, 2]),
      );
    const numRuns = Math.ceil(turns.length / 3);
    fc.sample(battlesOf(STANDARD_RULES), { seed: 1, numRuns }).forEach((battle, index) => {
      const three = turns.slice(3 * index, 3 * index + 3);
      const monsters = three.map(({ hazard, ...turn }, place) => {
        const trait = place === 0 && { [traits[index % traits.length]]: 1 };
        const statuses = { ...given(hazard, 'monsters'), ...trait };
        return {
          ...turn,
          unit: { hp: place === index % 3 ? battle.monsters[0].unit.hp : 150, statuses },
        };
      });
      const hero = { ...battle.hero, statuses: given(three[0].hazard, 'hero') };
      check({ ...battle, monsters, hero, rung: index % (ladder.length + 1) });
    });
  },
);

it('says when an action gives another turn', () => {
  const hurry = { name: 'Hurry', glyph: '!', flavour: '', usable: 'battle', price: 1, weight: 1 };
  const content = { items: { hurry: { ...hurry, effects: [{ do: 'encore', turn: 'wizard' }] } } };
  const table = arena([POST], { content, items: { hurry: 1 } });
  expect(table.game.odds().preview(use('hurry')).changes).toMatchObject([
    { unit: 'hero', kind: 'encore', name: 'wizard', chance: 1 },
  ]);
});
