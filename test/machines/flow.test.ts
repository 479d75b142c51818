import { describe, expect, it } from 'vitest';
import type { AnyStateNode } from 'xstate';
import type { Action } from '../../src/core/actions';
import { MODES } from '../../src/core/modes';
import { machinesOf } from '../../src/game/charts';
import { restoreGame, startGame } from '../../src/game/game';
import { cast, newCampaign, SKIP, stage } from '../support/campaign';
import { BRUTE, POST } from '../support/content';
import { arena, attack, floor, move, pack } from '../support/descent';
import { RIGGABLE } from '../support/dice';
import { CLASSIC_RULES, STANDARD_RULES } from '../support/rules';
import { duel, setupOf, Table } from '../support/table';
import { watched } from '../support/watch';

function after<T extends Table<unknown>>(table: T, ...actions: Action[]) {
  for (const action of actions) table.play(action);
  return table;
}

const ATTACK = { type: 'attack' } as const;
const EAST = move('e');
const lastLair = () =>
  floor(['@P'], { depth: CLASSIC_RULES.floors.length, legend: { P: pack({ rank: 'boss' }) } });

const PICK_KNIGHT = { type: 'pick-class', class: 'knight' } as const;
const muster = () => new Table(startGame(setupOf('standard', 'flow'), STANDARD_RULES));
const meeting = () => floor(['@P'], { heroClass: 'knight', wizards: ['fire', 'ice'] });
const DESCEND = { type: 'descend' } as const;
// A tale that the ruleset does not know has one option, which does nothing.
const withTale = () =>
  watched(['@T'], { legend: { T: { Thing: { kind: 'tale', what: 'forgotten', gold: 0 } } } });

interface Passage {
  name: string;
  from: () => Table<unknown>;
  action: Action;
  dice?: number[];
  /** The last part of the name of each state that it passes through. */
  through: string;
}

