import type { DamageEvent, EventOf } from '../../../core/events';
import { at } from '../../../core/lists';
import { bold, span, type Text } from '../../widgets/text';
import { spellSpan } from '../names';
import { capital, styledList } from '../phrases';
import { pointsMean } from '../rules/effects';
import type { Story } from './story';

/** Moves that take their victim as an object: "bites Ada for 4", but "wails: Ada takes 4". */
const TRANSITIVE = new Set(
  'bashes bites bumps charges chills claws cleaves clutches cuffs hacks hexes jabs lashes mauls nips pounds rakes slams slaps slashes smothers splats'.split(
    ' ',
  ),
);

/** "rolled 17", for the attack that a unit has just made. */
function rollOf(attacker: string, story: Story): string | undefined {
  const die = story.earlier('move', ({ unit }) => unit === attacker)?.dice[0];
  return die && `rolled ${die.value}`;
}

function notesOf({ source, cause, blocked, warded, affinity }: DamageEvent, story: Story): Text {
  const notes = [
    cause === 'attack' && !story.inDuel && rollOf(source, story),
    affinity,
    blocked && `${blocked} blocked`,
    warded && `${warded} warded`,
  ].filter(Boolean);
  return notes.length > 0
    ? span(` (${notes.join(', ')})`, affinity === 'vulnerable' ? 'good' : 'dim')
    : '';
}

const amountOf = ({ amount, target }: DamageEvent, story: Story): Text =>
  bold(amount, story.monster(target) ? 'heading' : 'danger');

const isPlain = ({ affinity, blocked, warded }: DamageEvent): boolean =>
  !affinity && !blocked && !warded;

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

function effect(hits: readonly DamageEvent[], story: Story): Text {
  const { source, target } = at(hits, 0);
  const from = story.monster(source) && source !== target ? [' from ', story.who(source)] : '';
  return [story.credit(hits.length), takings(hits, story), from];
}

function harm(event: DamageEvent, story: Story): Text {
  const { source, target, cause, element } = event;
  const victim = story.who(target);
  const amount = amountOf(event, story);
  switch (cause) {
    case 'attack': {
      const technique = story.technique(story.earlier('move', ({ unit }) => unit === source));
      return [technique ?? story.who(source), ' hits ', victim, ' for ', amount];
    }
    case 'blood':
      return [victim, ' pays ', amount, ' health'];
    case 'spell': {
      const cast = story.earlier('cast', ({ wizard }) => wizard === source);
      const spell = cast ? spellSpan(story.spell(cast)) : 'A spell';
      return [spell, ' hits ', victim, ' for ', amount];
    }
    case 'reaction': {
      const reaction = story.earlier('reaction', (other) => other.target === target);
      const name = reaction ? story.ruleset.reaction(reaction.reaction).name : 'Reaction';
      return [bold(`${name}! `, 'magic'), 'It tears into ', victim, ' for ', amount];
    }
    case 'mark': {
      const mark = element && story.ruleset.marks[element];
      const hurts = mark?.modifiers?.some(({ stat }) => stat === 'mark-damage');
      return [victim, ' takes ', amount, ` from ${mark && hurts ? mark.name : 'its mark'}`];
    }
    // Any other cause is the id of a status.
    default: {
      const status = story.ruleset.status(cause);
      return pointsMean(status) === 'countdown'
        ? [`${capital(status.name)} falls on `, victim, ' for ', amount]
        : [victim, ' takes ', amount, ` from ${status.name}`];
    }
  }
}

/** A blow or an effect that falls on several is one line, on the last of them. */
export function tellDamage(event: DamageEvent, story: Story): Text | null {
  const { source, cause } = event;
  if (cause !== 'blow' && cause !== 'effect')
    return [harm(event, story), notesOf(event, story), '.'];
  const alike = (other: DamageEvent): boolean => other.source === source && other.cause === cause;
  const { next } = story;
  if (next?.type === 'damage' && alike(next)) return null;
  const run = story.runOf('damage');
  const hits = run.slice(run.findLastIndex((other) => !alike(other)) + 1);
  return [cause === 'blow' ? blow(hits, story) : effect(hits, story), '.'];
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
