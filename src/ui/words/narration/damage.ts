import { MARKS, reactionOf } from '../../../content/reactions';
import type { DamageEvent, EventOf } from '../../../core/events';
import { type Text, span } from '../../toolkit/text';
import { spellName } from '../names';
import type { Story } from './story';

/** Moves that take their victim as an object: "bites Ada for 4", but "wails: Ada takes 4". */
const TRANSITIVE = new Set(
  'bashes bites bumps charges chills claws cleaves clutches cuffs hacks hexes jabs lashes mauls nips pounds rakes slams slaps slashes smothers splats'.split(
    ' ',
  ),
);

const d20Of = (move: EventOf<'move'> | undefined): string[] =>
  move?.dice[0] ? [`rolled ${move.dice[0].value}`] : [];

function notesOf({ source, cause, blocked, warded, affinity }: DamageEvent, story: Story): Text {
  const attack =
    cause === 'attack' && !story.inDuel
      ? story.earlier('move', ({ unit }) => unit === source)
      : undefined;
  const notes = [
    ...d20Of(attack),
    ...(affinity ? [affinity] : []),
    ...(blocked ? [`${blocked} blocked`] : []),
    ...(warded ? [`${warded} warded`] : []),
  ];
  return notes.length > 0
    ? span(` (${notes.join(', ')})`, affinity === 'vulnerable' ? 'good' : 'dim')
    : '';
}

function blow({ source, target }: DamageEvent, amount: Text, story: Story): Text {
  const verb = story.earlier('monster-move', ({ unit }) => unit === source)?.name ?? 'slashes';
  const [monster, victim] = [story.who(source), story.who(target)];
  if (TRANSITIVE.has(verb)) return [monster, ` ${verb} `, victim, ' for ', amount];
  const again = story.earlier(
    'damage',
    (other) => other.source === source && other.cause === 'blow',
  );
  return again ? [victim, ' takes ', amount] : [monster, ` ${verb}: `, victim, ' takes ', amount];
}

function harm(event: DamageEvent, story: Story): Text {
  const { source, target, cause, element } = event;
  const victim = story.who(target);
  const amount = span(event.amount, {
    role: story.monster(target) ? 'heading' : 'danger',
    bold: true,
  });
  switch (cause) {
    case 'attack':
      return [story.who(source), ' hits ', victim, ' for ', amount];
    case 'spell': {
      const cast = story.earlier('cast', ({ wizard }) => wizard === source);
      const spell = cast ? span(spellName(cast.wizard, cast.spell), cast.wizard) : 'A spell';
      return [spell, ' hits ', victim, ' for ', amount];
    }
    case 'blow':
      return blow(event, amount, story);
    case 'reaction': {
      const reaction = story.earlier('reaction', (other) => other.target === target);
      const name = reaction ? reactionOf(reaction.reaction).name : 'Reaction';
      return [
        span(`${name}! `, { role: 'magic', bold: true }),
        'It tears into ',
        victim,
        ' for ',
        amount,
      ];
    }
    case 'mark':
      return element && MARKS[element].damage
        ? [victim, ' burns for ', amount]
        : [victim, ' takes ', amount, ' from its mark'];
    case 'poison':
      return [victim, ' takes ', amount, ' from poison'];
    case 'doom':
      return ['Doom falls on ', victim, ' for ', amount];
    default:
      return story.monster(source) && source !== target
        ? [victim, ' takes ', amount, ' from ', story.who(source)]
        : [victim, ' takes ', amount];
  }
}

export const tellDamage = (event: DamageEvent, story: Story): Text => [
  harm(event, story),
  notesOf(event, story),
  '.',
];

export function tellDodge({ source, target }: EventOf<'dodged'>, story: Story): Text {
  if (story.inDuel) return [story.who(target), span(' dodges', 'good'), '.'];
  if (story.monster(target)) {
    const roll = d20Of(story.earlier('move', ({ unit }) => unit === source));
    return [
      story.who(target),
      ' turns the attack aside',
      roll.map((note) => span(` (${note})`, 'dim')),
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
