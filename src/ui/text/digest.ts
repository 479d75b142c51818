import { keyIn } from '../../content/forms';
import { eventsOf, type DamageEvent, type GameEvent } from '../../core/events';
import { sum } from '../../core/lists';
import type { Shown, ShownFrame } from '../../game/shown';
import type { BattleView } from '../../game/views';
import { bold, joined, span, widthOf, type Text } from '../widgets/text';
import { allySpan, isElement, monsterName, shortName, spellSpan } from './names';
import { styledList } from './phrases';

/* A whole round in a few sentences, for a log that has no room for its lines. */

/** Who or what did something, and all that followed until the next one did. */
interface Deed {
  doer: Text;
  events: GameEvent[];
}

const isMonster = (id: string): boolean => id !== 'hero' && !isElement(id);

/** The name of the deed that an event opens, if it opens one. */
function doerOf(
  event: GameEvent,
  view: Shown<BattleView>,
  name: (id: string) => Text,
): Text | undefined {
  const { ruleset } = view;
  switch (event.type) {
    case 'move':
      if (event.unit !== 'hero') return undefined;
      return span(
        event.move === 'rest'
          ? 'Forced rest'
          : ruleset.move(event.ability ? keyIn(event) : event.move).name,
        'hero',
      );
    case 'cast': {
      const key = event.ability ? keyIn(event) : ruleset.firstSpells(event.wizard)[event.spell - 1];
      return spellSpan(ruleset.spell(key ?? ''));
    }
    case 'swapped':
      return ['Swap to ', name(event.wizard)];
    case 'item-used':
      return span(ruleset.item(event.item).name, 'item');
    case 'skipped':
      return 'Skip';
    case 'exposed':
      return 'Special skill';
    case 'monster-move':
      return name(event.unit);
    default:
      return undefined;
  }
}

/** "6 to Ada and 4 to Ice". Several monsters are counted, and not named. */
function damageText(hits: readonly DamageEvent[], name: (id: string) => Text): Text {
  const totalOn = (ids: string[]): number =>
    sum(hits.map((it) => (ids.includes(it.target) ? it.amount : 0)));
  const victims = [...new Set(hits.map(({ target }) => target))];
  const monsters = victims.filter(isMonster);
  const named = monsters.length > 1 ? victims.filter((id) => !isMonster(id)) : victims;
  return styledList(
    [
      monsters.length > 1
        ? [bold(totalOn(monsters), 'heading'), ` to ${monsters.length} monsters`]
        : '',
      ...named.map((id) => [
        bold(totalOn([id]), isMonster(id) ? 'heading' : 'danger'),
        ' to ',
        name(id),
      ]),
    ].filter(Boolean),
  );
}

function resultOf(events: readonly GameEvent[], name: (id: string) => Text): Text {
  const slain = eventsOf(events, 'slain').length;
  const hits = eventsOf(events, 'damage');
  const blocked = eventsOf(events, 'dodged').length > 0;
  const parts = [
    hits.length > 0 ? damageText(hits, name) : blocked ? 'blocked' : '',
    slain > 0 ? span(slain > 1 ? `${slain} slain` : 'slain', 'good') : '',
    eventsOf(events, 'staggered').length > 0 ? span('staggered', 'good') : '',
    ...eventsOf(events, 'fell').map(({ unit }) => [name(unit), bold(' falls', 'danger')]),
  ];
  return joined(parts, ', ');
}

/** `frames` are the round's steps, and `before` is the battle as it stood ahead of each. */
export function digestOf(frames: readonly ShownFrame[], before: Shown<BattleView>): Text {
  const all = frames.flatMap(({ events }) => events);
  const end = all.findIndex(({ type }) => type === 'battle-ended');
  const events = end < 0 ? all : all.slice(0, end);
  const monsters = [...before.monsters, ...eventsOf(events, 'summoned').map((it) => it.monster)];
  const name = (id: string): Text =>
    allySpan(before, id) ?? span(shortName(monsterName(before.ruleset, monsters, id)), 'monster');

  const deeds: Deed[] = [];
  const lingering: Deed = { doer: 'Lingering harm', events: [] };
  for (const event of events) {
    const isCheck = event.type === 'learned' && deeds.length < frames.length;
    const doer = isCheck ? 'Check' : doerOf(event, before, name);
    const ticks =
      event.type === 'damage' && !DIRECT.includes(event.cause) && deeds.some(isMonsters);
    if (doer) deeds.push({ doer, events: [] });
    else if (ticks && !deeds.includes(lingering)) deeds.push(lingering);
    deeds.at(-1)?.events.push(event);
  }
  return joined(
    deeds.map(({ doer, events: own }) => {
      const result = resultOf(own, name);
      const [first] = own;
      if (widthOf(result) > 0) return [doer, ': ', result, '.'];
      return first?.type === 'monster-move' ? [doer, ` ${first.name}.`] : [doer, '.'];
    }),
  );
}

const DIRECT: readonly string[] = ['attack', 'spell', 'blow', 'reaction', 'effect', 'blood'];
const isMonsters = ({ events: [first] }: Deed): boolean => first?.type === 'monster-move';
