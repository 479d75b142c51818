import type { Ruleset } from '../../../content/ruleset';
import { MODES } from '../../../core/modes';
import { MODE_BLURBS, MODE_NAMES } from '../names';
import { defined, topic, type Topic } from './topic';

export const basicsTopic = (): Topic =>
  topic(
    'basics',
    'The basics',
    'Nothing happens until you choose, so take your time. The arrows, Enter and Esc play everything, and the bottom line shows the keys that work now.',
    MODES.map((mode) => defined(MODE_NAMES[mode], MODE_BLURBS[mode])),
    'Every action shows its odds, worked out from what you have learned. "2-12 kills 33%" is the damage and the exact chance of a kill. "Unchecked" after it means that a weakness you have not checked could change it. "Falls 22%" is the chance that the monsters\' turn takes that hero or wizard down.',
    'An action that you cannot take stays in the menu, with the reason.',
  );

export const adviceTopic = ({ descent }: Ruleset): Topic =>
  topic(
    'advice',
    'How to win',
    'Most first Descents end in death, and that is the game: each one teaches the next.',
    {
      'Strike first': 'a sleeping pack gives you a free round.',
      'One at a time': 'a slain monster never makes its move.',
      'Read the intents': 'defend against the big blow, and attack through small ones.',
      Check: 'a known vulnerability doubles damage for the rest of the run.',
      Swap: 'mark a monster with a big spell, then bring on another element.',
      Spend: 'slots refill every battle, and an item saved is an item wasted.',
      ...(descent.builds && {
        Build: 'draft what works with what you have, and give levels to those who do the work.',
      }),
      ...(descent.watch
        ? {
            Plan: 'take the prizes that your build needs, and be on the stairs before the hunters come.',
          }
        : { Explore: 'each floor has experience and a relic that the next one will ask for.' }),
    },
    'In the Campaign, share the kills: only the killer gains levels, and all four face the boss.',
  );

export const runsTopic = (): Topic =>
  topic(
    'runs',
    'Saves and replays',
    'A run is saved at every step, so quit whenever you like and continue from the title screen. Quitting never undoes a roll.',
    'A seed is any text. It decides the floors, the loot, the vulnerabilities and the dice. The daily Descent has the same seed for everyone.',
    'History lists your runs and high scores. Any run can be watched as a replay, and a finished one leaves a summary to share.',
  );

export const coachTopic = (): Topic =>
  topic(
    'coach',
    'The coach',
    "Review a run from its end screen or from History, to learn whether it was the dice or your choices. Every chance to win is the expert bot's, were it to play on from there. A point is one in a hundred of that chance.",
    {
      Luck: 'the chance after a step, less what could be expected of the action.',
      Mistake: 'an action that was clearly worse than another, by what could be known then.',
      Accuracy: 'the share of your decisions that were no mistake.',
      'Turning points': 'the five dearest mistakes, or else the greatest swings of luck.',
      'Try again':
        'a practice run from any step, with fresh dice. It counts for no score or streak.',
      Advice: 'Ask the coach, in the menu of a run, lists the best actions.',
    },
    'Advice marks a run as assisted, and so does a review or a practice run from one that is not over.',
  );

export const settingsTopic = (): Topic =>
  topic(
    'settings',
    'Settings',
    'Open Settings from the title screen, or from the menu during a run.',
    {
      Theme: 'the colours: dark, light, colorblind or mono.',
      Animation: 'any key skips one, and they can be turned off.',
      Mouse: 'click an action, a target, a panel or a map cell, and scroll the log.',
      Hints: 'each appears once. Turn them off, or have them all again.',
      'ASCII only': 'for a font without box drawing.',
      'Plain text': 'lines and numbered choices, for a screen reader.',
      'Rebind keys': 'give any command other keys.',
    },
  );

export const inspectorTopic = (): Topic =>
  topic(
    'inspector',
    'The inspector',
    'State machines run every turn, and the inspector shows them at work. To watch one: pause, take a turn, and then step through it. Nothing that you do there changes the run, except that the sandbox marks an unfinished one as assisted.',
    {
      Statechart: 'every state. The arrow in its margin is the last transition.',
      Timeline: 'each step that you took, and the transitions that it set off.',
      Entities: 'each thing in the game, with the components that make it up.',
      Ask: 'what happened and the sums behind it, which guards and systems ran, who has a component, when something next happens, and what another action would have done.',
    },
    'A transition reads "EVENT [guard] → state / action". The guards of an event are tried in order, and "else" is taken when none of them holds.',
    'Under a transition, + is a component or entity that it added, - one that it removed, and ~ one that it changed. A line with = is the sum behind a number, and ◆ is a breakpoint. What you have not learned yet is shown as "secret", or left out.',
  );
