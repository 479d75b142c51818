import { makeWorld, type World } from '../../src/components/world';
import { restore, snapshotOf } from '../../src/components/world/stored';
import type { Action } from '../../src/core/actions';
import type { Element } from '../../src/core/elements';
import type { EventOf, GameEvent } from '../../src/core/events';
import type { DescentSetup, DuelSetup, HeroStats, Setup } from '../../src/core/modes';
import { restoreGame, startGame } from '../../src/game/game';
import type { Game } from '../../src/game/types';
import type { CampaignView, DuelView, View } from '../../src/game/views';
import { RIGGABLE, withDice } from './dice';
import { CLASSIC_RULES, type Variant } from './rules';

export function only<Type extends GameEvent['type']>(events: readonly GameEvent[], type: Type) {
  return events.filter((event): event is EventOf<Type> => event.type === type);
}

/** The damage that some events did to one unit. */
export function damageTo(events: readonly GameEvent[], target: string) {
  return only(events, 'damage').reduce(
    (all, hit) => all + (hit.target === target ? hit.amount : 0),
    0,
  );
}

/** A copy of a game's world, secrets included. */
export function worldOf(game: Game) {
  return restore(makeWorld(game.ruleset, RIGGABLE.dice), game.snapshot());
}

/** A game under test. It is played only through `submit`, and arranged only through snapshots. */
export class Table<Shown = View> {
  constructor(public game: Game) {}

  get frame() {
    return this.game.frame();
  }

  get view() {
    return this.frame.view as Shown;
  }

  /** Takes an action, with the first dice that it rolls showing `faces`. */
  play(action: Action, ...faces: number[]) {
    const result = withDice(faces, () => this.game.submit(action));
    if (!result.accepted) throw new Error(`${JSON.stringify(action)}: ${result.reason}`);
    return result.frame.events;
  }

  offered(type: Action['type']) {
    return this.frame.actions.filter((action) => action.type === type);
  }

  /** The components of an entity, secret ones included. */
  entity(id: string) {
    return this.game.snapshot().entities[id];
  }

  hp(id: string) {
    return this.entity(id).Health?.current;
  }

  statuses(id: string) {
    return this.entity(id).Statuses;
  }

  edit(change: (world: World) => unknown) {
    const world = worldOf(this.game);
    change(world);
    this.game = restoreGame(snapshotOf(world), world.ruleset, RIGGABLE);
    return this;
  }

  /** Changes some fields of one component, or adds it. */
  set(id: string, component: string, fields: object) {
    const snapshot = this.game.snapshot();
    const parts = snapshot.entities[id] as Record<string, object>;
    parts[component] = { ...parts[component], ...fields };
    this.game = restoreGame(snapshot, this.game.ruleset, RIGGABLE);
    return this;
  }

  setHp(id: string, current: number) {
    return this.set(id, 'Health', { current });
  }

  fork() {
    return new Table<Shown>(restoreGame(this.game.snapshot(), this.game.ruleset, RIGGABLE));
  }
}

const STOCK: HeroStats = { strength: 5, agility: 5 };

type DuelOptions = Partial<Omit<DuelSetup, 'heroes'>> & {
  a?: HeroStats | null;
  b?: HeroStats | null;
};

export function duelSetup({ a = STOCK, b = STOCK, ...options }: DuelOptions = {}): DuelSetup {
  const heroes: DuelSetup['heroes'] = [
    { name: 'Ada', stats: a },
    { name: 'Bram', stats: b },
  ];
  return { mode: 'duel', seed: 'test', format: 'knockout', opponent: 'human', heroes, ...options };
}

/** A standard game asks for its class and its wizards. */
export function setupOf(mode: Variant, seed: string): Setup {
  if (mode === 'standard') return { mode: 'descent', seed, name: 'Ada', ruleset: mode };
  if (mode === 'duel') return duelSetup({ seed, a: null, b: null });
  return mode === 'campaign' ? { mode, seed } : { mode, seed, name: 'Ada' };
}

export function standardSetup(
  seed: string,
  heroClass = 'knight',
  wizards: Element[] = ['fire', 'ice'],
): DescentSetup {
  return { mode: 'descent', seed, name: 'Ada', ruleset: 'standard', class: heroClass, wizards };
}

export class DuelTable extends Table<DuelView> {
  round(a: 'attack' | 'defend', b: 'attack' | 'defend', ...faces: number[]) {
    this.play({ type: a });
    return this.play({ type: b }, ...faces);
  }
}

export function duel(options?: DuelOptions) {
  return new DuelTable(startGame(duelSetup(options), CLASSIC_RULES, RIGGABLE));
}

export type CampaignTable = Table<CampaignView>;
