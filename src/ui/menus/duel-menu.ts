import type { Exchange, Strike } from '../../game/previews';
import type { Shown } from '../../game/shown';
import type { Frame } from '../../game/types';
import type { AnyDuelView } from '../../game/views';
import { BECOMES_REST } from '../text/odds';
import { listOf, percent, range } from '../text/phrases';
import { type Entry, offer } from './entry';

function strikeText(verb: string, { damage, dodgeChance, knockoutChance }: Strike): string[] {
  if (damage.max === 0) return [];
  const chances = [
    ...(dodgeChance > 0 ? [`dodged ${percent(dodgeChance)}`] : []),
    ...(knockoutChance > 0 ? [`knockout ${percent(knockoutChance)}`] : []),
  ];
  return [`${verb} ${range(damage)}${chances.length > 0 ? ` (${chances.join(', ')})` : ''}`];
}

/** How a move would turn out against each thing that the other hero can really do. */
function outlook(exchanges: readonly Exchange[]): string {
  const cases = exchanges.map(({ foe, dealt, taken }) => {
    const results = listOf([...strikeText('deal', dealt), ...strikeText('take', taken)]);
    return `If they ${foe}, ${results ? `you ${results}` : 'nobody is hurt'}.`;
  });
  return [...new Set(cases)].join(' ');
}

export function duelMenu(frame: Frame, view: Shown<AnyDuelView>): Entry[] {
  if (frame.outcome) return [];
  const hero = view.heroes[frame.seat === 'b' ? 1 : 0];
  const odds = view.odds.duel(hero.id);
  return (['attack', 'defend'] as const).map((move) => {
    const { name, plus, roll, cost } = view.ruleset.heroes.moves[move];
    const values = range({ min: hero[plus] + roll.min, max: hero[plus] + roll.max });
    const effect = `${move === 'attack' ? 'hits' : 'blocks'} ${values}, ${cost.stamina} stamina`;
    return offer(frame, {
      name: name.toLowerCase(),
      label: name,
      command: move,
      detail: odds[move].attack.own === 'rest' ? BECOMES_REST : effect,
      about: outlook(Object.values(odds[move])),
      action: { type: move },
    });
  });
}
