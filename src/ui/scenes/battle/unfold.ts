import type { GameEvent } from '../../../core/events';
import type { Shown, ShownFrame } from '../../../game/shown';
import type { AnyDuelView, BattleView, DuellistView, MonsterView, View } from '../../../game/views';
import { partyOf, type Member } from '../../text/names';

type Unit = Member | MonsterView;

export const unitsOf = (view: BattleView): Unit[] => [...partyOf(view), ...view.monsters];

/**
 * The battle as it looked partway through a step: the view before it, with the events so far.
 * This is also the only picture of a battle's end, since by then the frame shows the next scene.
 * `after` supplies the monsters that were summoned meanwhile.
 */
export function unfold(
  before: Shown<BattleView>,
  events: readonly GameEvent[],
  after?: BattleView,
): Shown<BattleView> {
  const view: Shown<BattleView> = {
    ...before,
    ...(before.mode === 'descent' && { hero: { ...before.hero } }),
    wizards: before.wizards.map((wizard) => ({ ...wizard })),
    monsters: before.monsters.map((monster) => ({ ...monster })),
  };
  for (const event of events) apply(view, event, after);
  return view;
}

/** The end of a Descent's battle, with the party as it came out: levelled, paid and cured. */
export function withSpoils(end: Shown<BattleView>, next: View): Shown<BattleView> {
  if (end.mode !== 'descent' || !('hero' in next)) return end;
  const { hero, gold, revives } = next;
  const wizards = next.wizards.map((wizard) => ({
    ...wizard,
    deployed: end.wizards.some(({ id, deployed }) => deployed && id === wizard.id),
  }));
  return { ...end, hero, wizards, gold, revives };
}

function apply(view: BattleView, event: GameEvent, after: BattleView | undefined): void {
  const change = (id: string, changes: Partial<Unit>): void => {
    Object.assign(unitsOf(view).find((unit) => unit.id === id) ?? {}, changes);
  };
  switch (event.type) {
    case 'damage':
      return change(event.target, { hp: event.hp });
    case 'healed':
    case 'rose':
      return change(event.unit, { hp: event.hp });
    case 'revived':
      return change(event.wizard, { hp: event.hp });
    case 'left':
      return change(event.unit, { hp: 0, gone: true });
    case 'marked':
      return change(event.unit, { mark: event.element });
    case 'unmarked':
      return change(event.unit, { mark: null });
    case 'reaction':
      return change(event.target, { mark: null });
    case 'swapped':
      change(event.from, { deployed: false });
      return change(event.wizard, { deployed: true });
    case 'deployed':
      return change(event.wizard, { deployed: true });
    case 'reinforced':
    case 'summoned': {
      const monster = after?.monsters.find(({ id }) => id === event.monster.id);
      if (monster) view.monsters.push({ ...monster });
    }
  }
}

/** The Duel after its last round. A rival's is over by then, and has to be rebuilt from events. */
export function afterRound(
  before: Shown<AnyDuelView>,
  { view, events }: ShownFrame,
): Shown<AnyDuelView> {
  if (view.scene === 'duel') return view;
  const end = events.findIndex(({ type }) => type === 'battle-ended');
  const settle = (hero: DuellistView): DuellistView => {
    let { health, stamina } = hero;
    for (const event of events.slice(0, end)) {
      if (event.type === 'damage' && event.target === hero.id) health -= event.amount;
      if (
        event.type === 'move' &&
        event.unit === hero.id &&
        (event.move === 'attack' || event.move === 'defend')
      ) {
        stamina -= view.ruleset.heroes.moves[event.move].cost.stamina;
      }
      if (event.type === 'rested' && event.unit === hero.id) {
        health += event.health;
        stamina += event.stamina;
      }
    }
    return { ...hero, health, stamina };
  };
  return { ...before, heroes: [settle(before.heroes[0]), settle(before.heroes[1])] };
}
