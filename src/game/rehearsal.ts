import { monsterKind } from '../content/monsters';
import { reactionBetween, reactionOf } from '../content/reactions';
import { relicOf } from '../content/relics';
import { STATUSES } from '../content/statuses';
import {
  type Aim,
  type Effect,
  type MonsterMoment,
  type PartyMoment,
  type StatusId,
  amountOf,
} from '../core/effects';
import { keysOf } from '../core/lists';
import { blowDamage, markDamage, percentOf, reactionDamage } from '../systems/formulas';
import { sceneFrom } from './odds';
import type { DescentBattleView, HeroView, MonsterView, WizardView } from './views';

type Unit = HeroView | WizardView | MonsterView;

interface Cause {
  owner?: Unit | undefined;
  target?: Unit | undefined;
}

const isMonster = (unit: Unit): unit is MonsterView => 'intent' in unit;
const isStanding = ({ hp }: Unit): boolean => hp > 0;

/**
 * A copy of a battle's view, on which the consequences of an action are tried out. It follows only
 * what can change the blows of this round, and knows nothing that the player does not.
 */
export class Rehearsal {
  readonly view: DescentBattleView;
  /** The HP that each unit has lost so far. */
  readonly lost = new Map<string, number>();
  private reinforced = false;
  private escaped = false;
  private readonly slain: Set<string>;

  constructor(view: DescentBattleView) {
    // A spread that meets only one shape of object is several times quicker than a shared one.
    const hero = { ...view.hero, statuses: { ...view.hero.statuses } };
    const wizards = view.wizards.map((it) => ({ ...it, statuses: { ...it.statuses } }));
    const monsters = view.monsters.map((it) => ({ ...it, statuses: { ...it.statuses } }));
    this.view = { ...view, hero, wizards, monsters };
    this.slain = new Set(monsters.filter(({ hp }) => hp <= 0).map(({ id }) => id));
  }

  get monsters(): MonsterView[] {
    return this.view.monsters.filter(isStanding);
  }

  get wizards(): WizardView[] {
    return this.view.wizards.filter((wizard) => wizard.deployed && isStanding(wizard));
  }

  /** Whether the monsters never get their turn. */
  get over(): boolean {
    return this.escaped || (this.monsters.length === 0 && !this.reinforced);
  }

  unit(id: string | undefined): Unit | undefined {
    const { hero, wizards, monsters } = this.view;
    return [hero, ...wizards, ...monsters].find((unit) => unit.id === id);
  }

  hurt(unit: Unit, amount: number): void {
    const { ward = 0 } = unit.statuses;
    const through = Math.max(0, amount - ward);
    unit.statuses.ward = ward - (amount - through);
    unit.hp = Math.max(0, unit.hp - through);
    if (isMonster(unit)) unit.hurt += through;
    this.lost.set(unit.id, (this.lost.get(unit.id) ?? 0) + through);
  }

  apply(effects: readonly Effect[], cause: Cause): void {
    for (const effect of effects) {
      if ('to' in effect)
        for (const unit of this.aimedAt(effect.to, cause)) this.affect(unit, effect);
      else if (effect.do === 'summon') this.reinforced = true;
      else if (effect.do === 'escape') this.escaped = true;
    }
  }

  fireRelics(moment: PartyMoment, cause: Cause): void {
    const triggers = this.view.relics.flatMap((id) => relicOf(id).triggers ?? []);
    for (const { on, effects } of triggers) if (on === moment) this.apply(effects, cause);
  }

  fireTrait(owner: MonsterView, moment: MonsterMoment, target?: Unit): void {
    for (const { on, effects } of monsterKind(owner.kind).triggers ?? [])
      if (on === moment) this.apply(effects, { owner, target });
  }

  /** Returns whether the wizard's element set off the monster's mark. */
  react(owner: WizardView, target: MonsterView): boolean {
    const reaction = reactionBetween(target.mark, owner.id);
    if (reaction === null) return false;
    this.hurt(target, reactionDamage(reaction, owner.level, sceneFrom(this.view)));
    if (isStanding(target)) target.mark = null;
    this.apply(reactionOf(reaction).effects, { owner, target });
    this.fireRelics('reaction', { owner, target });
    return true;
  }

