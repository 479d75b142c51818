import { eventsOf, type DamageEvent, type GameEvent } from '../../core/events';
import type { Shown } from '../../game/shown';
import type { BattleView, MonsterView } from '../../game/views';
import { bold, plainText, span, widthOf, type Text } from '../widgets/text';
import {
  choiceIn,
  slainIn,
  tellChoice,
  tellLearned,
  tellMonsterMove,
  tellPhase,
  totals,
  type Namer,
} from './digest-sentences';
import { passiveBehind } from './harms';
import { allySpan, isAlly, monsterName, shortName } from './names';
import { styledList } from './phrases';
import { tellExpected } from './rumours';

/* A whole round in a few sentences, for a log that has no room for its lines. */

const monstersIn = (
  events: readonly GameEvent[],
  before: Shown<BattleView>,
): Pick<MonsterView, 'id' | 'kind' | 'name'>[] => [
  ...before.monsters,
  ...events.flatMap((it) => ('monster' in it ? it.monster : [])),
];

function namer(events: readonly GameEvent[], before: Shown<BattleView>): Namer {
  const monsters = monstersIn(events, before);
  return (id) =>
    allySpan(before, id) ?? span(shortName(monsterName(before.ruleset, monsters, id)), 'monster');
}

/** The sentences of a digest that answer a check, but for those that a later phase may have made untrue. */
export function answersIn(events: readonly GameEvent[], before: Shown<BattleView>): Text[] {
  return events.flatMap((event, index) => {
    if (event.type !== 'learned') return [];
    const turns = eventsOf(events.slice(index), 'phase').some(({ unit }) => unit === event.target);
    return turns ? [] : [tellLearned(event, namer(events, before))];
  });
}

/** The sentences of a round, told with the names that the battle had as it began. */
export function digestOf(all: readonly GameEvent[], before: Shown<BattleView>): Text[] {
  const end = all.findIndex(({ type }) => type === 'battle-ended');
  const events = end < 0 ? all : all.slice(0, end);
  const monsters = monstersIn(events, before);
  const name = namer(events, before);

  const turned = events.findIndex(({ type }) => type === 'monster-move');
  const [party, later] =
    turned < 0 ? [events, []] : [events.slice(0, turned), events.slice(turned)];
  const reactionIn = (part: readonly GameEvent[]): Text =>
    eventsOf(part, 'reaction')
      .slice(0, 1)
      .map(({ reaction }) => span(` (${before.ruleset.reaction(reaction).name})`, 'magic'));
  const starts = party.flatMap((event, index) => {
    const choice = choiceIn(event, before, name);
    return choice ? [{ choice, index }] : [];
  });
  const hits = eventsOf(events, 'damage');
  /** What is to blame for a hit that is neither the work of the party's choice nor a monster's blow. */
  const culpritOf = (hit: DamageEvent): Text => {
    const passive = passiveBehind(before.ruleset, events, hit);
    if (passive) return passive;
    const byMonster = monsters.some(({ id }) => id === hit.source);
    if (hit.cause === 'blow' || (party.includes(hit) && !byMonster)) return '';
    return byMonster || isAlly(hit.source) ? name(hit.source) : 'Other harm';
  };
  const culprits = new Map(hits.map((hit) => [hit, plainText(culpritOf(hit))]));
  const harms = [...new Set(culprits.values())].filter(Boolean).map((culprit): Text => {
    const own = hits.filter((hit) => culprits.get(hit) === culprit);
    const victims = totals(own, name);
    const [only] = victims.length === 1 ? victims : [];
    if (only && plainText(only[0]) === culprit) return [only[0], ' takes ', only[1], '.'];
    const losses = victims.map(([whom, amount]) => [amount, ' to ', whom]);
    return losses.length > 0 ? [culprit, ': ', styledList(losses), '.'] : '';
  });
  /** A death goes with the last hit before it. */
  const isAside = (event: GameEvent): boolean => {
    const hit =
      event.type === 'slain' ? hits.findLast(({ target }) => target === event.unit) : event;
    return hit?.type === 'damage' && culprits.get(hit) !== '';
  };
  const asides = [...party.filter(isAside), ...later];
  const slain = slainIn(asides, name);
  const are = eventsOf(asides, 'slain').length > 1 ? ' monsters are' : ' is';
  const tell = (event: GameEvent, index: number): Text => {
    const start = starts.find((it) => it.index === index);
    if (start) {
      const part = party.slice(index, starts.find((it) => it.index > index)?.index);
      return tellChoice(
        start.choice,
        reactionIn(part),
        part.filter((it) => !isAside(it)),
        name,
      );
    }
    switch (event.type) {
      case 'expected':
        return tellExpected(event, before.ruleset);
      case 'learned':
        return tellLearned(event, name);
      case 'phase': {
        const { kind = '' } = monsters.find(({ id }) => id === event.unit) ?? {};
        return [name(event.unit), tellPhase(event, kind, events, before)];
      }
      case 'monster-move':
        return tellMonsterMove(event, later, name);
      case 'left':
        return [name(event.unit), ' is gone.'];
      default:
        return '';
    }
  };
  return [
    ...events.map(tell),
    ...harms,
    eventsOf(events, 'summoned').length > 0 ? span('Help arrives.', 'warn') : '',
    eventsOf(events, 'reinforced').length > 0 ? span('Another pack joins.', 'warn') : '',
    widthOf(slain) > 0 ? [slain, are, span(' slain', 'good'), '.'] : '',
    ...eventsOf(events, 'fell').map(({ unit }) => [name(unit), bold(' falls', 'danger'), '.']),
  ].filter(Boolean);
}
