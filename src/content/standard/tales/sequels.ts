import type { Tale } from '../../schema/world';
import { stamina } from '../../shorthand';
import {
  draft,
  gold,
  grow,
  item,
  mend,
  needing,
  option,
  outcome,
  RELIC,
  test,
  WAKE,
  wound,
} from './shorthand';

/** Two floors after the choice that names it, a sequel is either the reward for that choice or the bill. */
export const SEQUELS: Record<string, Tale> = {
  'affairs-of-state': {
    name: 'Affairs of State',
    isSequel: true,
    text: 'Your subjects have caught up with you. Six goblins have carried the in-tray down two floors, losing a seventh. There is a famine, a pretender and a question about drains, and they would like a ruling on any one thing.',
    options: [
      option(
        'Raise the taxes',
        'They turn out their own pockets on the spot. It is the firm government that they had hoped for.',
        gold(50),
      ),
      option(
        'Declare war on this floor',
        'The army gives you its bomb to hold, and its lunch, and goes off to tell the enemy.',
        item('fire-bomb'),
        item('spore-pod'),
      ),
      option(
        'Abdicate',
        'They are so moved that they give you the state funeral feast, while you can still enjoy it.',
        mend('party', 40),
      ),
    ],
  },
  hatchling: {
    name: 'Mother',
    isSequel: true,
    text: 'Something the size of a cart comes round the corner, with a piece of shell on its head, and makes a glad noise. It has tracked you down two floors. It has far too many legs, and it thinks that you are its mother.',
    options: [
      option(
        'Teach it to hunt',
        'It brings you most of an adventurer, and waits to be praised. You go through the pockets.',
        gold(25),
        item('hunters-horn'),
      ),
      option(
        'Let it hug you',
        'It uses all of the legs. When your ribs have knitted, there will be more room in them.',
        grow('health', 14),
        wound('hero', 15),
      ),
      option(
        'Sing it to sleep',
        'It curls up round the party and purrs. You drop off too, and have not slept so well since the surface.',
        mend('party', 40),
        stamina(20),
      ),
    ],
  },
  'root-crop': {
    name: 'The Root Crop',
    isSequel: true,
    text: 'Roots have come through the ceiling, hung with coins. Every one has the same scratch as the one that you planted. They are ripe at the tips. Higher up, where the roof is cracking, one has run to seed and become something else.',
    options: [
      option(
        'Pick the ripe ones',
        'They are a little soft, but no merchant bites them down here.',
        gold(55),
      ),
      option(
        'Haul down the whole plant',
        'You get the strange fruit, and a good deal of the two floors above.',
        RELIC,
        wound('party', 30),
      ),
    ],
  },
  'the-appeal': {
    name: 'The Appeal',
    isSequel: true,
    text: 'Grandmother is waiting for you, in a puddle. She has come down two floors with a bad hip and no flesh, and has brought her own chair. She is not angry, she says. She would just like to go through it all again.',
    options: [
      needing(
        { gold: 25 },
        option(
          'Give back part of the fee',
          'She counts it, and gives you one back for being good. It turns out to be a peppermint.',
          stamina(10),
        ),
      ),
      option(
        'Hear her out',
        'She begins with her wedding. You feel yourself getting older.',
        grow('health', -5),
      ),
      option(
        'Uphold your ruling',
        'She nods, and tells everyone on the floor what you did, in a voice that has emptied churches.',
        WAKE,
      ),
      needing(
        { wizard: 'necrotic' },
        option(
          'Refer her to a higher court',
          'Your wizard opens the way, and a deathly draught comes down it. She forgets her knitting.',
          item('warding-charm'),
          wound('party', 25),
        ),
      ),
    ],
  },
  'the-collector': {
    name: 'The Collector',
    isSequel: true,
    text: 'Something very large takes off its hat, and says that it is calling about your account. The bank accepts gold. It is also prepared to accept what it calls an arrangement, and has brought a cloth to put down.',
    options: [
      needing(
        { gold: 45 },
        option(
          'Pay what you can',
          'It writes off the rest, gives you a calendar, and hopes that you will think of them again.',
        ),
      ),
      option(
        'Come to an arrangement',
        'It is quick and courteous, and you are given a receipt for the piece.',
        grow('health', -8),
      ),
      test(
        'Show it the door',
        ['strength', 21],
        outcome(
          "It has never been refused before, and has no procedure. It leaves without the morning's takings.",
          gold(15),
        ),
        outcome('It shows you the door, several times, and then the wall.', wound('hero', 45)),
      ),
      needing(
        { class: 'knight' },
        option(
          'Give your word of honour',
          'It has the word valued, finds that it is sound, and takes it away in the cloth. It was in quite deep.',
          wound('hero', 25),
        ),
      ),
    ],
  },
  'man-from-the-arch': {
    name: 'The Man from the Arch',
    isSequel: true,
    text: 'You know those shoulders. He is standing under a perfectly sound ceiling, with his palms an inch below it, just in case. Freedom has been a lot to take in. He would like to thank you, if you have anything heavy.',
    options: [
      option(
        'Ask how he did it',
        '"It\'s all in the knees," he says, "and in having no choice." He drops a boulder on you.',
        grow('strength', 1),
        wound('hero', 8),
      ),
      option(
        'Let him carry the party',
        'He takes you all round the floor, over his head, while you nap. He has not been so happy in days.',
        mend('party', 35),
        stamina(20),
      ),
      option(
        'Point at a locked strongbox',
        'He picks it up, and out of habit holds it until it gives way.',
        gold(55),
      ),
    ],
  },
  'the-second-copy': {
    name: 'The Second Copy',
    isSequel: true,
    text: 'The brass you is sitting on a step. It has been thinking, and it feels that of the two of you it is the more likely to be the original, since it has worn better. It has all your moves, and it would like its things back.',
    options: [
      test(
        'Fight it for the name',
        ['agility', 20],
        outcome(
          'You do something stupid, which it would never have thought of. You must remember how it went.',
          draft('technique'),
        ),
        outcome('It is like being hit by yourself, if you were made of brass.', wound('hero', 45)),
      ),
      needing(
        { gold: 35 },
        option(
          'Pay it to be someone else',
          'It decides on a lighthouse keeper called Maureen, and seems much happier.',
        ),
      ),
      option(
        'Let it have your good leg',
        'It takes only the knack, and skips off. You had not known that you skipped.',
        grow('agility', -1),
      ),
      needing(
        { class: 'spellblade' },
        option(
          'Ask it to light its sword',
          'It tries, and finds out what brass does with magic. You pull a thinking piece from your leg.',
          item('focus-crystal'),
          wound('hero', 30),
        ),
      ),
    ],
  },
};
