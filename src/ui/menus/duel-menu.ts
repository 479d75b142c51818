import { D20, STAMINA_COST } from '../../content/heroes';
import { type Exchange, type Strike, duelOdds } from '../../game/duel-odds';
import type { Frame } from '../../game/types';
import type { AnyDuelView } from '../../game/views';
import { type Entry, offer } from '../text/entry';
import { BECOMES_REST } from '../text/odds';
import { capital, listOf, percent, range } from '../text/phrases';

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

export function duelMenu(frame: Frame, view: AnyDuelView): Entry[] {
  const hero = view.heroes[frame.seat === 'b' ? 1 : 0];
  const odds = duelOdds(view, hero.id);
  return (['attack', 'defend'] as const).map((move) => {
    const base = move === 'attack' ? hero.strength : hero.agility;
    const values = range({ min: base + D20.min, max: base + D20.max });
    const effect = `${move === 'attack' ? 'hits' : 'blocks'} ${values}, ${STAMINA_COST[move]} stamina`;
    return offer(frame, {
      name: move,
      label: capital(move),
      command: move,
      detail: odds[move].attack.own === 'rest' ? BECOMES_REST : effect,
      about: outlook(Object.values(odds[move])),
      action: { type: move },
    });
  });
}
