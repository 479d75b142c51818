import type { Tale } from '../../schema/world';
import { stamina } from '../../shorthand';
import {
  draft,
  gold,
  grow,
  item,
  LULL,
  mend,
  needing,
  option,
  outcome,
  RELIC,
  REVIVE,
  SHORT_CUT,
  STIR,
  test,
  WAKE,
  wound,
} from './shorthand';

/** These can turn up on any floor, so none has a sequel, and each leaves a choice to a party with no gold. */
export const ANYWHERE: Record<string, Tale> = {
  'honest-mimic': {
    name: 'The Honest Mimic',
    text: 'A chest clears its throat. It is a mimic, it says, and is tired of the pretence. It has a bad tooth, a gold one, and has also swallowed something with corners. It would be glad of help, but cannot answer for its reflexes.',
    options: [
      test(
        'Reach down for the corners',
        ['agility', 21],
        outcome(
          'You are in to the shoulder and out again before it gags. It says that it feels like a new chest.',
          RELIC,
        ),
        outcome('It apologises, with its mouth full.', wound('hero', 30)),
      ),
      test(
        'Pull the tooth',
        ['strength', 16],
        outcome(
          'Out it comes. The mimic thanks you, and goes off to be a footstool for a while.',
          gold(45),
        ),
        outcome('That was the wrong tooth.', wound('hero', 18)),
      ),
      option(
        'Advise it to chew its food',
        "It coughs up the last adviser's flask.",
        item('clear-water'),
      ),
    ],
  },
  'the-footnote': {
    name: 'The Footnote',
    text: 'Your wizards have stopped speaking to each other. It is about a footnote. Each has asked you, privately, to say who is right, and sleeves are being rolled up in a way that you have only seen before battles.',
    options: [
      option(
        'Stand between them',
        'You take both sides of the argument, in the ribs. Nothing that a monster says will hurt as much.',
        grow('health', 8),
        wound('hero', 15),
      ),
      option(
        'Say that they are all wrong',
        'United at last, they work out a whole new theory while you rest.',
        draft('spell'),
        stamina(10),
      ),
      option(
        'Ask to have it explained',
        'You wake a bit fresher. Everything else that was in earshot is still out.',
        mend('hero', 8),
        LULL,
      ),
    ],
  },
  'perpetual-soup': {
    name: 'The Perpetual Soup',
    text: 'This pot has been simmering since the dungeon had only one floor. Everyone who passes, on either side, takes a bowl and puts something in. The ladle is six feet long, and nobody has ever seen the bottom.',
    options: [
      option(
        'Take a bowl off the top',
        "It is mostly this year's. You put in a crust.",
        mend('party', 24),
      ),
      test(
        'Dredge the bottom',
        ['strength', 18],
        outcome('Up comes the original bone.', item('giants-marrow'), stamina(15)),
        outcome(
          'Something down there has the other end of the ladle, and it wins.',
          wound('hero', 20),
        ),
      ),
      needing(
        { item: 'fire-bomb' },
        option(
          'Stir in a Fire Bomb',
          'That is what it has been needing. Everyone asks for seconds, in writing.',
          grow('strength', 1),
          mend('party', 20),
        ),
      ),
    ],
  },
  'voice-of-experience': {
    name: 'The Voice of Experience',
    text: 'A retired hero gives lessons from a deckchair. She got as far as the last floor, she says, and waves towards it with what she has left. The full course costs money. The short course is that she hits you.',
    options: [
      needing(
        { gold: 55 },
        option(
          'Take the full course',
          'There are diagrams. Each one ends with a small cross, and the name of a friend.',
          draft('level'),
        ),
      ),
      option(
        'Take the short course',
        'She does not leave the deckchair. On the fourth go, you see how it is done.',
        draft('technique'),
        wound('hero', 8),
      ),
      option(
        'Ask about the old days',
        'It was all corridors then. She draws you the whole floor, and tells you to take her flask, as you look peaky.',
        SHORT_CUT,
        item('stamina-tonic'),
      ),
    ],
  },
  'three-cups': {
    name: 'Three Cups',
    text: 'A skeleton has set out three cups and a pea. It points out that it has no sleeves. A small crowd of monsters is watching, all of whom have lost, and none of whom has noticed the rattle when it nods.',
    options: [
      needing(
        { gold: 20 },
        test(
          'Follow the pea',
          ['agility', 17],
          outcome('You tap it on the skull. It pays up, and asks you to move along.', gold(90)),
          outcome('That is the cup with the scorpion.', wound('hero', 8)),
        ),
      ),
      option(
        'Tell the crowd',
        'They take their money back, and then they take it badly. Afterwards some go home, and you sweep up.',
        item('grave-dust'),
        SHORT_CUT,
      ),
      option(
        'Offer to win, for show',
        'You act amazed, and a queue forms. You are paid afterwards, behind a pillar.',
        gold(40),
      ),
      needing(
        { class: 'gambler' },
        option(
          'Bring your own pea',
          'It is under the cup that you chose. The skeleton cannot say why not, so it howls.',
          gold(75),
          WAKE,
        ),
      ),
    ],
  },
  'annual-inspection': {
    name: 'The Annual Inspection',
    text: 'A woman in overalls has the side off a blade trap. She cannot sign for it without a live test, and her assistant was used up on the floor above. There is a fee if it works, and she is not allowed to say what working means.',
    options: [
      option(
        'Walk through it',
        'It works. She ticks a box, and counts your fee out into whichever hand is better.',
        gold(60),
        wound('hero', 22),
      ),
      test(
        'Run through it',
        ['agility', 18],
        outcome(
          'She fails the trap, and gives you the parts. You had no idea that you could bend there.',
          grow('agility', 1),
          item('caltrop-bag'),
        ),
        outcome('It works, but running invalidates the test.', wound('hero', 18)),
      ),
      option(
        'Hold her clipboard',
        'There is a plan of the floor on it. She finds a rat for the test, and gives you what she cleans the blades with.',
        SHORT_CUT,
        item('acid-vial'),
      ),
      needing(
        { relic: 'felt-slippers' },
        option(
          'Stroll through in slippers',
          'Nothing happens, six times. She pays up, and tests the siren.',
          gold(60),
          STIR,
        ),
      ),
    ],
  },
  'god-in-the-wall': {
    name: 'The God in the Wall',
    text: 'A god the size of a thumb lives in a crack in the wall. Its last worshipper was a mouse. It can manage one miracle, if you keep it modest. It could do a proper one, but it would have to borrow the materials.',
    options: [
      option(
        'Pray for dry socks',
        'There is a tiny roll of thunder. You could walk for ever.',
        grow('stamina', 5),
        stamina(20),
      ),
      option(
        'Pray for life after death',
        'It takes what it needs from your ribs, and has to lie down afterwards.',
        REVIVE,
        grow('health', -6),
      ),
      needing(
        { wizard: 'radiant' },
        option(
          'Lend it a halo',
          'It wears the thing like a cartwheel, and works a real miracle. Nobody was told to stand back.',
          draft('level'),
          wound('party', 25),
        ),
      ),
    ],
  },
  'dead-or-alive': {
    name: 'Dead or Alive',
    text: 'A poster offers a reward for you, dead or alive. The clerk who sits under it is paid by the form, and can find nothing in the rules to stop you from claiming. He would have to announce where you were last seen.',
    options: [
      option(
        'Hand yourself in, alive',
        'He pays you, releases you into your own custody, and picks up a speaking trumpet.',
        gold(70),
        WAKE,
      ),
      test(
        'Hand yourself in, dead',
        ['necrotic', 18],
        outcome(
          'Your wizard stops your heart for as long as the paperwork takes. The search is called off.',
          gold(50),
          LULL,
        ),
        outcome(
          'Your wizard is better at the stopping than at the starting, and the clerk sees you twitch.',
          wound('hero', 25),
        ),
      ),
      option(
        'Give the poster a beard',
        'The hunt moves off after a dwarf. The clerk, who admires good penwork, slips you something for emergencies.',
        LULL,
        item('smoke-pellet'),
      ),
    ],
  },
};
