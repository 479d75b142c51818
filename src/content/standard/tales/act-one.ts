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
  sequel,
  STIR,
  test,
  WAKE,
  wound,
} from './shorthand';

/** The party has little gold this early, so most prices are paid in health, breath or noise. */
export const ACT_ONE: Record<string, Tale> = {
  'oiler-of-hinges': {
    name: 'The Oiler of Hinges',
    regions: ['halls'],
    text: 'An old goblin is working down the corridor with a can and a feather. He has oiled every hinge here for fifty years, so that the others can sleep. His knees have gone, and there are two hundred doors left.',
    options: [
      option(
        'Do the low hinges for him',
        'Two hundred doors, at a squat. You can get under anything now, but not up.',
        grow('agility', 1),
        wound('hero', 12),
      ),
      option(
        'Carry him on his round',
        'He steers by your ears and names every room. Behind you, the snoring deepens.',
        LULL,
        stamina(10),
      ),
      option(
        'Take his can and his tips',
        'He does not argue. He goes to the nearest dry door and opens it very, very slowly.',
        gold(55),
        WAKE,
      ),
    ],
  },
  'lost-property': {
    name: 'Lost Property',
    regions: ['halls'],
    text: 'The goblin at the hatch will hand over anything that you can describe. Most of it was lost suddenly, by people of about your size. The good shelf is just behind her, under a shutter with a sharpened edge.',
    options: [
      option(
        'Describe a small red bottle',
        '"Your name\'s on it," she says. You agree that you are called Mildred.',
        item('healing-draught'),
      ),
      test(
        'Reach for the good shelf',
        ['agility', 20],
        outcome('She bends to look for a form. You are whistling by the time she finds it.', RELIC),
        outcome(
          'Down comes the shutter. She labels what it took off, and files it.',
          wound('hero', 20),
        ),
      ),
      needing(
        { class: 'gambler', gold: 20 },
        option(
          'Read the list off her face',
          '"It\'s square," you say, "or rather round, with a fuse, and there were two." She charges for the storage.',
          item('fire-bomb'),
          item('fire-bomb'),
        ),
      ),
    ],
  },
  'vacant-throne': {
    name: 'The Vacant Throne',
    regions: ['halls'],
    text: 'The goblin chief is dead. By law the next is whoever can stand up in the crown, which was looted from a giant. That is also what happened to the chief. Nine candidates are being very polite about who goes first.',
    options: [
      test(
        'Try on the crown',
        ['strength', 16],
        outcome(
          'You stand. They cheer, hand you the treasury, and promise to be in touch.',
          gold(20),
          sequel('affairs-of-state'),
        ),
        outcome(
          'You stay under it until the nine have agreed on who should fetch a lever.',
          wound('hero', 20),
        ),
      ),
      option(
        'Suggest a smaller hat',
        'Nobody had thought of it. The smallest goblin seizes power at once, and makes you a present of the state arsenal.',
        item('caltrop-bag'),
        gold(10),
      ),
      needing(
        { class: 'knight' },
        option(
          'Swear to carry the crown',
          'You hold it an inch above the new chief for the whole ceremony. It does wonders for the arms, and ruins the back.',
          grow('strength', 1),
          wound('hero', 8),
        ),
      ),
    ],
  },
  'early-echo': {
    name: 'The Early Echo',
    regions: ['caves'],
    text: 'In this chamber the echo comes first. From the left-hand tunnel you hear yourself say "Ow," and then, "Worth it." From the right you hear yourself counting, though not for very long. Nobody has spoken yet.',
    options: [
      option(
        'Go left',
        'You fall down a shaft, and land on the bones of something enormous. You say your lines.',
        item('giants-marrow'),
        wound('hero', 20),
      ),
      option(
        'Go right',
        'There is a purse on a ledge. You try to count it differently, and cannot.',
        gold(35),
      ),
      needing(
        { class: 'spellblade' },
        option(
          'Hum, and wait for the words',
          'The cave bellows a lesson that none of you has learned yet. You take it down, and so does the whole floor.',
          draft('level'),
          WAKE,
        ),
      ),
    ],
  },
  'cold-egg': {
    name: 'The Cold Egg',
    regions: ['caves'],
    text: 'An egg the size of a barrel is cooling in a nest of ribs. Its mother went out some days ago and, by the look of the passage, met adventurers. Something inside knocks twice, politely. None of you has had breakfast.',
    options: [
      option(
        'Sit on it',
        'It takes hours, and the shell has spines. As you leave, an eye at a crack gets a good look at you.',
        wound('hero', 15),
        sequel('hatchling'),
      ),
      option(
        'Make an omelette',
        'It feeds everyone. Nobody mentions the knocking.',
        mend('party', 30),
        stamina(10),
      ),
      needing(
        { wizard: 'fire' },
        option(
          'Warm it through',
          'Your fire wizard keeps it at a low heat, and it sings like a kettle. It learns your voices.',
          STIR,
          sequel('hatchling'),
        ),
      ),
    ],
  },
  'under-the-bear': {
    name: 'Under the Bear',
    regions: ['caves'],
    text: 'A cave bear has gone to sleep for the winter on top of a prospector. He is warm, he whispers, and in no great hurry, but he would like his arm back. His pack is under the end with the teeth.',
    options: [
      test(
        'Lift the bear',
        ['strength', 18],
        outcome(
          'You had not known that you could. He takes his arm out, shakes your hand with it, and pays.',
          grow('strength', 1),
          gold(25),
        ),
        outcome(
          'You get it as high as your chest, where it turns over in its sleep.',
          wound('hero', 20),
        ),
      ),
      test(
        'Ease out the pack',
        ['agility', 15],
        outcome(
          '"That\'s mine," he whispers. He is in no position to raise his voice.',
          item('thunderstone'),
          gold(20),
        ),
        outcome('There is a saucepan tied to it.', WAKE),
      ),
      option(
        'Join them for an hour',
        'He is right. It is very warm.',
        mend('hero', 20),
        stamina(10),
      ),
    ],
  },
  'good-soil': {
    name: 'Good Soil',
    regions: ['garden'],
    text: 'A label in the flower bed says ANYTHING GROWS HERE. Somebody has tested this, and there is a row of boots, small but ripening. A second label warns that metals root deeply, and crop two floors down.',
    options: [
      needing(
        { gold: 20 },
        option(
          'Plant your small change',
          'You firm it in with your heel. Far below, something clinks.',
          sequel('root-crop'),
        ),
      ),
      needing(
        { item: 'healing-draught' },
        option(
          'Plant a Healing Draught',
          'It is up in a minute, and in fruit in two. The corks are still green.',
          item('healing-draught'),
          item('healing-draught'),
        ),
      ),
      option(
        'Stand in it barefoot',
        'You put on two inches and some bark. The wizards have to dig you out.',
        grow('health', 13),
        grow('agility', -1),
      ),
      option(
        'Pick what is ripe',
        'The boots need another week, but somebody once dropped a tack.',
        item('caltrop-bag'),
      ),
    ],
  },
  'set-fountain': {
    name: 'The Set Fountain',
    regions: ['garden'],
    text: 'An ooze has settled in the old fountain and set like a pudding. Coins hang near the surface. Lower down is a helmet, very clean. At the centre is something that it has been failing to digest for years.',
    options: [
      option(
        'Wade in to the centre',
        'You come out with the prize, and without eyebrows.',
        RELIC,
        wound('hero', 60),
      ),
      option(
        'Pick out the nearest coins',
        'They were all wishes once. Yours is for gloves.',
        gold(35),
        wound('hero', 5),
      ),
      test(
        'Freeze it and cut a slice',
        ['ice', 15],
        outcome('It carves beautifully. You bottle the gravy.', gold(45), item('acid-vial')),
        outcome(
          'Only the outside freezes. The inside leaves through the first cut, at everyone.',
          wound('party', 15),
        ),
      ),
    ],
  },
  'fencing-hedge': {
    name: 'The Fencing Hedge',
    regions: ['garden'],
    text: 'Someone clipped this hedge into a fencing lesson: twelve figures, from the salute to the one lying down. It has not been trimmed for years, and has come up with moves of its own. The loser is covered in berries.',
    options: [
      option(
        'Spar with the new growth',
        'Figure seven has put out a third arm. You find a way to do it with two.',
        draft('technique'),
        wound('hero', 5),
      ),
      option(
        'Eat the loser',
        'He is sweet, and full of pips. Figure eleven looks as if this has gone too far.',
        mend('party', 22),
      ),
      needing(
        { class: 'berserker' },
        option(
          'Fight all twelve at once',
          'It is more or less gardening. What heals over is a good deal like bark.',
          grow('health', 10),
          wound('hero', 15),
        ),
      ),
    ],
  },
};
