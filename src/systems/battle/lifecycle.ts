import { addComponent, Or } from 'bitecs';
import type { Components } from '../../components';
import { Fighting } from '../../components/relations';
import {
  attach,
  despawn,
  detach,
  emit,
  get,
  inOrder,
  query,
  spawn,
  the,
  type Entity,
  type World,
} from '../../components/world';
import { systemsIn } from '../../components/world/system';
import type { RulesId } from '../../content/schema/rules';
import { eventsOf, type BattleResult } from '../../core/events';
import type { Ending } from '../../core/modes';
import { fireNature, fireParty } from '../effects';
import { livingWizards, partyHero, wizards } from '../roster';
import { refillSlots } from '../slots';
import { clearStatuses } from '../statuses';
import { withdraw } from './field';
import { lowerBlocks } from './hits';
import { arrivalOf, spawnMonster, type MonsterSpec } from './monsters';
import { battleOf, beginPhase } from './state';

const system = systemsIn('battle/lifecycle.ts');

/** All that a mode hands to the battle engine. It gets a `BattleResult` back. */
export interface BattleDescription {
  rules: RulesId;
  monsters: readonly MonsterSpec[];
  battlefield?: Components['Battlefield'];
  /** The pack on the map that the monsters come from. */
  pack?: Entity;
}

export const openBattle = system(
  'openBattle',
  (world, { rules, monsters, battlefield, pack }: BattleDescription): void => {
    const { Health, OnField } = world.components;
    const { turns, wizards: fielded } = world.ruleset.battles[rules];
    const hero = turns === 'in-turn' ? partyHero(world) : undefined;
    const battle = spawn(world, 'battle', 'Battle', {
      Battle: {
        rules,
        round: 0,
        turns: [],
        arrivals: 0,
        specialUsed: false,
        bloodDrawn: false,
        escape: null,
        restLimit: hero === undefined ? null : get(Health, hero).current,
        roundsTowardsRage: 0,
      },
      Battlefield: battlefield,
    });
    beginPhase(world);
    if (pack !== undefined) addComponent(world, battle, Fighting(pack));
    for (const wizard of wizards(world)) refillSlots(world, wizard);
    if (fielded === 'all') {
      for (const wizard of livingWizards(world)) attach(world, wizard, OnField, {});
    }

    const arrivals = monsters.map((monster) => spawnMonster(world, monster));
    emit(world, {
      type: 'battle-began',
      monsters: arrivals.map((monster) => arrivalOf(world, monster)),
      ambush: battlefield?.ambush ?? false,
    });
    for (const owner of arrivals) fireNature(world, 'arrival', { owner });
    if (hero !== undefined) fireParty(world, 'battle-start', { owner: hero });
  },
);

export const announceResult = system('announceResult', (world, result: BattleResult): void => {
  battleOf(world).turns = [];
  if (result === 'won') the(world, world.components.Tally).battles += 1;
  emit(world, { type: 'battle-ended', result });
});

/** The ending of a run whose party has been beaten. */
export function slainEnding(world: World): Ending {
  const { Falling, Identity, Wound } = world.components;
  const victim = partyHero(world) ?? inOrder(world, query(world, [Falling]))[0];
  const killer = victim === undefined ? undefined : world.byId.get(Wound[victim]?.by ?? '');
  // A status names its bearer as its source, so only the event says which status it was.
  const cause = eventsOf(world.events, 'damage').findLast(({ target }) => target === 'hero')?.cause;
  const status = killer === victim ? world.ruleset.statuses[cause ?? ''] : undefined;
  const by = status?.name ?? (killer === undefined ? null : get(Identity, killer).name);
  return { outcome: 'lost', cause: 'slain', by };
}

/** Clears away all that belonged to the battle. Wounds, stamina and levels remain. */
export const closeBattle = system('closeBattle', (world): void => {
  const { Battle, Duellist, Edge, Monster, Statuses, Wound } = world.components;
  lowerBlocks(world);
  for (const unit of inOrder(world, query(world, [Or(Monster, Duellist)]))) despawn(world, unit);
  for (const unit of inOrder(world, query(world, [Wound]))) detach(world, unit, Wound);
  for (const hero of inOrder(world, query(world, [Edge]))) detach(world, hero, Edge);
  for (const unit of query(world, [Statuses])) clearStatuses(world, unit);
  for (const wizard of wizards(world)) {
    withdraw(world, wizard);
    refillSlots(world, wizard);
  }
  for (const battle of inOrder(world, query(world, [Battle]))) despawn(world, battle);
});
