import type { Ruleset } from '../../content/ruleset';
import type { Statuses } from '../../content/schema/entries';
import type { BattleResult, GameEvent } from '../../core/events';
import { sum } from '../../core/lists';
import { spellsKnown } from '../../game/books';
import type { Lookahead } from '../../game/fork/lookahead';
import type { DescentBattleView, MonsterView, PartyView } from '../../game/views';
import type { Handicap } from '../bot';
import { costAhead, perilAhead, type Position } from './cost-ahead';
import { WEIGHTS } from './weights';
import { statusWorth } from './worth/entries';
import { settingOf } from './worth/party';
import { DAMAGE, type Setting } from './worth/usual';

/** Health is dearer the less there is of it. */
function healthWorth(hp: number, maxHp: number): number {
  const span = maxHp * WEIGHTS.dreadSpan;
  const dread = hp > 0 ? Math.exp(-hp / span) : 1 - hp / span;
  return hp - WEIGHTS.dread * maxHp * dread;
}

function wizardWorth(hp: number, maxHp: number, last: boolean): number {
  if (hp <= 0) return last ? -WEIGHTS.fall / 2 : -WEIGHTS.fall;
  return hp * (last ? 0.15 : WEIGHTS.wizardHp) - WEIGHTS.fall * 0.6 * Math.exp((-4 * hp) / maxHp);
}

/** What a unit's statuses will spare it, or cost it. Changes to its own hits and blocks are counted elsewhere. */
function shelter(ruleset: Ruleset, statuses: Statuses): number {
  let worth = 0;
  for (const [id, points = 0] of Object.entries(statuses)) {
    const { soaks, harmful, modifiers } = ruleset.status(id);
    if (soaks) worth += points;
    else if (!modifiers?.every(({ stat }) => !stat.endsWith('taken')) && (harmful || modifiers))
      worth += points * WEIGHTS.ailment * (harmful ? -1 : 2);
  }
  return worth;
}

/** A party, and the rules of the battle that it is in or has just won. */
type Standing = PartyView & Pick<DescentBattleView, 'rules'>;

/** What the party is worth, with a cost still to come out of its health. */
function standingWorth(ruleset: Ruleset, view: Standing, ahead: number): number {
  const { hero, wizards } = view;
  const last = view.rules === 'last-stand';
  const coming = (cost: number, spared: number): number =>
    // No shelter is trusted with all of it, or a party behind a great ward would never move on.
    ahead > 0 ? Math.max(cost * WEIGHTS.leak, cost - spared) : 0;

  // Most of the cost falls on the hero, and the rest on a wizard on the field.
  const fielded = wizards.find(({ deployed, hp }) => deployed && hp > 0);
  const heroShare = fielded ? WEIGHTS.heroShare : 1;
  let worth = healthWorth(
    hero.hp - coming(ahead * heroShare, shelter(ruleset, hero.statuses)),
    hero.maxHp,
  );
  for (const wizard of wizards) {
    const { hp, maxHp, slots, statuses } = wizard;
    const cost =
      wizard === fielded
        ? coming(ahead * (1 - heroShare), shelter(ruleset, statuses) * WEIGHTS.wizardHp)
        : 0;
    const worn = hp > 0 ? Math.max(1, hp - Math.min(cost, 6)) : 0;
    worth += wizardWorth(worn, maxHp, last) - cost + (hp - worn) * WEIGHTS.wizardHp;
    worth += (slots[2] + 2 * slots[3]) * WEIGHTS.slot;
  }

  const known = Object.keys(view.bestiary.families).length;
  worth += known * WEIGHTS.lore * (ruleset.floors.length - view.depth);
  return worth + hero.stamina * WEIGHTS.stamina + view.gold * WEIGHTS.gold;
}

export function worthIfWon(ruleset: Ruleset, view: Standing): number {
  return standingWorth(ruleset, view, 0);
}

