import { keyIn } from '../../../content/forms';
import type { Passive } from '../../../content/vocabulary/passives';
import type { BattleResult, EventOf } from '../../../core/events';
import { bold, joined, span, type Text } from '../../widgets/text';
import { phaseText } from '../monsters';
import { hasLookout } from '../things';
import { affinityWord, element, familyName, packName } from '../names';
import { capital } from '../phrases';
import { tellExpected } from '../rumours';
import { tellDamage, tellDodge } from './damage';
import type { Clause } from './sentences';
import type { SomeTellers, Story } from './story';

const RESULTS: Readonly<Record<BattleResult, Text | null>> = {
  won: span('The battle is won.', 'good'),
  fled: span('You get away.', 'warn'),
  lost: null,
  drawn: null,
  forfeited: null,
};

function tellMove(event: EventOf<'move'>, story: Story): Text | Clause | null {
  const { unit, move, value, dice, target } = event;
  const who = story.who(unit);
  const faces = dice.map((die) => die.value).join(', ');
  const roll = faces && span(` (rolled ${faces})`, 'dim');
  if (story.inDuel)
    return [
      who,
      move === 'rest' ? ' is out of breath, and rests' : ` ${move}s with ${value}`,
      roll,
      '.',
    ];
  if (move === 'rest') return story.clause(unit, 'is', 'forced to rest');
  if (move === 'attack') return null;
  // The event's value includes the monster's armour, which its intent showed apart.
  if (story.monster(unit))
    return [who, ` guards for ${dice[0]?.value ?? story.ruleset.heroes.guard.min}.`];
  const technique = story.technique(event);
  if (move === 'defend') {
    const against = target ? [' against ', story.who(target)] : '';
    if (technique) return { subject: technique, verb: 'blocks', rest: [`${value}`, against, roll] };
    return story.clause(unit, 'braces', [`to block ${value}`, against, roll]);
  }
  if (technique) return story.clause(unit, 'uses', [technique, roll]);
  // The moves that every class has are named by a verb.
  const verb = story.ruleset.move(keyIn(event)).name.toLowerCase();
  return story.clause(unit, `${verb}${verb.endsWith('s') ? 'es' : 's'}`);
}

function tellLearned({ family, vulnerability, resistance }: EventOf<'learned'>): Text {
  const facts = [
    vulnerability ? ['fear ', affinityWord(vulnerability)] : '',
    resistance ? ['resist ', affinityWord(resistance)] : '',
  ];
  return [span('Learned: ', 'info'), `${familyName(family)} `, joined(facts, ' and '), '.'];
}

/**
 * An idle intent is named for the monster's card, while it lasts. The log tells of it when it is
 * over.
 */
function tellIdling({ unit, name }: EventOf<'monster-move'>, story: Story): Text | Clause | null {
  if (name === 'is staggered') return null;
  if (name === 'is asleep') return story.clause(unit, 'wakes', 'up');
  const { statuses, marks } = story.ruleset;
  const causes: Passive[] = [...Object.values(statuses), ...Object.values(marks)];
  const cause = causes.find((it) => name === `is ${it.name}`);
  if (!cause?.prevents) return [story.who(unit), ` ${name}.`];
  const verb = cause.postpones ? 'holds' : cause.prevents.includes('moving') ? 'loses' : 'fumbles';
  const why = span(` (${cause.name})`, 'dim');
  return story.clause(unit, verb, ['its move', why], ['their moves', why]);
}

function tellMonsterMove(event: EventOf<'monster-move'>, story: Story): Text | Clause | null {
  const { unit, kind, name } = event;
  if (kind === 'idle') return tellIdling(event, story);
  const lands =
    story.later('damage', ({ source, cause }) => source === unit && cause === 'blow') ??
    story.later('dodged', ({ source }) => source === unit);
  return lands ? null : [story.who(unit), ` ${name}.`];
}

function tellArrival({ monsters, ambush }: EventOf<'battle-began'>, story: Story): Text | null {
  if (monsters.length === 0) return null;
  const kinds = monsters.map(({ kind }) => kind);
  const pack = packName(story.ruleset, kinds);
  if (ambush && hasLookout(story.ruleset, kinds.length))
    return span(`You catch ${pack} asleep, all but a lookout.`, 'good');
  if (ambush) return span(`You catch ${pack} asleep: a free round!`, 'good');
  return span(`${capital(pack)} ${monsters.length > 1 ? 'close' : 'closes'} in.`, 'accent');
}

