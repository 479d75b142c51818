import type { DuelSeat } from '../../core/modes';
import type { Exchange, Strike } from '../../game/previews';
import type { Shown } from '../../game/shown';
import type { AnyDuelView } from '../../game/views';
import { BECOMES_REST } from '../text/odds';
import { listOf, percent, range } from '../text/phrases';
import type { Offer } from './entry';

function strikeText(verb: string, { damage, dodgeChance, knockoutChance }: Strike): string {
  if (damage.max === 0) return '';
  const dodged = dodgeChance > 0 && `dodged ${percent(dodgeChance)}`;
  const knockout = knockoutChance > 0 && `knockout ${percent(knockoutChance)}`;
  const chances = [dodged, knockout].filter(Boolean).join(', ');
  return `${verb} ${range(damage)}${chances && ` (${chances})`}`;
}

/** How a move would turn out against each thing that the other hero can really do. */
function outlook(exchanges: readonly Exchange[]): string {
  const cases = exchanges.map(({ foe, dealt, taken }) => {
    const results = listOf([strikeText('deal', dealt), strikeText('take', taken)]);
    return `If they ${foe}, ${results ? `you ${results}` : 'nobody is hurt'}.`;
  });
  return [...new Set(cases)].join(' ');
}

export function duelOffers(view: Shown<AnyDuelView>, seat: DuelSeat): Offer[] {
  const hero = view.heroes[seat === 'b' ? 1 : 0];
  return (['attack', 'defend'] as const).map((move) => {
    const { name, plus, roll, cost } = view.ruleset.heroes.moves[move];
    const values = range({ min: hero[plus] + roll.min, max: hero[plus] + roll.max });
    const effect = `${move === 'attack' ? 'hits' : 'blocks'} ${values}, ${cost.stamina} stamina`;
    const ifLegal: Offer['ifLegal'] = () => {
      const replies = view.odds.duel(seat)[move];
      const detail = replies.attack.own === 'rest' ? BECOMES_REST : effect;
      return { detail, about: outlook(Object.values(replies)) };
    };
    return { label: name, command: move, action: { type: move }, refusal: null, ifLegal };
  });
}
