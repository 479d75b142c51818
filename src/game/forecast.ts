import { D20, HIGH_ROLL, REST_DICE } from '../content/heroes';
import { itemOf } from '../content/items';
import type { Action, ActionOf } from '../core/actions';
import { outcomesOf } from '../core/dice';
import { at, clamp, sum } from '../core/lists';
import { leavesMark } from '../systems/formulas';
import {
  attackOutcomes,
  blockOutcomes,
  preview,
  sceneFrom,
  spellOutcomes,
  wouldRest,
} from './odds';
import { Rehearsal } from './rehearsal';
import { type Risk, risks, shownLoss } from './risks';
import type { BattleView, CampaignView, DescentBattleView, MonsterView } from './views';

/** One way that an action's dice can fall, to be played on a rehearsal. All are equally likely. */
type Roll = (stage: Rehearsal, target: MonsterView | undefined) => void;

function attackRolls(view: DescentBattleView, monster: MonsterView): Roll[] {
  const hits = attackOutcomes(view, monster);
  const hitsPerFace = hits.length / outcomesOf(D20).length;
  // Against a guard there are 400 rolls, but few that differ. Equal ones are rehearsed once.
  const distinct = new Map<string, Roll>();
  return hits.map((hit, index) => {
    const high = D20.min + Math.floor(index / hitsPerFace) >= HIGH_ROLL;
    const roll: Roll =
      distinct.get(`${hit} ${high}`) ??
      ((stage, target) => {
        if (!target || hit === 0) return;
        const owner = stage.view.hero;
        stage.hurt(target, hit);
        stage.fireRelics('attack', { owner, target });
        if (high) stage.fireRelics('high-roll', { owner, target });
        stage.fireTrait(target, 'attacked', owner);
      });
    distinct.set(`${hit} ${high}`, roll);
    return roll;
  });
}

function defenceRolls(view: DescentBattleView, against: string): Roll[] {
  return blockOutcomes(view).map((value) => (stage, target) => {
    stage.view.block = { against, value };
    stage.fireRelics('defend', { owner: stage.view.hero, target });
  });
}

/** A rest heals by the highest of its dice. */
function restRolls(): Roll[] {
  const rests = outcomesOf({ min: 1, max: Math.max(...REST_DICE) }).map(
    (healed): Roll =>
      (stage) => {
        const { hero } = stage.view;
        hero.hp += clamp(hero.restLimit - hero.hp, 0, healed);
        stage.fireRelics('rest', { owner: hero });
      },
  );
  let highest = [1];
  for (const max of REST_DICE)
    highest = highest.flatMap((soFar) =>
      outcomesOf({ min: 1, max }).map((face) => Math.max(soFar, face)),
    );
  return highest.map((face) => at(rests, face - 1));
}

function castRolls(view: DescentBattleView, cast: ActionOf<'cast'>, monster: MonsterView): Roll[] {
  return spellOutcomes(view, cast, monster).map((hit) => (stage, target) => {
    const owner = stage.wizards.find(({ id }) => id === cast.wizard);
    if (!owner || !target) return;
    stage.hurt(target, hit);
    if (!stage.react(owner, target) && leavesMark(cast.spell, sceneFrom(view)))
      target.mark = owner.id;
    if (cast.spell > 1) stage.fireRelics('cast', { owner, target });
    stage.fireTrait(target, 'spelled', owner);
  });
}

function swap(stage: Rehearsal, { wizard }: ActionOf<'swap'>): void {
  for (const each of stage.view.wizards) each.deployed = each.id === wizard;
  for (const monster of stage.monsters) {
    if (!monster.intent) continue;
    const blows = monster.intent.blows.map((blow) =>
      blow.target === 'hero' ? blow : { ...blow, target: wizard },
    );
    monster.intent = { ...monster.intent, blows };
  }
  for (const owner of stage.wizards) {
    for (const monster of stage.monsters) stage.react(owner, monster);
    stage.fireRelics('swap', { owner });
  }
}

