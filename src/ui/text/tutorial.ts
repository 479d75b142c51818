import type { DescentSetup } from '../../core/modes';
import { spellsOf } from '../../game/books';
import type { Shown, ShownFrame } from '../../game/shown';
import type { Frame } from '../../game/types';
import type { DescentBattleView, MapView } from '../../game/views';
import type { Text } from '../widgets/text';
import { dangerAdvice, type KeyNamer, keyNote, offers } from './hints';
import { carried, fielded, living, unitName } from './names';
import { reactionsOnEntry, riskText } from './odds';
import { signPages, type SignPage } from './signs';
import { marksAhead } from './watch';

/** The tutorial is the start of a real Descent, with a tutor who reacts to what happens. */
export const TUTORIAL_SETUP: DescentSetup = {
  mode: 'descent',
  seed: 'first-step',
  name: 'Novice',
  ruleset: 'standard',
  class: 'knight',
  wizards: ['fire', 'ice'],
};

/** It ends at the first stairs after a reaction and a level, and at the stairs of this floor anyway. */
const LAST_FLOOR = 2;

export interface Tutor {
  /** What to read before this frame is shown. Each page is given once. */
  prepare(frame: ShownFrame): SignPage[];
  /** Ask once for each step, in order. What it says stands until the next. */
  advise(frame: ShownFrame): Text | null;
  isFinished(frame: Frame): boolean;
}

/** Lessons by name, most pressing first. One that does not apply is `false`. */
type Lessons = Record<string, string | false>;

/** These lessons are given once. Any other stands for as long as it applies. */
const GIVEN_ONCE =
  'attack risk technique explain rest target check free build onward awake enough items ploy route compendium'.split(
    ' ',
  );

interface Pupil {
  say: KeyNamer;
  /** The types of all the events so far. */
  met: ReadonlySet<string>;
}

/** " (C)", or in plain text " (type build)". */
const wordNote = (say: KeyNamer, command: Parameters<KeyNamer>[0], word: string): string =>
  keyNote(say, command) || ` (type ${word})`;

const knowsEnough = ({ met }: Pupil): boolean => met.has('reaction') && met.has('level-up');

function heroLessons(view: Shown<DescentBattleView>, frame: Frame, { say, met }: Pupil): Lessons {
  const { ruleset, hero, odds } = view;
  const monsters = living(view.monsters);
  const marked = monsters.find(({ mark }) => mark);
  const arrows = say('left') ? ` with ${say('left')} and ${say('right')}` : '';
  return {
    danger:
      hero.hp * 3 < hero.maxHp && `If the hero falls, the run ends.${dangerAdvice(frame, say)}`,
    attack: `The hero moves first. Attack${keyNote(say, 'attack')} rolls a d20 and adds strength.`,
    spare:
      marked !== undefined &&
      !met.has('reaction') &&
      `${unitName(view, marked.id)} is marked. Leave it for the wizards this once: ${monsters.length > 1 ? `aim at another${arrows}` : `Pass${keyNote(say, 'skip')}`}.`,
    rest:
      hero.stamina < odds.cost('attack').stamina &&
      `Out of stamina. Rest${keyNote(say, 'rest')} brings it back, and is best taken in a quiet round.`,
    risk:
      offers(frame, 'hero-defend') &&
      riskText(view).length > 0 &&
      (say('defend')
        ? 'The line under the party is the risk. Move the cursor to Defend, and see how it changes.'
        : '"As things stand" is the risk this round. Defend blocks one blow.'),
    technique:
      offers(frame, 'technique') &&
      `${ruleset.move(carried(view)[0] ?? '').name}${keyNote(say, 'spell-1')} is a technique: a move of your class, paid for in stamina. Try it.`,
    explain: `Any word or number here can be explained${wordNote(say, 'explain', 'why')}, with the sum behind it.`,
    target:
      monsters.length > 1 && `Pick your target${arrows}. A slain monster never makes its move.`,
    hero: "The hero's move: attack, use a technique, or defend against a big blow.",
  };
}

function wizardLessons(view: Shown<DescentBattleView>, frame: Frame, { say, met }: Pupil): Lessons {
  const [caster] = fielded(view.wizards);
  const [free, paid] = caster ? spellsOf(view.ruleset, caster) : [];
  const partner = view.wizards.find((it) => !it.deployed && reactionsOnEntry(view, it).length > 0);
  const learning = !met.has('reaction');
  return {
    reaction:
      learning &&
      partner !== undefined &&
      offers(frame, 'swap') &&
      `Now Swap${keyNote(say, 'swap')} to ${unitName(view, partner.id)}. The new element meets the mark, and sets off a reaction.`,
    mark:
      learning &&
      frame.actions.some((action) => action.type === 'cast' && action.spell === 2) &&
      `Cast ${paid?.name}${keyNote(say, 'spell-2')}. It leaves a mark on a monster that survives.`,
    free:
      free !== undefined &&
      `${free.name}${keyNote(say, 'spell-1')} never runs out. The bigger spells refill every battle, so spend them.`,
    check:
      offers(frame, 'check') &&
      `Check${keyNote(say, 'check-vulnerability')} learns what a family fears, which then does double damage.`,
    wizard: "The wizard's move. After it, the monsters do what they showed.",
  };
}

