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
  REVIVE,
  SHORT_CUT,
  STIR,
  test,
  WAKE,
  wound,
} from './shorthand';

/** The run is too near its end for a sequel, so every price here is paid on the spot. */
export const ACT_THREE: Record<string, Tale> = {
  overdue: {
    name: 'Overdue',
    regions: ['archive'],
    text: 'The librarian finds your family in her ledger. An ancestor borrowed Ferrets for Profit four centuries ago, and there is a fine. Only readers in good standing may borrow from the locked case, which is glowing.',
    options: [
      needing(
        { gold: 100 },
        option(
          'Pay the fine',
          'She stamps the ledger, the receipt and your hand, and unlocks the case. It is due back on Tuesday.',
          RELIC,
        ),
      ),
      test(
        'Tear out the page',
        ['agility', 21],
        outcome(
          'She can find nothing against you, and it ruins her day. She fetches the key.',
          RELIC,
        ),
        outcome(
          'It makes a noise. She says "Shh," and it goes through you all like a saw.',
          wound('party', 20),
        ),
      ),
      option(
        'Work it off by shelving',
        'You clear a week of the debt. A wizard, who should be holding the ladder, finds a spell and a lens.',
        draft('spell'),
        item('focus-crystal'),
      ),
      needing(
        { relic: 'library-card' },
        option(
          'Present the Library Card',
          "It is in someone else's name. She unlocks the case, and takes his late days out of yours.",
          RELIC,
          grow('health', -10),
        ),
      ),
    ],
  },
  'your-life': {
    name: 'A Life',
    regions: ['archive'],
    text: 'The book has your name on its spine. It is accurate, and rather unkind about your second floor. The ribbon marks this very page, and there is not much left on the right-hand side. Somebody has left a pen.',
    options: [
      option(
        'Read the ending',
        'You learn a great deal from your mistakes. It takes something out of you to have seen the last one.',
        draft('level'),
        grow('health', -8),
      ),
      option(
        'Paste in more pages',
        'They are from a book on drainage, but they are pages.',
        grow('health', 7),
      ),
      option(
        'Cross out the injuries',
        'It makes for a duller chapter. Your shoulder goes back in.',
        mend('hero', 50),
      ),
      needing(
        { class: 'gambler' },
        option(
          'Cut it, and shuffle',
          'Your death now comes in chapter two, where you have already missed it. The paper cuts are frightful.',
          REVIVE,
          wound('hero', 20),
        ),
      ),
    ],
  },
  'last-word': {
    name: 'The Last Word',
    regions: ['archive'],
    text: "An archmage's last word is kept here under a bell jar, still going. The card says that the first syllable levelled a tower, that the rest has never been heard, and that readers are asked not to tap the glass.",
    options: [
      option(
        'Lift the jar',
        'You hear it out, from the far wall. It is not a nice word, but one of you will never be the same.',
        draft('level'),
        wound('party', 25),
      ),
      option(
        'Put an ear to the glass',
        'You catch a vowel. The wizards blush, make notes, and pocket the earwax.',
        draft('spell'),
        item('grave-wax'),
      ),
      test(
        'Draw off a syllable',
        ['radiant', 20],
        outcome(
          'Your wizard coaxes two into bottles, as one might wasps.',
          item('bottled-storm'),
          item('thunderstone'),
        ),
        outcome('It gets out, and goes through the stacks shouting.', WAKE, wound('party', 5)),
      ),
    ],
  },
  'head-start': {
    name: 'A Head Start',
    regions: ['glacier'],
    text: 'An adventurer stands deep in the ice, in mid-stride, with better equipment than yours. One yard behind her, in mid-leap, is what she was running from. They have kept this distance for a hundred years.',
    options: [
      test(
        'Hack through to her pack',
        ['strength', 21],
        outcome('The crack stops an inch from its nose. You leave her a receipt.', RELIC),
        outcome(
          'The crack goes the wrong way, and frees one paw. One is plenty.',
          wound('hero', 35),
        ),
      ),
      option(
        'Study her stride',
        'It is the best running that you have ever seen. You freeze to the ice.',
        grow('agility', 1),
        wound('hero', 10),
      ),
      needing(
        { wizard: 'fire' },
        option(
          'Thaw her out',
          'She finishes her scream, thrusts her bag at you and runs. It finishes its leap.',
          RELIC,
          wound('party', 40),
        ),
      ),
    ],
  },
  'hot-spring': {
    name: 'The Hot Spring',
    regions: ['glacier'],
    text: 'Thirty snow apes sit in a hot spring, up to their chins, in order of rank. There is room at the tepid end. The largest has the place over the vent, and has opened one eye to see whether you are going to be silly.',
    options: [
      option(
        'Know your place',
        'You sit below a very junior ape, who finds something in your hair and shares it with you.',
        mend('party', 28),
      ),
      test(
        'Wrestle for the vent',
        ['strength', 21],
        outcome(
          'He moves down one, and so does everybody else. It is every bit as good as he made it look.',
          mend('party', 40),
          grow('health', 6),
        ),
        outcome(
          'He does not get up. You are passed down the line, by rank, and put out on the ice.',
          wound('hero', 20),
          stamina(-10),
        ),
      ),
      needing(
        { class: 'berserker' },
        option(
          'Bathe in the meltwater',
          'You break the ice and get in, holding his eye throughout. It costs you a toe.',
          grow('strength', 1),
          wound('hero', 12),
        ),
      ),
    ],
  },
  'depot-nine': {
    name: 'Depot Nine',
    regions: ['glacier'],
    text: 'An expedition built this hut for its way home, and stocked it well. The strongroom has an honesty box, with a lock that checks. The last line in the log is "Just popping down to look at the King." The hut is very dry pine.',
    options: [
      needing(
        { gold: 90 },
        option(
          "Pay for the leader's rations",
          'He had been keeping these from the men.',
          item('giants-marrow'),
          item('cats-whisker'),
        ),
      ),
      option(
        'Burn the hut',
        'You can feel your feet for the first time in days. The glow is visible for miles.',
        mend('party', 55),
        WAKE,
      ),
      option(
        "Take the doctor's bag",
        'Two bottles are whole. You sign for them, in case they come back.',
        item('healing-draught'),
        item('stamina-tonic'),
      ),
      needing(
        { wizard: 'ice' },
        option(
          'Ask the ice where they went',
          'They got forty yards, with the best of the meat. You all dig it out with bare hands.',
          item('giants-marrow'),
          wound('party', 8),
        ),
      ),
    ],
  },
  valuation: {
    name: 'The Valuation',
    regions: ['pit'],
    text: 'A fiend looks your soul over through a loupe, and sighs. One owner, heavy wear, and the market is flooded. He could take a corner off it, as a favour. If you are buying, he has a drawer full of better ones.',
    options: [
      option(
        'Sell him a corner',
        'He snips, and pays in kind. You stop liking sunsets.',
        RELIC,
        grow('health', -14),
      ),
      needing(
        { gold: 50 },
        option('Buy a spare', "It was a dentist's, and has hardly been used.", REVIVE),
      ),
      option(
        'Trade it in for a wiser one',
        'The new one has read everything, and has never lifted anything.',
        draft('level'),
        grow('strength', -1),
      ),
      needing(
        { wizard: 'necrotic' },
        option(
          'Point out the fakes',
          'Half of the drawer is goat. He hands over a real one, and screams thief.',
          REVIVE,
          WAKE,
        ),
      ),
    ],
  },
  'first-day': {
    name: 'First Day on the Rack',
    regions: ['pit'],
    text: "The imp's examiner is due, and its prisoner has escaped. It needs somebody to lie on the rack for ten minutes and scream convincingly. It promises only to pretend to turn the wheel, if it can remember which way that is.",
    options: [
      test(
        'Lie down and act',
        ['agility', 19],
        outcome(
          'You writhe so well that the examiner takes notes. The imp passes, and gives you its wages and the ether.',
          gold(50),
          item('sleep-powder'),
        ),
        outcome(
          'The examiner frowns, takes off his jacket, and shows the imp how it is done.',
          wound('hero', 25),
        ),
      ),
      option(
        'Tell it to do the job properly',
        'Something in your back, which has been wrong since the second floor, goes click. So do some other things.',
        grow('agility', 2),
        wound('hero', 35),
      ),
      option(
        'Send it after the prisoner',
        'It runs off and leaves its lunch, its keys and the fire drill.',
        SHORT_CUT,
        item('rage-brew'),
      ),
      needing(
        { class: 'berserker' },
        option(
          'Pull back',
          'The rack gives first. The whole department comes to see what broke.',
          grow('strength', 1),
          STIR,
        ),
      ),
    ],
  },
  'road-works': {
    name: 'Road Works',
    regions: ['pit'],
    text: 'A gang of fiends is paving the road, and has run out of good intentions. The foreman wonders whether you have any that you are not going to use. He can see several from where he is standing.',
    options: [
      option(
        'Give up on an early night',
        'It makes a nice flat slab. You feel that you now have all the time in the world, and look dreadful.',
        item('sandglass'),
        stamina(-5),
      ),
      option(
        'Give up on getting home',
        'It takes four of them to lift it. With nothing to save yourself for, you swing much harder.',
        grow('strength', 2),
        grow('health', -10),
      ),
      option(
        'Give up on sharing the loot',
        'It is only a cobble. You remember a purse that you had been meaning to mention to the wizards.',
        gold(70),
      ),
      needing(
        { class: 'knight' },
        option(
          'Spare them a few vows',
          'You have dozens. You feel years younger without them. The road opens, and the traffic starts.',
          grow('health', 14),
          WAKE,
        ),
      ),
    ],
  },
};
