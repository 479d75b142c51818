import { floorPlan } from '../../content/floors';
import { CAMP_REST } from '../../content/sites';
import type { Action } from '../../core/actions';
import type { MapView, ThingView } from '../../game/views';
import { firstOf, travelTo } from './pick';
import { chooseMapItem, healingWorth } from './provisions';
import { WEIGHTS } from './weights';

/** The expert's way round a floor. It remembers only where it has already been shopping or fled. */
export class Roamer {
  private depth = 0;
  private readonly done = new Set<string>();

  /** Called when it has fled a battle: this floor's packs are then left alone where they can be. */
  retreat(): void {
    this.done.add('fights');
  }

  /** A pack that it cannot get round has to be fought in the end. */
  get mayRetreat(): boolean {
    return !this.done.has('fights');
  }

  choose(view: MapView, actions: readonly Action[]): Action | undefined {
    if (view.depth !== this.depth) this.done.clear();
    this.depth = view.depth;
    const { hero, hasKey } = view;
    const health = hero.hp / hero.maxHp;
    const go = (wanted: (thing: ThingView) => boolean): Action | undefined =>
      travelTo(view, actions, wanted);
    const keen = this.mayRetreat;
    const growing = hero.needed !== null || view.wizards.some(({ needed }) => needed !== null);
    const fullRest =
      healingWorth(view, CAMP_REST.hero, 0) >= (hero.maxHp * CAMP_REST.hero) / 100 - 2;
    const here = view.things.find(({ x, y }) => x === view.position.x && y === view.position.y);
    if (here) this.done.add(here.id);

    return (
      firstOf(actions, 'revive') ??
      (fullRest ? go(({ kind }) => kind === 'campfire') : undefined) ??
      chooseMapItem(view, actions, false) ??
      go(({ pack, inSight }) => inSight && pack?.state === 'hunting') ??
      (keen && growing && health > WEIGHTS.fightAbove
        ? go(({ pack }) => pack?.rank === 'common' && pack.state === 'asleep')
        : undefined) ??
      firstOf(actions, 'explore') ??
      (keen && growing && health > WEIGHTS.fightAbove
        ? go(({ pack }) => pack?.rank === 'common')
        : undefined) ??
      (keen && hasKey && health > WEIGHTS.vaultAbove
        ? go(({ kind }) => kind === 'gate')
        : undefined) ??
      (keen ? go(({ pack }) => pack?.rank === 'elite') : undefined) ??
      go(({ kind, id }) => kind === 'rival' && !this.done.has(id)) ??
      go(({ kind, id }) => kind === 'merchant' && !this.done.has(id)) ??
      go(({ kind, id }) => kind === 'campfire' && (health < 1 || !this.done.has(id))) ??
      (floorPlan(view.depth).boss && view.things.some(({ pack }) => pack?.rank === 'boss')
        ? chooseMapItem(view, actions, true)
        : undefined) ??
      firstOf(actions, 'descend')
    );
  }
}
