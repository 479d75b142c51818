import type { Setup } from '../../core/modes';
import type { Shown, ShownFrame } from '../../game/shown';
import type { Frame } from '../../game/types';
import type { DescentBattleView, MapView } from '../../game/views';
import type { Text } from '../widgets/text';
import { type KeyNamer, keyNote, offers } from './hints';
import { unitName } from './names';

/** The tutorial is the first floor of a real Descent, with a tutor who reacts to what happens. */
export const TUTORIAL_SETUP: Setup = { mode: 'descent', seed: 'first-step', name: 'Novice' };

const STEPS = ['north', 'south', 'west', 'east'] as const;

export interface Tutor {
  /** Ask once for each step, in order. */
  advise(frame: ShownFrame): Text | null;
  isFinished(frame: Frame): boolean;
}

/** `once` is a lesson that is not repeated. Without it, the advice stands while it applies. */
interface Lesson {
  when: boolean;
  text: string;
  once?: string;
}

function battleLessons(view: Shown<DescentBattleView>, frame: Frame, say: KeyNamer): Lesson[] {
  const hero = view.phase === 'hero';
  const wizard = view.phase === 'wizard';
  const living = view.monsters.filter(({ hp }) => hp > 0);
  const tired = view.hero.stamina < view.odds.cost('attack');
  const first = view.ruleset.descent.firstWizard;
  const arrows = say('left') ? ` with ${say('left')} and ${say('right')}` : '';
  return [
    {
      when: view.phase === 'fall',
      text: 'Your wizard has fallen. Revives are scarce, but this is what they are for.',
    },
    {
      when: hero && view.hero.hp * 3 < view.hero.maxHp,
      text: `If the hero falls, the run ends. Defend, use an item${keyNote(say, 'use-item')} or flee${keyNote(say, 'flee')}.`,
    },
    {
      once: 'attack',
      when: hero,
      text: `A battle! Your hero moves first, so Attack${keyNote(say, 'attack')}. The numbers are its damage.`,
    },
    {
      once: 'cast',
      when: wizard,
      text: `Now your wizard, ${unitName(view, first)}. Cast ${view.ruleset.spell(first, 1).name}${keyNote(say, 'spell-1')}: it never runs out.`,
    },
    {
      once: 'rest',
      when: hero && tired,
      text: 'Out of stamina, any move becomes a rest, which brings it back. Go ahead.',
    },
    {
      once: 'defend',
      when: hero && offers(frame, 'hero-defend'),
      text: `Monsters show their next move. Defend${keyNote(say, 'defend')} blocks a blow, or attack on.`,
    },
    {
      once: 'check',
      when: offers(frame, 'check'),
      text: `Check${keyNote(say, 'check-vulnerability')} learns a family's weakness, which then does double damage.`,
    },
    {
      once: 'target',
      when: living.length > 1,
      text: `Pick your target${arrows}. A slain monster never makes its move.`,
    },
    {
      once: 'slots',
      when: frame.actions.some((action) => action.type === 'cast' && action.spell > 1),
      text: `A bigger spell${keyNote(say, 'spell-2')}! Its slots refill every battle, so spend them.`,
    },
    { when: hero, text: "The hero's move: attack, or defend against a big blow." },
    { when: wizard, text: "The wizard's move. After it, the monsters do what they showed." },
  ];
}

function mapLessons(view: MapView, frame: Frame, say: KeyNamer, fresh: boolean): Lesson[] {
  const seen = view.things.filter(({ inSight }) => inSight);
  const pack = seen.find((thing) => thing.pack)?.pack;
  const happened = (type: string): boolean => frame.events.some((event) => event.type === type);
  const won = frame.events.some((event) => event.type === 'battle-ended' && event.result === 'won');
  const explore = `Explore${keyNote(say, 'explore')}`;
  const fight = `Fight${keyNote(say, 'fight')}`;
  return [
    {
      when: !pack && fresh,
      text: say('explore')
        ? `You are the @. Walk with ${STEPS.map(say).join(' ')}, or press ${say('explore')} to auto-explore.`
        : 'Choose Explore: it walks for you, and stops for anything that matters.',
    },
    {
      once: 'won',
      when: won,
      text: `You won! Wounds carry over and waiting heals nothing, so ${explore} on.`,
    },
    {
      once: 'items',
      when: happened('item-found'),
      text: `An item! See it under Items${keyNote(say, 'items')}. They are for using, not for saving.`,
    },
    {
      when: pack?.state === 'asleep',
      text: `${say('fight') ? 'That letter is a pack of monsters' : 'Monsters'}, asleep. ${fight} now for a free round.`,
    },
    {
      when: pack !== undefined,
      text: `Monsters! ${fight} them, or study them first with Look${keyNote(say, 'look')}.`,
    },
    {
      once: 'trap',
      when: seen.some(({ kind }) => kind === 'trap'),
      text: `A trap. All of them can be seen, and ${explore} goes round.`,
    },
    {
      when: offers(frame, 'explore') && view.stairs !== null,
      text: `${explore} some more, or Descend${keyNote(say, 'descend')} to finish the lesson.`,
    },
    { when: offers(frame, 'explore'), text: `${explore} until you find the stairs down.` },
    {
      when: true,
      text: `The floor is explored. Descend${keyNote(say, 'descend')} takes the stairs and ends the lesson.`,
    },
  ];
}

/** All that could be said about a frame, most pressing first. `fresh` is before any pack is seen. */
function lessonsFor(frame: ShownFrame, say: KeyNamer, fresh: boolean): Lesson[] {
  const { view } = frame;
  if (view.mode !== 'descent' || frame.outcome) return [];
  if (view.scene === 'battle') return battleLessons(view, frame, say);
  if (view.scene === 'map') return mapLessons(view, frame, say, fresh);
  return [
    {
      when: view.scene === 'hero-choice',
      text: 'Pick a hero. Strength adds to attacks and agility to blocks. Any will do.',
    },
    {
      when: view.scene === 'relic-choice',
      text: 'A relic changes the rules for the whole run. Take one that sounds like fun.',
    },
  ];
}

export function makeTutor(say: KeyNamer): Tutor {
  const taught = new Set<string>();
  let fresh = true;
  return {
    advise(frame) {
      fresh &&= !(frame.view.scene === 'map' && frame.view.things.some(({ pack }) => pack));
      const lesson = lessonsFor(frame, say, fresh && offers(frame, 'explore')).find(
        ({ when, once }) => when && !(once && taught.has(once)),
      );
      if (lesson?.once) taught.add(lesson.once);
      return lesson?.text ?? null;
    },
    isFinished: ({ view }) => 'depth' in view && view.depth > 1,
  };
}

export function tutorialFarewell({ ending }: Frame): { title: string; lines: Text[] } {
  if (ending?.cause === 'abandoned')
    return { title: 'Lesson over', lines: ['The tutorial is there whenever you want it.'] };
  if (ending) {
    return {
      title: 'So ends many a first descent',
      lines: [
        'Nothing is lost: this was practice. Watch what the monsters show, defend against the big blows, and use your items.',
      ],
    };
  }
  return {
    title: 'You know the way down',
    lines: [
      'In a real Descent, three more wizards wait to be freed. Their bigger spells leave marks, and swapping wizards turns a mark into a reaction.',
      'Hints will point out the rest as it comes, and a run saves itself at every step.',
    ],
  };
}