export const BATTLE_TELLERS = {
  'battle-began': tellArrival,
  'round-began': () => null,
  sealed: ({ unit }, story) =>
    story.later('move') || story.earlier('move') ? null : [story.who(unit), ' has chosen.'],
  move: tellMove,
  rested: ({ unit, health, stamina }, story) => {
    const gains = [
      health > 0 ? [span(`${health} health`, 'good'), ' and '] : '',
      span(`${stamina} stamina`, 'stamina'),
    ];
    return story.clause(unit, 'recovers', gains);
  },
  dodged: tellDodge,
  damage: tellDamage,
  cast: (event, story) =>
    story.later('damage', ({ cause }) => cause === 'spell')
      ? null
      : [
          story.who(event.wizard),
          ` casts ${story.spell(event).name} at `,
          story.who(event.target),
          '.',
        ],
  expected: (event, { ruleset }) => tellExpected(event, ruleset),
  learned: tellLearned,
  exposed: ({ wizard, target }, story) => [
    story.who(wizard),
    ' lays ',
    story.who(target),
    ' open to ',
    element(wizard),
    '.',
  ],
  skipped: () => span('The wizard holds back.', 'dim'),
  deployed: ({ wizard }, story) => {
    if (story.next?.type === 'deployed') return null;
    return story.earlier('deployed')
      ? 'Every wizard takes the field.'
      : [story.who(wizard), ' takes the field.'];
  },
  swapped: ({ from, wizard }, story) =>
    story.clause(wizard, 'takes', ['over from ', story.who(from)]),
  'monster-move': tellMonsterMove,
  reaction: ({ reaction, target }, story) =>
    story.later('damage', (other) => other.cause === 'reaction' && other.target === target)
      ? null
      : span(`${story.ruleset.reaction(reaction).name}!`, 'magic'),
  reinforced: ({ monster }, story) => story.clause(monster.id, 'comes', 'to help'),
  summoned: ({ monster }, story) => story.clause(monster.id, 'joins', 'the fight'),
  staggered: ({ unit }, story) =>
    story.clause(
      unit,
      'is',
      span('staggered out of its move', 'good'),
      span('staggered out of their moves', 'good'),
    ),
  // The name of the technique or the spell has said which element it is.
  imbued: (event, story) =>
    !story.credit() && (story.earlier('cast') ?? story.technique(story.earlier('move')))
      ? null
      : [story.credit() ?? '', 'the blade takes on ', element(event.element), '.'],
  // The turn that a swap keeps is no news.
  encore: ({ turn }, story) =>
    story.earlier('swapped') && !story.earlier('encore')
      ? null
      : {
          subject: turn === 'hero' ? story.who('hero') : 'the wizard',
          verb: 'gains',
          rest: 'an extra turn',
          credit: story.credit(),
        },
  phase: ({ unit, phase }, story) => [
    story.who(unit),
    phaseText(story.ruleset.monster(story.monster(unit)?.kind ?? ''), phase),
  ],
  enraged: ({ percent }) => span(`Rage: blows do ${percent}% more.`, 'warn'),
  left: ({ unit }, story) => story.clause(unit, 'is', 'gone'),
  slain: ({ unit }, story) => story.clause(unit, 'is', span('slain', 'good')),
  rose: ({ unit, hp }, story) => [story.who(unit), span(' rises again', 'warn'), ` with ${hp} HP.`],
  // The run's last line tells of the hero's fall, and a short log needs the row for the fatal blow.
  fell: ({ unit }, story) =>
    unit === 'hero' && story.frame.ending ? null : [story.who(unit), bold(' falls', 'danger'), '.'],
  revived: ({ wizard, hp }, story) => [
    story.who(wizard),
    span(' is revived', 'good'),
    ` with ${hp} HP.`,
  ],
  declined: () => 'You keep the revive for later.',
  'battle-ended': ({ result }, story) => (story.inDuel ? null : RESULTS[result]),
} satisfies SomeTellers;
