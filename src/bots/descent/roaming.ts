import type { Action } from '../../core/actions';
import { distance } from '../../core/grid';
import type { MapView, ThingView } from '../../game/views';
import type { Choice } from '../bot';
import { firstOf, travelTo } from './pick';
import { Planner } from './planning';
import { chooseMapItem, healingWorth } from './provisions';
import { WEIGHTS } from './weights';

/** How far behind a trap its item can lie. */
const NOOK_DEPTH = 3;

/** The expert's way round a floor. It remembers only where it has stood, and whether it has fled. */
export class Roamer {
  private depth = 0;
  private readonly visited = new Set<string>();
  private fled = false;
  /** Only on a watched floor. */
  private planner: Planner | undefined;

  /** Called when it has fled a battle: this floor's packs are then left alone where they can be. */
  retreat(): void {
    this.fled = true;
    this.planner?.retreat();
  }

  /** A pack that it cannot get round has to be fought in the end. */
  get mayRetreat(): boolean {
    return this.planner?.mayRetreat ?? !this.fled;
  }

  choose(view: MapView, choice: Choice): Action | undefined {
    const { actions, ruleset } = choice;
    const { campRest } = ruleset.descent;
    if (view.depth !== this.depth) this.enterFloor(view);
    const { hero, hasKey } = view;
    const health = hero.hp / hero.maxHp;
    const go = (wanted: (thing: ThingView) => boolean): Action | undefined =>
      travelTo(view, actions, wanted);
    const keen = !this.fled;
    const growing = [hero, ...view.wizards].some(({ needed }) => needed !== null);
    const seeksFights = keen && growing && health > WEIGHTS.fightAbove;
    const fullRest = healingWorth(view, campRest.hero, 0) >= (hero.maxHp * campRest.hero) / 100 - 2;
    const here = view.things.find(({ x, y }) => x === view.position.x && y === view.position.y);
    if (here) this.visited.add(here.id);
    if (this.planner)
      return (
        firstOf(actions, 'revive') ??
        chooseMapItem(view, choice, false) ??
        this.planner.choose(view, choice, this.visited)
      );
    // Exploring has fetched every item that it could, and one is worth more than a trap costs.
    const guardsItem = (trap: ThingView): boolean =>
      trap.kind === 'trap' &&
      view.things.some((thing) => thing.kind === 'item' && distance(thing, trap) <= NOOK_DEPTH);

    return (
      firstOf(actions, 'revive') ??
      (fullRest ? go(({ kind }) => kind === 'campfire') : undefined) ??
      chooseMapItem(view, choice, false) ??
      go(({ pack, inSight }) => inSight && pack?.state === 'hunting') ??
      (seeksFights
        ? go(({ pack }) => pack?.rank === 'common' && pack.state === 'asleep')
        : undefined) ??
      firstOf(actions, 'explore') ??
      (health > WEIGHTS.fightAbove ? go(guardsItem) : undefined) ??
      (seeksFights ? go(({ pack }) => pack?.rank === 'common') : undefined) ??
      (keen && hasKey && health > WEIGHTS.vaultAbove
        ? go(({ kind }) => kind === 'gate')
        : undefined) ??
      (keen ? go(({ pack }) => pack?.rank === 'elite') : undefined) ??
      go(({ kind, id }) => kind === 'rival' && !this.visited.has(id)) ??
      go(({ kind, id }) => kind === 'merchant' && !this.visited.has(id)) ??
      go(({ kind, id }) => kind === 'campfire' && (health < 1 || !this.visited.has(id))) ??
      (view.things.some(({ pack }) => pack?.rank === 'boss')
        ? chooseMapItem(view, choice, true)
        : undefined) ??
      firstOf(actions, 'descend')
    );
  }

  private enterFloor({ depth, alarm }: MapView): void {
    this.depth = depth;
    this.visited.clear();
    this.planner = alarm && new Planner();
    this.fled = false;
  }
}
