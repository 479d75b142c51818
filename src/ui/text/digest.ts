import { keyIn } from '../../content/forms';
import { eventsOf, type DamageEvent, type EventOf, type GameEvent } from '../../core/events';
import { sum } from '../../core/lists';
import type { Shown } from '../../game/shown';
import type { BattleView } from '../../game/views';
import { bold, joined, plainText, span, widthOf, type Text } from '../widgets/text';
import { passiveBehind } from './harms';
import { phaseText } from './monsters';
import { allySpan, isAlly, monsterName, shortName, spellSpan } from './names';
import { styledList } from './phrases';

/* A whole round in a few sentences, for a log that has no room for its lines. */

type Namer = (id: string) => Text;

/** What the party's choice is called, if this event is the start of one. */
function choiceIn(event: GameEvent, { ruleset }: Shown, name: Namer): Text | undefined {
  switch (event.type) {
    case 'move': {
      if (event.unit !== 'hero') return undefined;
      if (event.move === 'rest') return span('A forced rest', 'hero');
      return span(ruleset.move(event.ability ? keyIn(event) : event.move).name, 'hero');
    }
    case 'cast': {
      const key = event.ability ? keyIn(event) : ruleset.firstSpells(event.wizard)[event.spell - 1];
      return spellSpan(ruleset.spell(key ?? ''));
    }
    case 'swapped':
      return ['Swapping to ', name(event.wizard)];
    case 'item-used':
      return span(ruleset.item(event.item).name, 'item');
    case 'skipped':
      return 'Skip';
    case 'exposed':
      return 'The special skill';
    default:
      return undefined;
  }
}

/** Each victim with the total of their hits. Several monsters are counted, and not named. */
function totals(hits: readonly DamageEvent[], name: Namer): [whom: Text, amount: Text][] {
  const victims = [...new Set(hits.filter(({ amount }) => amount > 0).map(({ target }) => target))];
  const groups = [victims.filter((id) => !isAlly(id)), ...victims.filter(isAlly).map((id) => [id])];
  return groups.flatMap((ids) => {
    const [first] = ids;
    if (!first) return [];
    const amount = sum(hits.map((hit) => (ids.includes(hit.target) ? hit.amount : 0)));
    const whom = ids.length > 1 ? `${ids.length} monsters` : name(first);
    return [[whom, bold(amount, isAlly(first) ? 'danger' : 'heading')]];
  });
}

function slainIn(events: readonly GameEvent[], name: Namer): Text {
  const slain = eventsOf(events, 'slain');
  return slain.length > 1 ? `${slain.length}` : slain.map(({ unit }) => name(unit));
}

/** "Cleave deals 56 to 3 monsters and slays Bat." */
function tellChoice(choice: Text, events: readonly GameEvent[], name: Namer): Text {
  const hits = eventsOf(events, 'damage').filter(({ target }) => !isAlly(target));
  const block = eventsOf(events, 'move').find(
    ({ unit, move }) => unit === 'hero' && move === 'defend',
  );
  const healed = sum(eventsOf(events, 'healed').map((it) => (isAlly(it.unit) ? it.amount : 0)));
  const slain = slainIn(events, name);
  const [dealt] = totals(hits, name);
  const held = hits.find((hit) => hit.held);
  const paid = totals(
    eventsOf(events, 'damage').filter(({ target }) => isAlly(target)),
    name,
  );
  const deeds = [
    block ? `blocks ${block.value}` : '',
    dealt
      ? [
          'deals ',
          dealt[1],
          ...(plainText(dealt[0]) === plainText(slain) ? [] : [' to ', dealt[0]]),
        ]
      : held
        ? ['is wasted on ', name(held.target)]
        : '',
    widthOf(slain) > 0 ? [span('slays ', 'good'), slain] : '',
    healed > 0 ? span(`heals ${healed}`, 'good') : '',
    ...paid.map(([whom, amount]) => ['costs ', whom, ' ', amount, ' HP']),
  ].filter(Boolean);
  return [joined([choice, styledList(deeds)]), '.'];
}

/** "Bat hits Ice for 3." */
function tellMonsterMove(
  { unit, kind, name: verb }: EventOf<'monster-move'>,
  events: readonly GameEvent[],
  name: Namer,
): Text {
  if (kind !== 'strike') return [name(unit), ` ${verb}.`];
  const blows = eventsOf(events, 'damage').filter(
    (it) => it.cause === 'blow' && it.source === unit,
  );
  const each = totals(blows, name).map(([whom, amount]) => [whom, ' for ', amount]);
  return [name(unit), each.length > 0 ? [' hits ', styledList(each)] : ' does no harm', '.'];
}

/** The sentences of a round, told with the names that the battle had as it began. */
export function digestOf(all: readonly GameEvent[], before: Shown<BattleView>): Text[] {
  const end = all.findIndex(({ type }) => type === 'battle-ended');
  const events = end < 0 ? all : all.slice(0, end);
  const monsters = [
    ...before.monsters,
    ...events.flatMap((it) => ('monster' in it ? it.monster : [])),
  ];
  const name: Namer = (id) =>
    allySpan(before, id) ?? span(shortName(monsterName(before.ruleset, monsters, id)), 'monster');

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
  const slain = slainIn([...party.filter(isAside), ...later], name);
  const tell = (event: GameEvent, index: number): Text => {
    const start = starts.find((it) => it.index === index);
    if (start) {
      const part = party.slice(index, starts.find((it) => it.index > index)?.index);
      return tellChoice(
        [start.choice, reactionIn(part)],
        part.filter((it) => !isAside(it)),
        name,
      );
    }
    switch (event.type) {
      case 'learned':
        return events[index - 1]?.type === 'learned' ? '' : [name(event.target), ' is checked.'];
      case 'phase': {
        const { kind = '' } = monsters.find(({ id }) => id === event.unit) ?? {};
        return [name(event.unit), phaseText(before.ruleset.monster(kind), event.phase)];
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
    widthOf(slain) > 0 ? [slain, span(' slain', 'good'), '.'] : '',
    ...eventsOf(events, 'fell').map(({ unit }) => [name(unit), bold(' falls', 'danger'), '.']),
  ].filter(Boolean);
}
