import { keyIn } from '../../../content/forms';
import type { BattleResult, EventOf } from '../../../core/events';
import { bold, joined, span, type Text } from '../../widgets/text';
import { affinityWord, element, familyName, packName } from '../names';
import { capital } from '../phrases';
import { tellDamage, tellDodge } from './damage';
import type { SomeTellers, Story } from './story';

const RESULTS: Readonly<Record<BattleResult, Text | null>> = {
  won: span('The battle is won.', 'good'),
  fled: span('You get away.', 'warn'),
  lost: null,
  drawn: null,
  forfeited: null,
};

function tellMove(event: EventOf<'move'>, story: Story): Text | null {
  const { unit, move, value, dice, target } = event;
  const who = story.who(unit);
  const faces = dice.map((die) => die.value).join(', ');
  const roll = faces && span(` (rolled ${faces})`, 'dim');
  if (move === 'rest') return [who, ' is out of breath, and rests', roll, '.'];
  if (story.inDuel) return [who, ` ${move}s with ${value}`, roll, '.'];
  if (move === 'attack') return null;
  if (story.monster(unit)) return [who, ` guards for ${value}.`];
  const technique = story.technique(event);
  if (move === 'technique') {
    const { name } = story.ruleset.move(keyIn(event));
    return technique
      ? [who, ' uses ', technique, roll, '.']
      : [who, ` chooses to ${name.toLowerCase()}.`];
  }
  const against = target ? [' against ', story.who(target)] : '';
  return [
    technique ? [technique, ': '] : [],
    who,
    ' braces',
    against,
    ` to block ${value}`,
    roll,
    '.',
  ];
}

function tellLearned({ family, vulnerability, resistance }: EventOf<'learned'>): Text {
  const facts = [
    vulnerability ? ['are weak to ', affinityWord(vulnerability)] : '',
    resistance ? ['resist ', affinityWord(resistance)] : '',
  ];
  return [span('Learned: ', 'info'), `${familyName(family)} `, joined(facts, ' and '), '.'];
}

/**
 * An idle intent is named for the monster's card, while it lasts. The log tells of it when it is
 * over, and has already said what caused it.
 */
function tellIdling(event: EventOf<'monster-move'>, story: Story): Text | null {
  const { unit, name } = event;
  if (name === 'is staggered') return null;
  if (name === 'is asleep')
    return story.together(event, (plural) => span(plural ? 'wake up' : 'wakes up', 'warn'));
  const { statuses, marks } = story.ruleset;
  const causes = [...Object.values(statuses), ...Object.values(marks)];
  const prevents = causes.find((cause) => name === `is ${cause.name}`)?.prevents;
  const loss = prevents
    ? `, and ${prevents.includes('moving') ? 'loses' : 'fumbles'} its move`
    : '';
  return [story.who(unit), ` ${name}${loss}.`];
}

function tellMonsterMove(event: EventOf<'monster-move'>, story: Story): Text | null {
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
  if (ambush) return span(`You catch ${pack} asleep: a free round!`, 'good');
  return span(`${capital(pack)} ${monsters.length > 1 ? 'close' : 'closes'} in.`, 'accent');
}

export const BATTLE_TELLERS = {
  'battle-began': tellArrival,
  'round-began': () => null,
  sealed: ({ unit }, story) =>
    story.later('move') || story.earlier('move') ? null : [story.who(unit), ' has chosen.'],
  move: tellMove,
  rested: ({ unit, health, stamina }, story) => [
    story.who(unit),
    ' recovers ',
    health > 0 ? [span(`${health} health`, 'good'), ' and '] : '',
    span(`${stamina} stamina`, 'stamina'),
    '.',
  ],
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
  swapped: ({ from, wizard }, story) => [
    story.who(wizard),
    ' takes over from ',
    story.who(from),
    '.',
  ],
  'monster-move': tellMonsterMove,
  reaction: ({ reaction, target }, story) =>
    story.later('damage', (other) => other.cause === 'reaction' && other.target === target)
      ? null
      : span(`${story.ruleset.reaction(reaction).name}!`, 'magic'),
  summoned: ({ monster }, story) => [story.who(monster.id), ' joins the fight.'],
  staggered: ({ unit }, story) => [
    story.who(unit),
    span(' staggers', 'good'),
    ', and loses its move.',
  ],
  taunted: (event, story) =>
    story.together(event, (plural) => [plural ? 'turn on ' : 'turns on ', story.who('hero')]),
  softened: (event, story) => story.together(event, () => `will hit for ${event.amount} less`),
  imbued: (event) => ['The blade takes on ', element(event.element), '.'],
  encore: ({ turn }, story) => [
    story.credit(1),
    turn === 'hero' ? story.who('hero') : 'the wizard',
    ' gets an extra turn.',
  ],
  phase: ({ unit, phase }, story) => {
    const cry =
      story.ruleset.monster(story.monster(unit)?.kind ?? '').phases?.[phase - 1]?.cry ?? 'changes';
    return [story.who(unit), span(` ${cry}!`, 'warn')];
  },
  enraged: ({ percent }) =>
    span(`The monsters are enraged: their blows do ${percent}% more.`, 'warn'),
  left: ({ unit }, story) => [story.who(unit), ' is gone.'],
  slain: ({ unit }, story) => [story.who(unit), span(' is slain', 'good'), '.'],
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