// prettier-ignore
const PASSAGES: Passage[] = [
  { name: 'a first sealed move', from: duel, action: ATTACK,
    through: 'sealing duellistChoosing' },
  { name: 'a second sealed move', from: () => after(duel(), ATTACK), action: ATTACK,
    through: 'sealing revealing starting duellistChoosing' },
  { name: 'a double knockout', from: () => after(duel().setHp('a', 1).setHp('b', 1), ATTACK), action: ATTACK, dice: [9, 9],
    through: 'sealing revealing judging draw over' },
  { name: 'a deployment', from: newCampaign, action: { type: 'deploy', wizard: 'fire' },
    through: 'round wizardChoosing' },
  { name: 'a turn against two monsters', from: () => stage({ monsters: [1, 1] }), action: SKIP,
    through: 'resolving monsterMoving monsterMoving ending starting wizardChoosing' },
  { name: 'a fall', from: () => stage().setHp('fire', 1), action: SKIP,
    through: 'resolving monsterMoving ending fall' },
  { name: 'a revive', from: () => after(stage().setHp('fire', 1), SKIP), action: { type: 'revive', wizard: 'fire' },
    through: 'recovering round wizardChoosing' },
  { name: "a battle's last kill", from: stage, action: cast('fire'), dice: [6],
    through: 'resolving judging victory marching fighting deploying' },
  { name: "the Campaign's last kill", from: () => stage({ monsters: [10] }).setHp('m1', 1), action: cast('fire'),
    through: 'resolving judging victory won' },
  { name: 'a forfeit', from: stage, action: { type: 'forfeit' },
    through: 'forfeited lost' },
  { name: 'picking a hero', from: () => new Table(startGame(setupOf('descent', 'flow'), CLASSIC_RULES)), action: { type: 'pick-hero', hero: 0 },
    through: 'descending exploring' },
  { name: 'picking a class', from: muster, action: PICK_KNIGHT,
    through: 'enlisting mustering' },
  { name: 'picking the last wizard', from: () => after(muster(), PICK_KNIGHT, { type: 'pick-wizard', wizard: 'ice' }), action: { type: 'pick-wizard', wizard: 'fire' },
    through: 'enlisting choosingHero' },
  { name: 'meeting a pack with two wizards', from: meeting, action: EAST,
    through: 'stopping fighting round fieldChoosing' },
  { name: 'a deployment after the intents', from: () => after(meeting(), EAST), action: { type: 'deploy', wizard: 'ice' },
    through: 'resolving heroChoosing' },
  { name: 'a victory that brings a draft', from: () => arena([POST], { heroClass: 'knight' }).setHp('m1', 1), action: attack(),
    through: 'resolving judging victory stopping drafting' },
  { name: 'walking into a pack', from: () => floor(['@P']), action: EAST,
    through: 'stopping fighting round heroChoosing' },
  { name: "the hero's turn", from: () => arena([POST]), action: attack(),
    through: 'resolving wizardChoosing' },
  { name: 'a flight', from: () => arena([BRUTE]), action: { type: 'flee' },
    through: 'monsterMoving ending judging fled exploring' },
  { name: "the hero's death", from: () => arena([BRUTE]).setHp('hero', 1).toWizard(), action: SKIP,
    through: 'resolving monsterMoving judging defeat lost' },
  { name: "the Descent's last kill", from: () => after(lastLair(), EAST).setHp('m1', 1), action: attack(), dice: [20],
    through: 'resolving judging victory won' },
  { name: 'an altar', from: () => floor(['@A']), action: EAST, through: 'stopping choosingRelic' },
  { name: 'a merchant', from: () => floor(['@S']), action: EAST, through: 'stopping shopping' },
  { name: 'a campfire', from: () => floor(['@C']), action: EAST, through: 'stopping camping' },
  { name: 'a rival', from: () => floor(['@R']), action: EAST, through: 'stopping challenged' },
  { name: 'a wager', from: () => after(floor(['@R']), EAST), action: { type: 'accept' },
    through: 'duelling round duellistChoosing' },
  { name: 'the stairs', from: () => floor(['@>']), action: { type: 'descend' },
    through: 'stopping descending exploring' },
  { name: 'stairs that fork', from: () => watched(['@>']), action: DESCEND,
    through: 'stopping choosingStairs' },
  { name: 'a choice of stairs', from: () => after(watched(['@>']), DESCEND), action: { type: 'take-stairs', way: 0 },
    through: 'descending exploring' },
  { name: 'a tale', from: withTale, action: EAST, through: 'stopping pondering' },
  { name: 'an answer', from: () => after(withTale(), EAST), action: { type: 'answer', option: 0 },
    through: 'stopping exploring' },
];

/** Restores the game with a watcher, and notes the states of that and of the passage. */
function watch({ from, action, dice = [] }: Passage) {
  const targets: string[] = [];
  const visited = new Set<string>();
  const { snapshot, ruleset } = from().game;
  const game = restoreGame(snapshot(), ruleset, {
    ...RIGGABLE,
    onTransition({ source, target }, running) {
      targets.push(target);
      for (const state of [source, ...running.activeStates()]) visited.add(state);
    },
  });
  targets.length = 0;
  new Table(game).play(action, ...dice);
  return { targets, visited, game };
}

const statesOf = (node: AnyStateNode): AnyStateNode[] => [
  node,
  ...Object.values(node.states).flatMap(statesOf),
];
const STATES = MODES.flatMap(machinesOf).flatMap((machine) => statesOf(machine.root));

describe.each(PASSAGES)('$name', (passage) => {
  it('passes through the states that the rules name', () => {
    expect(
      watch(passage)
        .targets.map((id) => id.split('.').at(-1))
        .join(' '),
    ).toBe(passage.through);
  });

  it('ends in states that a restored game finds again', () => {
    const { game } = watch(passage);
    expect(restoreGame(game.snapshot(), game.ruleset).activeStates()).toEqual(game.activeStates());
  });
});

it('those passages reach every state of every machine', () => {
  const visited = new Set(PASSAGES.flatMap((passage) => [...watch(passage).visited]));
  expect(STATES.map(({ id }) => id).filter((id) => !visited.has(id))).toEqual([]);
});

it('every state says what it is for', () => {
  expect(STATES.filter((state) => state.parent && !state.description).map(({ id }) => id)).toEqual(
    [],
  );
});