  /** Deaths, new phases and staggers, and then the blows as they have become. */
  settle(): void {
    const fallen = this.view.monsters.find((it) => !isStanding(it) && !this.slain.has(it.id));
    if (fallen) {
      this.putDown(fallen);
      return this.settle();
    }
    for (const monster of this.monsters) this.reel(monster);
    const scene = sceneFrom(this.view);
    for (const monster of this.view.monsters) {
      if (!monster.intent) continue;
      const blows = monster.intent.blows.map(({ target, base }) => {
        const amount = blowDamage(base, monster, this.unit(target)?.statuses ?? {}, scene);
        return { target, base, amount };
      });
      monster.intent = { ...monster.intent, blows };
    }
  }

  /** What each unit would be dealt, wards aside, by monsters that die of marks and poison. */
  partingDamage(): Map<string, number> {
    const ailment = ({ mark, statuses }: MonsterView): number =>
      (mark ? markDamage(mark, this.view.relics) : 0) + (statuses.poison ?? 0);
    if (!this.monsters.some((monster) => ailment(monster) > 0)) return new Map();
    const end = new Rehearsal(this.view);
    for (const ally of [end.view.hero, ...end.wizards]) ally.statuses.ward = 0;
    for (const monster of end.monsters) end.hurt(monster, ailment(monster));
    end.settle();
    return end.lost;
  }

  private putDown(monster: MonsterView): void {
    if (monster.statuses.undying && monster.mark === null) {
      delete monster.statuses.undying;
      monster.hp = 1;
      return;
    }
    this.slain.add(monster.id);
    monster.intent = null;
    const summoned = !monster.boss && monsterKind(monster.kind).floors === null;
    if (!summoned) this.fireRelics('kill', { target: monster });
    for (const ally of this.monsters) this.fireTrait(ally, 'ally-death');
    this.fireTrait(monster, 'death');
  }

  private reel(monster: MonsterView): void {
    const { phases = [], traits } = monsterKind(monster.kind);
    for (const { belowPercent, effects } of phases.slice(monster.phase))
      if (monster.hp * 100 < monster.maxHp * belowPercent) this.apply(effects, { owner: monster });
    if (monster.hurt * 100 >= monster.maxHp * (traits?.staggerPercent ?? Infinity))
      monster.intent = null;
  }

  private aimedAt(aim: Aim, { owner, target }: Cause): Unit[] {
    const { hero, wizards } = this.view;
    const units: Record<Aim, (Unit | undefined)[]> = {
      self: [owner],
      target: [target],
      hero: [hero],
      wizard: this.wizards,
      field: [hero, ...this.wizards],
      party: [hero, ...wizards],
      monsters: this.monsters,
      others: this.monsters.filter((monster) => monster !== owner && monster !== target),
    };
    return units[aim].filter((unit): unit is Unit => unit !== undefined && isStanding(unit));
  }

  private affect(unit: Unit, effect: Effect): void {
    const { depth } = this.view;
    if (effect.do === 'damage') this.hurt(unit, amountOf(effect, depth));
    else if (effect.do === 'heal') heal(unit, amountOf(effect, depth));
    else if (effect.do === 'mend') heal(unit, Math.max(1, percentOf(unit.maxHp, effect.percent)));
    else if (effect.do === 'status') inflict(unit, effect.status, amountOf(effect, depth));
    else if (effect.do === 'cleanse') cleanse(unit);
    else if (effect.do === 'mark' && isMonster(unit)) unit.mark = effect.element;
  }
}

function heal(unit: Unit, amount: number): void {
  unit.hp = Math.min(unit.maxHp, unit.hp + amount);
}

function inflict(unit: Unit, wanted: StatusId, amount: number): void {
  const status = wanted === 'stunned' && isMonster(unit) && unit.boss ? 'weak' : wanted;
  const before = unit.statuses[status] ?? 0;
  unit.statuses[status] = STATUSES[status].stacks ? before + amount : Math.max(before, amount);
  if (status === 'stunned' && isMonster(unit)) unit.intent = null;
}

function cleanse(unit: Unit): void {
  for (const id of keysOf(unit.statuses))
    if (STATUSES[id as keyof typeof STATUSES].harmful) unit.statuses[id] = 0;
  if (isMonster(unit)) unit.mark = null;
}
