import { idIn } from '../../content/forms';
import type { Technique } from '../../content/schema/entries';
import type { Action } from '../../core/actions';
import { best, sum } from '../../core/lists';
import { isExpected } from '../../game/books';
import type { Shown } from '../../game/shown';
import type { Frame } from '../../game/types';
import type { DescentBattleView, MonsterView } from '../../game/views';
import type { Command } from '../terminal/keys';
import { living, shortName, unitName } from '../text/names';
import { outcomeOf } from '../text/outcome';
import { capital } from '../text/phrases';
import { costText, needsText, techniqueAbout } from '../text/rules';
import { dieOf, extrasOf, type HeroMoveId } from '../text/rules/abilities';
import { EXPECTED_SIGN, expectedPrice } from '../text/rumours';
import { joined, span } from '../widgets/text';
import { isLegal, type Offer } from './entry';
import { obstacle } from './obstacle';

/** The hero's turn, and the monster that is aimed at. */
interface Turn {
  frame: Frame;
  view: Shown<DescentBattleView>;
  target: MonsterView;
}

const TECHNIQUE_COMMANDS = ['spell-1', 'spell-2', 'spell-3', 'spell-4'] as const;
const COMMON_COMMANDS: Partial<Record<string, Command>> = { rest: 'rest', pass: 'skip' };

const FORCED_REST = 'Too little stamina: the hero rests instead, and recovers health and stamina.';

/** Whether it is the hero's turn, and a bodyguard would take an attack that was aimed at this monster. */
export const isGuarded = (frame: Frame, target: string): boolean =>
  frame.actions.some(({ type }) => type === 'hero-attack') &&
  !isLegal(frame, { type: 'hero-attack', target });

/**
 * A block goes against the hardest hitter if the target will not strike, and an attack against the
 * bodyguard of a target who has one. The aim itself stays where it is.
 */
function recipient(
  { frame, view, target }: Turn,
  move: Technique,
  at: (id: string) => Action,
): string {
  const open = view.monsters.filter(({ id }) => isLegal(frame, at(id)));
  const guarded = isGuarded(frame, target.id);
  if (open.includes(target) || (move.target !== 'striker' && !guarded)) return target.id;
  const hardest = best(open, ({ intent }) => sum(intent?.blows.map((it) => it.amount) ?? []));
  return (hardest ?? target).id;
}

function refusalOf({ view }: Turn, key: string): string {
  const { ruleset, hero, monsters } = view;
  const { target, needs } = ruleset.move(key);
  const { stamina, health } = view.odds.cost(key);
  const barred = key === 'defend' && obstacle(view, [hero], 'defending');
  if (barred) return barred;
  if (target === 'striker' && !living(monsters).some(({ intent }) => intent?.blows.length))
    return 'nobody will strike';
  if (stamina > hero.stamina) return `needs ${stamina} stamina`;
  if (health >= hero.hp) return `needs ${health + 1} health`;
  return needs ? needsText(ruleset, needs) : 'not now';
}

function moveOffer(turn: Turn, key: string, rule: string, at: (id: string) => Action): Offer {
  const { view, target } = turn;
  const move = view.ruleset.move(key);
  const cost = view.odds.cost(key);
  const price = cost.stamina + cost.health > 0 ? `Costs ${costText(cost)}. ` : '';
  const expected = isExpected(view.hero, key);
  const whom = move.target ? recipient(turn, move, at) : target.id;
  const elsewhere = `${move.target === 'striker' ? 'from' : 'at'} ${shortName(unitName(view, whom))}`;
  return {
    name: view.ruleset.move(idIn(key)).name.toLowerCase(),
    label: expected ? [move.name, EXPECTED_SIGN] : move.name,
    cost,
    about: `${expected ? expectedPrice(view) : ''}${price}${rule}`,
    action: at(whom),
    refusal: refusalOf(turn, key),
    ifLegal(action) {
      const [first = span('changes nothing now', 'dim'), ...rest] = outcomeOf(view, action);
      if (cost.stamina > view.hero.stamina)
        return { detail: joined([first, ...rest], ', '), about: FORCED_REST };
      return { detail: joined([first, whom === target.id ? '' : elsewhere, ...rest], ', ') };
    },
  };
}

/** ", 50% less if repeated next round". */
function tiringNote({ ruleset, hero }: Turn['view']): string {
  const { statusAfterBlock } = ruleset.heroes;
  const { name, modifiers } = ruleset.status(statusAfterBlock);
  const percent = modifiers?.find(({ stat }) => stat === 'block')?.percent ?? 0;
  const when = hero.statuses[statusAfterBlock] ? `while ${name}` : 'if repeated next round';
  return percent < 0 ? `, ${-percent}% less ${when}` : '';
}

function plainOffer(turn: Turn, id: HeroMoveId): Offer {
  const { ruleset, hero, depth } = turn.view;
  const move = ruleset.heroes.moves[id];
  const roll = `${move.plus} ${hero[move.plus]} + ${dieOf(ruleset, id)}`;
  const rule =
    id === 'attack'
      ? `${capital(roll)}, less its armour.`
      : `Takes ${roll} off one monster's blow${tiringNote(turn.view)}.`;
  const at = (target: string): Action => ({ type: `hero-${id}`, target });
  return { ...moveOffer(turn, id, `${rule}${extrasOf(ruleset, move, depth)}`, at), command: id };
}

function techniqueOffer(turn: Turn, key: string, place: number): Offer {
  const { ruleset, depth } = turn.view;
  const move = ruleset.move(key);
  const at = (target: string): Action => ({
    type: 'technique',
    technique: idIn(key),
    ...(move.target && { target }),
  });
  const command = move.class ? TECHNIQUE_COMMANDS[place] : COMMON_COMMANDS[key];
  return { ...moveOffer(turn, key, techniqueAbout(ruleset, key, depth), at), command };
}

export const moveOffers = (turn: Turn): Offer[] => [
  plainOffer(turn, 'attack'),
  plainOffer(turn, 'defend'),
  ...(turn.view.hero.techniques ?? []).map((key, place) => techniqueOffer(turn, key, place)),
];
