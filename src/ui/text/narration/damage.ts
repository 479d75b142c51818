import type { DamageEvent, EventOf } from '../../../core/events';
import { at } from '../../../core/lists';
import { bold, span, type Text } from '../../widgets/text';
import { spellSpan } from '../names';
import { styledList } from '../phrases';
import type { Clause } from './sentences';
import type { Story } from './story';

/** Moves that take their victim as an object: "bites Ada for 4", but "wails: Ada takes 4". */
const TRANSITIVE = new Set(
  'bashes bites bumps charges chills claws cleaves clutches cuffs hacks hexes jabs lashes mauls nips pounds rakes slams slaps slashes smothers splats'.split(
    ' ',
  ),
);

/** "rolled 17", for the first hit of the attack that a unit has just made. */
function rollOf(attacker: string, story: Story): string | undefined {
  const move = story.earlier('move', ({ unit }) => unit === attacker);
  const [die] = move?.move === 'attack' ? move.dice : [];
  const told = story.earlier('damage', (it) => it.source === attacker && it.cause === 'attack');
  return die && !told ? `rolled ${die.value}` : undefined;
}

function notesOf(event: DamageEvent, story: Story): Text {
  const { source, cause, blocked, warded, held, affinity, element } = event;
  const notes = [
    cause === 'attack' && !story.inDuel && rollOf(source, story),
    affinity && `${affinity === 'vulnerable' ? 'fears' : 'resists'} ${element ?? 'it'}`,
    blocked && `${blocked} blocked`,
    warded && `${warded} warded`,
    held && `it holds: ${held} wasted`,
  ].filter(Boolean);
  return notes.length > 0
    ? span(` (${notes.join(', ')})`, affinity === 'vulnerable' ? 'good' : 'dim')
    : '';
}

const amountOf = ({ amount, target }: DamageEvent, story: Story): Text =>
  bold(amount, story.monster(target) ? 'heading' : 'danger');

const isPlain = ({ affinity, blocked, warded, held }: DamageEvent): boolean =>
  !affinity && !blocked && !warded && !held;

/** "Ada and Fire take 7", or where they fare differently "Ada takes 7 and Fire 1 (6 warded)". */
function takings(hits: readonly DamageEvent[], story: Story): Text {
  const first = at(hits, 0);
  const victims = styledList(hits.map(({ target }) => story.who(target)));
  if (hits.length > 1 && hits.every((hit) => hit.amount === first.amount && isPlain(hit)))
    return [victims, ' take ', amountOf(first, story)];
  return styledList(
    hits.map((hit) => [
      story.who(hit.target),
      hit === first ? ' takes ' : ' ',
      amountOf(hit, story),
      notesOf(hit, story),
    ]),
  );
}

function blow(hits: readonly DamageEvent[], story: Story): Text {
  const { source } = at(hits, 0);
  const verb = story.earlier('monster-move', ({ unit }) => unit === source)?.name ?? 'slashes';
  const again = story.earlier(
    'damage',
    (other) => other.source === source && other.cause === 'blow' && !hits.includes(other),
  );
  if (!TRANSITIVE.has(verb))
    return [again ? [] : [story.who(source), ` ${verb}: `], takings(hits, story)];
  const each = hits.map((hit) => [
    story.who(hit.target),
    ' for ',
    amountOf(hit, story),
    notesOf(hit, story),
  ]);
  return [story.who(source), ` ${verb} `, styledList(each)];
}

function effect(hits: readonly DamageEvent[], story: Story): Text | Clause {
  const first = at(hits, 0);
  const { source, target } = first;
  const from = story.monster(source) && source !== target ? [' from ', story.who(source)] : '';
  if (hits.length > 1) return [story.credit(hits.length) ?? '', takings(hits, story), from, '.'];
  return story.clause(target, 'takes', [amountOf(first, story), notesOf(first, story), from]);
}

function harm(event: DamageEvent, story: Story): Clause {
  const { source, target, cause, element } = event;
  const [amount, notes] = [amountOf(event, story), notesOf(event, story)];
  const takes = (what: string): Clause =>
    story.clause(target, 'takes', [amount, ` from ${what}`, notes]);
  const hits = (subject: Text): Clause => {
    const { previous } = story;
    const again =
      previous?.type === 'damage' && previous.cause === cause && previous.target === target;
    const victim = story.who(target);
    const rest = [again ? 'again' : victim, ' for ', amount, notes];
    return { subject, verb: 'hits', rest, victim: story.monster(target) && victim };
  };
  switch (cause) {
    case 'attack':
      return hits(
        story.technique(story.earlier('move', ({ unit }) => unit === source)) ?? story.who(source),
      );
    case 'blood':
      return story.clause(target, 'pays', [amount, ' health']);
    case 'spell': {
      const cast = story.earlier('cast', ({ wizard }) => wizard === source);
      return hits(cast ? spellSpan(story.spell(cast)) : 'A spell');
    }
    case 'reaction': {
      const reaction = story.earlier('reaction', (other) => other.target === target);
      return hits(
        bold(reaction ? story.ruleset.reaction(reaction.reaction).name : 'A reaction', 'magic'),
      );
    }
    case 'mark': {
      const mark = element && story.ruleset.marks[element];
      const hurts = mark?.modifiers?.some(({ stat }) => stat === 'mark-damage');
      return takes(mark && hurts ? mark.name : 'being marked');
    }
    // Any other cause is the id of a status.
    default:
      return takes(story.ruleset.status(cause).name);
  }
}

/** A blow or an effect that falls on several is one line, on the last of them. */
export function tellDamage(event: DamageEvent, story: Story): Text | Clause | null {
  const { source, cause } = event;
  if (cause !== 'blow' && cause !== 'effect') return harm(event, story);
  const alike = (other: DamageEvent): boolean => other.source === source && other.cause === cause;
  const { next } = story;
  if (next?.type === 'damage' && alike(next)) return null;
  const run = story.runOf('damage');
  const hits = run.slice(run.findLastIndex((other) => !alike(other)) + 1);
  return cause === 'blow' ? [blow(hits, story), '.'] : effect(hits, story);
}

export function tellDodge({ source, target }: EventOf<'dodged'>, story: Story): Text {
  if (story.inDuel) return [story.who(target), span(' dodges', 'good'), '.'];
  if (story.monster(target)) {
    const roll = rollOf(source, story);
    return [
      story.who(target),
      ' turns the attack aside',
      roll ? span(` (${roll})`, 'dim') : '',
      '.',
    ];
  }
  if (story.earlier('dodged', (other) => other.source === source))
    return [story.who('hero'), ' blocks for ', story.who(target), ' too.'];
  const verb = story.earlier('monster-move', ({ unit }) => unit === source)?.name ?? 'strikes';
  return [
    story.who(source),
    ` ${verb}, but `,
    story.who('hero'),
    span(' blocks it all', 'good'),
    target === 'hero' ? '' : [' for ', story.who(target)],
    '.',
  ];
}
