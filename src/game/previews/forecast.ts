import { get, idOf, type World } from '../../components/world';
import type { Action } from '../../core/actions';
import { eventsOf, type GameEvent } from '../../core/events';
import { at, sum } from '../../core/lists';
import { moveNextMonster, queueMonsters } from '../../systems/battle/monster-turns';
import { nextTurn, rulesOf } from '../../systems/battle/state';
import { isStanding, livingMonsters, livingParty, wizards } from '../../systems/roster';
import { expected, type Chance, type Spread } from '../fork/chances';
import { act, playOutRound, type Play, type Trial } from '../fork/trial';

/** What the rest of a round would do to one unit. */
export interface Risk extends Spread {
  unit: string;
  fallChance: number;
}

/** A risk to come, with the damage that some events have already done. */
function after(events: GameEvent[], { unit, damage, mean, fallChance }: Risk): Risk {
  const lost = sum(
    eventsOf(events, 'damage').map(({ target, amount }) => (target === unit ? amount : 0)),
  );
  return {
    unit,
    damage: { min: damage.min + lost, max: damage.max + lost },
    mean: mean + lost,
    fallChance,
  };
}

/** The risks of several futures, as one. Each future lists the same units. */
function blend(futures: Chance<Risk[]>[]): Risk[] {
  return at(futures, 0).value.map(({ unit }, index) => {
    const own = futures.map(({ chance, value }) => ({ chance, value: at(value, index) }));
    const min = Math.min(...own.map(({ value }) => value.damage.min));
    const max = Math.max(...own.map(({ value }) => value.damage.max));
    const mean = expected(own, (risk) => risk.mean);
    return {
      unit,
      damage: { min, max },
      mean,
      fallChance: expected(own, (risk) => risk.fallChance),
    };
  });
}

/**
 * All that the blows still to be rolled depend on. Only the Campaign's monsters roll as they strike,
 * and they slash alike however hurt they are.
 */
function standingOf(world: World): string {
  const { Health, Queued } = world.components;
  const toMove = livingMonsters(world).filter((monster) => Queued[monster]);
  return [...toMove, '', ...wizards(world).map((wizard) => get(Health, wizard).current)].join();
}

/** What the rest of the round would do to each unit on the field, were this the party's last action in it. */
export function forecast(trial: Trial, action?: Action): Risk[] {
  const { world } = trial;
  const { OnField, Stamina } = world.components;
  // Between rounds, monsters that show their moves have yet to choose any.
  if (rulesOf(world).intents && nextTurn(world) === null) return [];
  const party = livingParty(world);
  const atRest = (): Risk[] =>
    party
      .filter((unit) => Stamina[unit] ?? OnField[unit])
      .map((unit) => {
        const fallChance = Number(!isStanding(world, unit));
        return { unit: idOf(world, unit), damage: { min: 0, max: 0 }, mean: 0, fallChance };
      });

  // Many rolls leave the same standing, and what follows it is worked out once.
  const known = new Map<string, Risk[]>();
  function risksAfter(play: Play): Risk[] {
    let over = false;
    const playOn: Play = () => {
      play(world);
      over = playOutRound(world);
    };
    return blend(
      trial.each(playOn, (events) =>
        (over ? atRest() : toCome()).map((risk) => after(events, risk)),
      ),
    );
  }
  function toCome(): Risk[] {
    const standing = standingOf(world);
    const risks = known.get(standing) ?? risksAfter(moveNextMonster);
    known.set(standing, risks);
    return risks;
  }

  return risksAfter(() => {
    if (action) act(world, action);
    queueMonsters(world);
  });
}
