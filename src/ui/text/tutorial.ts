import type { Setup } from '../../core/modes';
import type { Shown, ShownFrame } from '../../game/shown';
import type { Frame } from '../../game/types';
import type { DescentBattleView, MapView } from '../../game/views';
import type { Text } from '../widgets/text';
import { type KeyNamer, keyNote, offers } from './hints';
import { living, unitName } from './names';

/** The tutorial is the first floor of a real Descent, with a tutor who reacts to what happens. */
export const TUTORIAL_SETUP: Setup = { mode: 'descent', seed: 'first-step', name: 'Novice' };

const STEPS = ['north', 'south', 'west', 'east'] as const;

export interface Tutor {
  /** Ask once for each step, in order. What it says stands until the next. */
  advise(frame: ShownFrame): Text | null;
  isFinished(frame: Frame): boolean;
}

/** Lessons by name, most pressing first. One that does not apply is `false`. */
type Lessons = Record<string, string | false>;

/** These lessons are given once. Any other stands for as long as it applies. */
const GIVEN_ONCE = 'attack cast rest defend check target slots won items trap'.split(' ');

function battleLessons(view: Shown<DescentBattleView>, frame: Frame, say: KeyNamer): Lessons {
  const hero = view.phase === 'hero';
  const wizard = view.phase === 'wizard';
  const tired = view.hero.stamina < view.odds.cost('attack').stamina;
  const first = view.ruleset.descent.firstWizard;
  const arrows = say('left') ? ` with ${say('left')} and ${say('right')}` : '';
  return {
    fall:
      view.phase === 'fall' &&
      'Your wizard has fallen. Revives are scarce, but this is what they are for.',
    danger:
      hero &&
      view.hero.hp * 3 < view.hero.maxHp &&
      `If the hero falls, the run ends. Defend, use an item${keyNote(say, 'use-item')} or flee${keyNote(say, 'flee')}.`,
    attack:
      hero &&
      `A battle! Your hero moves first, so Attack${keyNote(say, 'attack')}. The numbers are its damage.`,
    cast:
      wizard &&
      `Now your wizard, ${unitName(view, first)}. Cast ${view.ruleset.spell(view.ruleset.firstSpells(first)[0] ?? '').name}${keyNote(say, 'spell-1')}: it never runs out.`,
    rest:
      hero && tired && 'Out of stamina, any move becomes a rest, which brings it back. Go ahead.',
    defend:
      hero &&
      offers(frame, 'hero-defend') &&
      `Monsters show their next move. Defend${keyNote(say, 'defend')} blocks a blow, or attack on.`,
    check:
      offers(frame, 'check') &&
      `Check${keyNote(say, 'check-vulnerability')} learns a family's weakness, which then does double damage.`,
    target:
      living(view.monsters).length > 1 &&
      `Pick your target${arrows}. A slain monster never makes its move.`,
    slots:
      frame.actions.some((action) => action.type === 'cast' && action.spell > 1) &&
      `A bigger spell${keyNote(say, 'spell-2')}! Its slots refill every battle, so spend them.`,
    hero: hero && "The hero's move: attack, or defend against a big blow.",
    wizard: wizard && "The wizard's move. After it, the monsters do what they showed.",
  };
}

function mapLessons(view: MapView, frame: Frame, say: KeyNamer, fresh: boolean): Lessons {
  const seen = view.things.filter(({ inSight }) => inSight);
  const pack = seen.find((thing) => thing.pack)?.pack;
  const happened = (type: string): boolean => frame.events.some((event) => event.type === type);
  const won = frame.events.some((event) => event.type === 'battle-ended' && event.result === 'won');
  const explore = `Explore${keyNote(say, 'explore')}`;
  const fight = `Fight${keyNote(say, 'fight')}`;
  return {
    start:
      !pack &&
      fresh &&
      (say('explore')
        ? `You are the @. Walk with ${STEPS.map(say).join(' ')}, or press ${say('explore')} to auto-explore.`
        : 'Choose Explore: it walks for you, and stops for anything that matters.'),
    won: won && `You won! Wounds carry over and waiting heals nothing, so ${explore} on.`,
    items:
      happened('item-found') &&
      `An item! See it under Items${keyNote(say, 'items')}. They are for using, not for saving.`,
    asleep:
      pack?.state === 'asleep' &&
      `${say('fight') ? 'That letter is a pack of monsters' : 'Monsters'}, asleep. ${fight} now for a free round.`,
    pack:
      pack !== undefined &&
      `Monsters! ${fight} them, or study them first with Look${keyNote(say, 'look')}.`,
    trap:
      seen.some(({ kind }) => kind === 'trap') &&
      `A trap. All of them can be seen, and ${explore} goes round.`,
    stairs:
      offers(frame, 'explore') &&
      view.stairs !== null &&
      `${explore} some more, or Descend${keyNote(say, 'descend')} to finish the lesson.`,
    explore: offers(frame, 'explore') && `${explore} until you find the stairs down.`,
    descend: `The floor is explored. Descend${keyNote(say, 'descend')} takes the stairs and ends the lesson.`,
  };
}

/** `fresh` says that the party has seen no pack yet. */
function lessonsFor(frame: ShownFrame, say: KeyNamer, fresh: boolean): Lessons {
  const { view } = frame;
  if (view.mode !== 'descent' || frame.outcome) return {};
  if (view.scene === 'battle') return battleLessons(view, frame, say);
  if (view.scene === 'map') return mapLessons(view, frame, say, fresh);
  return {
    pick:
      view.scene === 'hero-choice' &&
      'Pick a hero. Strength adds to attacks and agility to blocks. Any will do.',
    relic:
      view.scene === 'relic-choice' &&
      'A relic changes the rules for the whole run. Take one that sounds like fun.',
  };
}

export function makeTutor(say: KeyNamer = () => ''): Tutor {
  const taught = new Set<string>();
  let fresh = true;
  return {
    advise(frame) {
      fresh &&= !(frame.view.scene === 'map' && frame.view.things.some(({ pack }) => pack));
      const lessons = Object.entries(lessonsFor(frame, say, fresh && offers(frame, 'explore')));
      const [name = '', text] = lessons.find(([id, applies]) => applies && !taught.has(id)) ?? [];
      if (GIVEN_ONCE.includes(name)) taught.add(name);
      return text || null;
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
