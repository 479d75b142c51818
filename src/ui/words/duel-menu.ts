import { D20, STAMINA_COST } from '../../content/heroes';
import type { Frame } from '../../game/types';
import type { AnyDuelView } from '../../game/views';
import { type Entry, offer } from './entry';
import { BECOMES_REST } from './odds';
import { capital, range } from './phrases';

export function duelMenu(frame: Frame, view: AnyDuelView): Entry[] {
  const hero = view.heroes[frame.seat === 'b' ? 1 : 0];
  return (['attack', 'defend'] as const).map((move) => {
    const base = move === 'attack' ? hero.strength : hero.agility;
    const cost = STAMINA_COST[move];
    const values = range({ min: base + D20.min, max: base + D20.max });
    const rests = hero.stamina < cost;
    return offer(frame, {
      name: move,
      label: capital(move),
      command: move,
      detail: rests
        ? BECOMES_REST
        : `${move === 'attack' ? 'hits' : 'blocks'} ${values}, ${cost} stamina`,
      about: rests
        ? `It needs ${cost} stamina, so you rest instead: health and stamina, but no defence.`
        : undefined,
      action: { type: move },
    });
  });
}