function battleLessons(view: Shown<DescentBattleView>, frame: Frame, pupil: Pupil): Lessons {
  if (view.phase === 'hero') return heroLessons(view, frame, pupil);
  if (view.phase === 'wizard') return wizardLessons(view, frame, pupil);
  return {
    fall:
      view.phase === 'fall' &&
      'Your wizard has fallen. Revives are scarce, but this is what they are for.',
    deploy: 'Read what the monsters will do, then pick the wizard who takes the field.',
  };
}

function mapLessons(view: Shown<MapView>, frame: Frame, pupil: Pupil): Lessons {
  const { say, met } = pupil;
  const last = knowsEnough(pupil) || view.depth >= LAST_FLOOR;
  const stairs = `the stairs ${last ? 'to end the lesson' : 'to the next floor'}`;
  const marksLeft = marksAhead(view).length;
  const how = say('select')
    ? `Point at one with ${say('up')} and ${say('down')} to see its cost. ${say('select')} goes there.`
    : 'Each says what it costs.';
  return {
    start: !met.has('walked') && `These are the floor's prizes. ${how}`,
    onward:
      frame.events.some(({ type }) => type === 'battle-ended' || type === 'drafted') &&
      'The guard is beaten, and the battle has raised the alarm. Go on to take the prize.',
    awake:
      marksLeft === 2 &&
      'The alarm has woken the packs. Only a sleeping pack gives you a free round.',
    earshot:
      !met.has('battle-ended') &&
      'Most prizes lie in earshot of a guard. Go for one while it sleeps, and you get a free round.',
    build:
      met.has('drafted') &&
      `Your build has begun. Its sheet${wordNote(say, 'build', 'build')} shows all of it, at any time.`,
    enough:
      knowsEnough(pupil) &&
      `There is no time for every prize. When you have enough, take ${stairs}.`,
    items:
      met.has('item') &&
      `What you pick up goes under Items${keyNote(say, 'items')}. They are for using, not for saving.`,
    ploy:
      offers(frame, 'ploy') &&
      `A wizard can turn the ground under a pack against it. Ploys${wordNote(say, 'ploys', 'ploy')} shows the price.`,
    route:
      view.depth > 1 &&
      `Each floor's alarm starts at 0. The route${wordNote(say, 'route', 'route')} tells of the boss ahead.`,
    compendium:
      met.has('drafted') &&
      `The compendium${wordNote(say, 'compendium', 'compendium')} tells of every technique, spell, relic and monster.`,
    roused: marksLeft === 1 && `The packs are roused, and hunters are next. Take ${stairs}.`,
    prizes: `There is no time for every prize. Take what is worth its alarm, and then ${stairs}.`,
  };
}

/** By scene, or for a draft by its kind. */
const CHOICE_LESSONS = {
  muster: 'Choose who goes down.',
  'hero-choice': 'You are a knight, with a fire and an ice wizard. Pick a hero: any will do.',
  technique: 'A draft: learn one of these for the rest of the run, or pass for gold.',
  spell: 'A draft of spells. A new one replaces an old one, and a + improves it.',
  level: 'Victories have earned a level. You decide who gets it.',
  'relic-choice': 'A relic changes the rules for the whole run. Take one that sounds like fun.',
  shop: 'A merchant. Gold is for spending, and each visit adds to the alarm.',
  camp: 'A campfire serves once. Rest if you are hurt, and otherwise train.',
  challenge: 'A rival. The Duel is for gold and a prize, and cannot end the run.',
  stairs: 'The stairs. Each way says what lies below it. No way has everything.',
  tale: 'An event. Each choice shows what it brings, and a test shows its chance.',
  duel: 'Both heroes choose in secret. Defending costs stamina, attacked or not.',
};

function lessonsFor(frame: ShownFrame, pupil: Pupil): Lessons {
  const { view } = frame;
  if (view.mode !== 'descent' || frame.outcome) return {};
  if (view.scene === 'battle') return battleLessons(view, frame, pupil);
  if (view.scene === 'map') return mapLessons(view, frame, pupil);
  return { choice: CHOICE_LESSONS[view.scene === 'draft' ? view.kind : view.scene] };
}

export function makeTutor(say: KeyNamer = () => ''): Tutor {
  const [taught, met] = [new Set<string>(), new Set<string>()];
  const pupil = { say, met };
  let lastFloor = LAST_FLOOR;
  return {
    prepare({ view }) {
      const pages = signPages(view).filter(({ title }) => !taught.has(title));
      for (const { title } of pages) taught.add(title);
      return pages;
    },
    advise(frame) {
      const { view, events } = frame;
      for (const { type } of events) met.add(type);
      if (knowsEnough(pupil) && 'depth' in view) lastFloor = Math.min(lastFloor, view.depth);
      const lessons = Object.entries(lessonsFor(frame, pupil));
      const [name = '', text] = lessons.find(([id, applies]) => applies && !taught.has(id)) ?? [];
      if (GIVEN_ONCE.includes(name)) taught.add(name);
      return text || null;
    },
    isFinished: ({ view }) => 'depth' in view && view.depth > lastFloor,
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
      'In a real Descent you choose the class and the wizards, and more wizards wait to be freed. Look for techniques, spells and relics that work together.',
      'Hints will point out the rest as it comes, and a run saves itself at every step.',
    ],
  };
}