function useItem(stage: Rehearsal, { item, target }: ActionOf<'use'>): void {
  const owner = stage.view.phase === 'hero' ? stage.view.hero : stage.wizards[0];
  stage.apply(itemOf(item).effects, { owner, target: stage.unit(target) });
  stage.fireRelics('item', { owner });
}

function rollsOf(view: DescentBattleView, action: Action, monster?: MonsterView): Roll[] {
  switch (action.type) {
    case 'hero-attack':
      return wouldRest(view, 'attack') ? restRolls() : monster ? attackRolls(view, monster) : [];
    case 'hero-defend':
      return wouldRest(view, 'defend') ? restRolls() : defenceRolls(view, action.target);
    case 'cast':
      return monster ? castRolls(view, action, monster) : [];
    case 'swap':
      return [(stage) => swap(stage, action)];
    case 'use':
      return [(stage) => useItem(stage, action)];
    case 'check':
      return [(stage, target) => stage.fireRelics('check', { target })];
    case 'skip':
    case 'special':
      return [() => undefined];
    default:
      return [];
  }
}

const certainly = (unit: string, lost: number, falls: boolean): Risk => ({
  unit,
  damage: { min: lost, max: lost },
  mean: lost,
  fallChance: Number(falls),
});

/** The risks of several futures, each with its chance, as one. */
function blend(futures: readonly (readonly [chance: number, risks: Risk[]])[]): Risk[] {
  const possible = futures.filter(([chance]) => chance > 0);
  const whole = sum(possible.map(([chance]) => chance));
  return (possible[0]?.[1] ?? []).map(({ unit }) => {
    const damage = { min: Infinity, max: -Infinity };
    let mean = 0;
    let fallChance = 0;
    for (const [chance, all] of possible) {
      const risk = all.find((it) => it.unit === unit);
      if (!risk) continue;
      damage.min = Math.min(damage.min, risk.damage.min);
      damage.max = Math.max(damage.max, risk.damage.max);
      mean += risk.mean * chance;
      fallChance += risk.fallChance * chance;
    }
    return { unit, damage, mean: mean / whole, fallChance: fallChance / whole };
  });
}

function rehearse(view: DescentBattleView, roll: Roll, target: string | undefined): Risk[] {
  const stage = new Rehearsal(view);
  const { hero, wizards, monsters } = stage.view;
  roll(
    stage,
    monsters.find(({ id }) => id === target),
  );
  stage.settle();
  const field = wizards.filter(
    ({ id, deployed, hp }) => deployed && (hp > 0 || stage.lost.has(id)),
  );
  const parting = stage.partingDamage();
  return [hero, ...field].map((unit) => {
    const toCome = stage.over
      ? 0
      : shownLoss(stage.view, unit, stage.view.block, parting.get(unit.id));
    return certainly(unit.id, (stage.lost.get(unit.id) ?? 0) + toCome, toCome >= unit.hp);
  });
}

/** In the Campaign, a spell changes the monsters' turn only by killing. */
function campaignForecast(view: CampaignView, action: Action): Risk[] {
  if (action.type !== 'cast') return risks(view, action);
  const kills = preview(view, action)?.killChance ?? 0;
  const monsters = view.monsters.filter(({ id }) => id !== action.target);
  return blend([
    [kills, risks({ ...view, monsters })],
    [1 - kills, risks(view)],
  ]);
}

/**
 * What the rest of the round would do to each unit on the field, were this the party's last action
 * in it. Unlike `risks`, it counts all that the action brings about: kills, stuns, marks, wards,
 * healing, relics, and the monsters' own answers. An unknown weakness counts as none.
 */
export function forecast(view: BattleView, action: Action): Risk[] {
  if (view.mode === 'campaign') return campaignForecast(view, action);
  const target = 'target' in action ? action.target : undefined;
  const monster = view.monsters.find(({ id }) => id === target);
  const ways = new Map<Roll, number>();
  for (const roll of rollsOf(view, action, monster)) ways.set(roll, (ways.get(roll) ?? 0) + 1);
  if (ways.size === 0) return risks(view, action);
  return blend([...ways].map(([roll, count]) => [count, rehearse(view, roll, target)]));
}
