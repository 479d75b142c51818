import type { Shown, ShownFrame } from '../../../../game/shown';
import type { AnyDuelView, DuellistView } from '../../../../game/views';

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
      if (event.type === 'move' && event.unit === hero.id && event.move !== 'rest') {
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
