import { keyIn } from '../../content/forms';
import {
  broughtBy,
  eventsOf,
  strippedBy,
  type DamageEvent,
  type EventOf,
  type GameEvent,
} from '../../core/events';
import { sum } from '../../core/lists';
import type { Shown } from '../../game/shown';
import type { BattleView } from '../../game/views';
import { bold, plainText, span, widthOf, type Text } from '../widgets/text';
import { affinityWord, depthOf, isAlly, spellSpan } from './names';
import { listOf, styledList } from './phrases';
import { modifierClauses } from './rules/modifiers';
import { MONSTER_VOICE } from './rules/wording';

/* The sentences of a digest, each for one deed. `digest.ts` shares a round's events out among them. */

export type Namer = (id: string) => Text;

/** What the party's choice is called, and its sentence for when it has no deed to tell of. */
interface Choice {
  title: Text;
  alone: Text;
}

/** The party's choice, if this event is the start of one. */
export function choiceIn(event: GameEvent, { ruleset }: Shown, name: Namer): Choice | undefined {
  const done = (unit: string, verb: string, title: Text): Choice => ({
    title,
    alone: [name(unit), ` ${verb} `, title],
  });
  switch (event.type) {
    case 'move': {
      if (event.unit !== 'hero') return undefined;
      if (event.move === 'rest')
        return {
          title: span('A forced rest', 'hero'),
          alone: [name('hero'), ' is forced to rest'],
        };
      const move = ruleset.move(event.ability ? keyIn(event) : event.move);
      return done('hero', move.class ? 'uses' : 'chooses', span(move.name, 'hero'));
    }
    case 'cast': {
      const key = event.ability ? keyIn(event) : ruleset.firstSpells(event.wizard)[event.spell - 1];
      return done(event.wizard, 'casts', spellSpan(ruleset.spell(key ?? '')));
    }
    case 'swapped':
      return {
        title: ['Swapping to ', name(event.wizard)],
        alone: [name(event.wizard), ' takes over'],
      };
    case 'item-used':
      return done(event.unit, 'uses', span(ruleset.item(event.item).name, 'item'));
    case 'skipped':
      return { title: 'Holding back', alone: 'The wizard holds back' };
    case 'exposed':
      return { title: 'The special skill', alone: [name(event.wizard), ' uses the special skill'] };
    default:
      return undefined;
  }
}

/** Each victim with the total of their hits. Several monsters are counted, and not named. */
export function totals(hits: readonly DamageEvent[], name: Namer): [whom: Text, amount: Text][] {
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

export function slainIn(events: readonly GameEvent[], name: Namer): Text {
  const slain = eventsOf(events, 'slain');
  return slain.length > 1 ? `${slain.length}` : slain.map(({ unit }) => name(unit));
}

/** Why a choice that was aimed at a monster has not hurt it. */
function failureIn(events: readonly GameEvent[], name: Namer): Text {
  const hits = eventsOf(events, 'damage').filter(({ target }) => !isAlly(target));
  const held = hits.find((hit) => hit.held);
  if (held) return ['deals nothing, as ', name(held.target), ' holds'];
  const warded = hits.find((hit) => hit.warded);
  if (warded) return ['is soaked up by ', name(warded.target), "'s ward"];
  const [missed] = [...hits, ...eventsOf(events, 'dodged')];
  return missed ? ['does no harm to ', name(missed.target)] : '';
}

/** "Cleave deals 56 to 3 monsters and slays Bat." */
export function tellChoice(
  choice: Choice,
  reaction: Text,
  events: readonly GameEvent[],
  name: Namer,
): Text {
  const hits = eventsOf(events, 'damage').filter(({ target }) => !isAlly(target));
  const block = eventsOf(events, 'move').find(
    ({ unit, move }) => unit === 'hero' && move === 'defend',
  );
  const healed = sum(eventsOf(events, 'healed').map((it) => (isAlly(it.unit) ? it.amount : 0)));
  const slain = slainIn(events, name);
  const [dealt] = totals(hits, name);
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
      : failureIn(events, name),
    widthOf(slain) > 0 ? [span('slays ', 'good'), slain] : '',
    healed > 0 ? span(`heals ${healed}`, 'good') : '',
    ...paid.map(([whom, amount]) => ['costs ', whom, ' ', amount, ' HP']),
  ].filter(Boolean);
  if (deeds.length === 0) return [choice.alone, reaction, '.'];
  return [choice.title, reaction, ' ', styledList(deeds), '.'];
}

/** What follows a monster's name: " changes phase: the party loses ward." */
export function tellPhase(
  event: EventOf<'phase'>,
  kind: string,
  events: readonly GameEvent[],
  view: Shown<BattleView>,
): Text {
  const { ruleset } = view;
  const brought = broughtBy(events, event);
  const wording = { ruleset, depth: depthOf(view), voice: MONSTER_VOICE };
  const lost = new Set(strippedBy(events, event).map(({ status }) => ruleset.status(status).name));
  // The blow that was shown lands in this same round, so whatever swells it needs its reason here.
  const swelling = eventsOf(brought, 'status')
    .filter(({ unit, amount }) => unit === event.unit && amount > 0)
    .flatMap(({ status, amount }) =>
      (ruleset.status(status).modifiers ?? [])
        .filter(({ stat }) => stat === 'blow-damage' || stat === 'damage')
        .flatMap((it) =>
          modifierClauses({ ...it, stat: 'blow-damage' }, { ...wording, points: amount }),
        ),
    );
  const changes = [
    lost.size > 0 ? `the party loses ${listOf([...lost])}` : '',
    eventsOf(brought, 'cleansed').length > 0 ? 'it is cleansed' : '',
    ...swelling,
    ruleset.monster(kind).phases?.[event.phase - 1]?.family ? 'its fears may change' : '',
  ].filter(Boolean);
  return span(` changes phase${changes.length > 0 ? ': ' : ''}${changes.join('; ')}.`, 'warn');
}

/** "Bat fears fire and resists ice." A crowded card may have no room for the answer to a check. */
export function tellLearned(
  { target, vulnerability, resistance }: EventOf<'learned'>,
  name: Namer,
): Text {
  const facts = [
    vulnerability ? ['fears ', affinityWord(vulnerability)] : '',
    resistance ? ['resists ', affinityWord(resistance)] : '',
  ].filter(Boolean);
  return [name(target), ' ', styledList(facts), '.'];
}

/** "Bat hits Ice for 3." */
export function tellMonsterMove(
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