/** What a point of each status adds to the best ability that grows with it. */
function payoffsOf(
  { ruleset }: Setting,
  { hero, wizards }: DescentBattleView,
): Record<string, number> {
  const abilities = [
    ...(hero.techniques ?? []).map(ruleset.move),
    ...wizards.flatMap((it) => spellsKnown(ruleset, it)),
  ];
  const payoffs: Record<string, number> = {};
  for (const part of abilities.flatMap(({ effects, modifiers = [] }) => [
    ...effects,
    ...modifiers,
  ])) {
    if (!('per' in part) || typeof part.per !== 'object') continue;
    payoffs[part.per.status] = Math.max(payoffs[part.per.status] ?? 0, (part.times ?? 1) * DAMAGE);
  }
  return payoffs;
}

/** What statuses have yet to do by their triggers, or through an ability. No matchup shows that. */
function promiseOf({ ruleset, setting, payoffs, view }: Position): number {
  let worth = 0;
  for (const unit of [view.hero, ...view.wizards, ...view.monsters]) {
    const onMonster = 'kind' in unit;
    for (const [id, points = 0] of Object.entries(unit.statuses)) {
      const { triggers, harmful, prevents } = ruleset.status(id);
      // A lost move is counted with the monster's threat.
      if (prevents?.includes('moving')) continue;
      worth += points * (payoffs[id] ?? 0) * WEIGHTS.payoff;
      // What wastes a unit away, or brings it back, is counted with its health.
      const counted = triggers?.some(({ on }) => on === 'tick' || (onMonster && on === 'dying'));
      if (triggers && !counted && (onMonster || !harmful))
        worth += statusWorth(id, points, setting, onMonster) * WEIGHTS.promise;
    }
  }
  return Math.max(0, worth);
}

/** A promise can only spare a part of the cost ahead, so hoarding one never beats ending the battle. */
function costLessPromise(position: Position): number {
  const cost = costAhead(position) * WEIGHTS.foresight;
  return cost > 0 ? cost ** 2 / (cost + promiseOf(position)) : cost;
}

/** A boss's change of phase hurts, and must be priced beforehand, or it would be put off for ever. */
function workLeft(ruleset: Ruleset, monster: MonsterView, rage: number): number {
  const { kind, hp, phase, blow } = monster;
  const changes = hp > 0 ? (ruleset.monster(kind).phases?.length ?? 0) - phase : 0;
  const perHp = WEIGHTS.monsterHp * (1 + (rage / 100) * WEIGHTS.rage);
  return hp * perHp + changes * blow.max * WEIGHTS.phase;
}

/** A position by what has happened alone: the party's health, and the HP that the monsters have left. */
export function plainWorth(
  ruleset: Ruleset,
  view: DescentBattleView,
  result: BattleResult | null,
  ahead = 0,
): number {
  const work = sum(view.monsters.map((it) => workLeft(ruleset, it, view.rage)));
  // A kill can make things worse for a while, as when a slime splits, and it must not be put off for ever.
  const done = sum(view.monsters.map(({ hp, maxHp }) => (hp > 0 ? 1 - hp / maxHp : 2)));
  const worth = standingWorth(ruleset, view, ahead) - work + done * view.rage * WEIGHTS.haste;
  return worth - (result === 'lost' ? WEIGHTS.death : 0);
}

/**
 * Says how good a fork's position is whenever it is asked: mostly the health that the party should
 * have left when the battle is won. The estimate of the rounds ahead is only a part of that, since by
 * it alone one more round of getting ready always pays.
 */
export function appraiser(
  start: DescentBattleView,
  lookahead: Lookahead,
  ruleset: Ruleset,
  without: Handicap | null,
): (events: readonly GameEvent[], view?: DescentBattleView) => number {
  const setting = settingOf(ruleset, start, without);
  const [payoffs, last] = [payoffsOf(setting, start), start.rules === 'last-stand'];
  return (events, view = lookahead.view()) => {
    const result = lookahead.result();
    const position = { ruleset, setting, payoffs, lookahead, view, events, without, last };
    if (result !== null) return plainWorth(ruleset, view, result);
    const peril = WEIGHTS.peril * perilAhead(position);
    return plainWorth(ruleset, view, result, costLessPromise(position)) - peril;
  };
}
