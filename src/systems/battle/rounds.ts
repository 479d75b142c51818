import type { Turn } from '../../components/battle';
import { despawn, detach, emit, get, inOrder, query, type Entity } from '../../components/world';
import { systemsIn } from '../../components/world/system';
import { total } from '../../core/figure';
import { reinforce } from '../descent/allies';
import { sealBotMoves } from '../duel/rounds';
import { fireNature, fireParty, fireStatuses } from '../effects';
import { hurt } from '../health';
import { preventer, statusesOf } from '../passives';
import { field, livingMonsters, standingHero, theHero } from '../roster';
import { fadeStatuses } from '../statuses';
import { settleCasualties } from './casualties';
import { markDamage } from './damage';
import { carryOffFallen, holdPlace } from './field';
import { lowerBlocks } from './hits';
import { showIntents } from './intents';
import { updateRumours } from './rumours';
import { battleOf, beginPhase, canDeploy, nextTurn, rageOf, rulesOf } from './state';

const system = systemsIn('battle/rounds.ts');

/** A round in which the party hurt nobody counts twice, so that stalling never pays. */
const buildRage = system('buildRage', (world): void => {
  const battle = battleOf(world);
  const before = rageOf(world);
  battle.roundsTowardsRage += battle.bloodDrawn || battle.round === 1 ? 1 : 2;
  battle.bloodDrawn = false;
  if (rageOf(world) > before) emit(world, { type: 'enraged', percent: rageOf(world) });
});

export const beginRound = system('beginRound', (world): void => {
  const { Down, Summoned, Wound } = world.components;
  const battle = battleOf(world);
  const rules = rulesOf(world);
  beginPhase(world);
  battle.round += 1;
  emit(world, { type: 'round-began', round: battle.round });
  for (const unit of inOrder(world, query(world, [Wound]))) detach(world, unit, Wound);
  if (rules.turns === 'sealed') {
    battle.turns = ['a', 'b'];
    return sealBotMoves(world);
  }

  updateRumours(world);
  carryOffFallen(world);
  for (const monster of inOrder(world, query(world, [Summoned, Down]))) despawn(world, monster);
  reinforce(world);
  battle.turns = [...standingHero(world).map((): Turn => 'hero'), 'wizard'];
  buildRage(world);
  if (rules.intentsFirst && canDeploy(world)) holdPlace(world);
  if (rules.intents) showIntents(world);
  if (nextTurn(world) !== 'hero') return;
  fireParty(world, 'round-start', { owner: theHero(world) });
  settleCasualties(world);
});

/** A unit's mark does its damage, and then its statuses do their work and fade. */
const wearOn = system('wearOn', (world, unit: Entity): void => {
  const element = world.components.Mark[unit]?.element;
  const figure = element && markDamage(world, unit);
  if (figure && total(figure) > 0) {
    world.tracer?.reckoned({ what: 'Mark', from: 'base', to: unit, figure });
    hurt(world, unit, { source: element, amount: total(figure), cause: 'mark', element });
  }

  const statuses = statusesOf(world, unit);
  const expiring = statuses.filter(({ passive, points }) => passive.fades && points === 1);
  fireStatuses(world, 'tick', { owner: unit }, statuses);
  fireStatuses(world, 'expiry', { owner: unit }, expiring);
  // What these have just given lasts into the next round.
  fadeStatuses(world, unit, statuses);
});

export const endRound = system('endRound', (world): void => {
  const { Queued, Statuses } = world.components;
  const battle = battleOf(world);
  beginPhase(world);
  battle.turns = [];
  for (const monster of inOrder(world, query(world, [Queued]))) detach(world, monster, Queued);
  const blockers = lowerBlocks(world).filter((hero) => !preventer(world, hero, 'tiring'));
  if (battle.escape === 'running') {
    battle.escape = 'fled';
    return;
  }
  for (const unit of [...livingMonsters(world), ...field(world)]) wearOn(world, unit);
  for (const hero of blockers) get(Statuses, hero)[world.ruleset.heroes.statusAfterBlock] = 1;
  settleCasualties(world);
  for (const owner of livingMonsters(world)) fireNature(world, 'round-end', { owner });
  settleCasualties(world);
});
