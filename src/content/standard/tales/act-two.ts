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
  sequel,
  SHORT_CUT,
  test,
  WAKE,
  wound,
} from './shorthand';

/** A sequel that is a debt makes up for an outcome that would otherwise be too generous. */
export const ACT_TWO: Record<string, Tale> = {
  'slow-trade': {
    name: "The Ferryman's Trade",
    regions: ['crypt'],
    text: 'Since the flood, the dead have found that they can wade, and the ferryman has had to branch out. He is selling return tickets, which he is not supposed to have. He would also pay well to sit down for a bit.',
    options: [
      needing(
        { gold: 30 },
        option(
          'Buy a return',
          'He clips one corner. "Don\'t show it to anyone with wings."',
          REVIVE,
        ),
      ),
      option(
        'Row a shift for him',
        "You take a bishop across, and the bishop's grudge, which has its own seat.",
        gold(45),
        stamina(-25),
      ),
      option(
        'Ride round with him',
        'He has not had a passenger with a pulse in years, and points out all the sights. You put your feet up.',
        SHORT_CUT,
        mend('party', 12),
      ),
      needing(
        { relic: 'grave-coin' },
        option(
          'Show him the Grave Coin',
          'He has been looking for that one since it was minted. He gives you a return for a look, and you row.',
          REVIVE,
          stamina(-25),
        ),
      ),
    ],
  },
  'reading-of-the-will': {
    name: 'The Reading of the Will',
    regions: ['crypt'],
    text: "A drowned family sits round a table, up to the ribs in water, disputing Grandmother's will. So does Grandmother. After ninety years they have agreed to accept the ruling of anyone who is breathing.",
    options: [
      option(
        'Find for the heirs',
        'They count out your fee with unseemly speed. Grandmother asks how you spell your name.',
        gold(65),
        sequel('the-appeal'),
      ),
      option(
        'Find for Grandmother',
        'She keeps the lot. You get a cold kiss, and something that she knitted.',
        item('warding-charm'),
        mend('hero', 20),
      ),
      needing(
        { wizard: 'necrotic', gold: 30 },
        option(
          'Call up the lawyer',
          'He rises, and explains where the estate has gone. It is an education, and he bills you for it.',
          draft('level'),
        ),
      ),
    ],
  },
  'safety-bell': {
    name: 'The Safety Bell',
    regions: ['crypt'],
    text: 'A cord runs from a tomb to a little silver bell, fitted in case of premature burial. The tomb is three hundred years old, and under six feet of water. The bell is ringing.',
    options: [
      test(
        'Dive and lift the lid',
        ['strength', 17],
        outcome(
          'It is a drillmaster, who has had a long time to think about what everyone does wrong. He tells you.',
          draft('level'),
        ),
        outcome(
          'The lid comes up a little, then down on your sleeve. You begin to see the point of the bell.',
          wound('hero', 30),
        ),
      ),
      option(
        'Pocket the bell',
        'The cord goes on twitching. All over the crypt, the neighbours get their first sleep in centuries.',
        LULL,
        gold(15),
      ),
      needing(
        { wizard: 'radiant' },
        option(
          'Break it to him gently',
          'Your wizard explains that there was no mistake. He throws the lid, and then the years that he had saved.',
          grow('health', 11),
          wound('hero', 12),
        ),
      ),
    ],
  },
  'last-bank': {
    name: 'The Last Bank',
    regions: ['ruins'],
    text: 'The bank has no roof and no customers, but nobody has told the clerk to close. She can offer you a loan, with nothing to pay for two floors. Behind her, something very large is putting on its hat.',
    options: [
      option(
        'Take out a loan',
        'She counts it twice. The large thing takes a sniff of your signature.',
        gold(85),
        sequel('the-collector'),
      ),
      option(
        'Open an empty account',
        'You are the first new customer since the siege, and get both free gifts.',
        item('sandglass'),
        item('stamina-tonic'),
      ),
      needing(
        { relic: 'guild-seal', gold: 35 },
        option(
          "Ask for the Guild's strongbox",
          'There are six centuries of rent to pay on it. She lets you take out one thing.',
          RELIC,
        ),
      ),
    ],
  },
  'only-a-moment': {
    name: 'Only for a Moment',
    regions: ['ruins'],
    text: 'A man is holding up an arch. He took over eleven years ago from someone who was just going to fetch a prop. He has remarkable shoulders. He wonders whether you would mind, only for a moment.',
    options: [
      option(
        'Take the weight',
        'He scratches his nose for a quarter of an hour, weeping. Then, to the surprise of you both, he takes it back.',
        grow('strength', 1),
        wound('hero', 12),
      ),
      test(
        'Snatch him out from under it',
        ['agility', 18],
        outcome(
          'The arch stays exactly where it is. He looks at it for some time, pays you, and wanders off.',
          gold(15),
          sequel('man-from-the-arch'),
        ),
        outcome('It turns out that he was holding up most of the street.', wound('party', 15)),
      ),
      option(
        'Promise to fetch a prop',
        'He gives you the money for it, and directions. He says that the last one had an honest face too.',
        gold(20),
        SHORT_CUT,
      ),
      needing(
        { wizard: 'ice' },
        option(
          'Prop it with ice',
          'He goes downstairs with his arms still over his head. The ice holds until you are all nearly clear.',
          wound('party', 10),
          sequel('man-from-the-arch'),
        ),
      ),
    ],
  },
  'third-act': {
    name: 'The Third Act',
    regions: ['ruins'],
    text: 'The theatre fell in during the second interval, and took the cast with it. The audience, though dead, has paid, and is not leaving until it knows how the play ends. The prompter looks at you and raises his eyebrows.',
    options: [
      option(
        'End it with a duel',
        'You play both parts. Losing teaches you a thing or two.',
        draft('technique'),
        grow('stamina', 3),
      ),
      option(
        'End it with a wedding',
        'You marry a wizard to a pillar. The house sighs and fades away, leaving its picnics.',
        mend('party', 30),
      ),
      option(
        'Kill off everybody',
        'It is what they came for, and coins rain down. The prop daggers have rusted, and no longer slide in.',
        gold(60),
        wound('party', 18),
      ),
      needing(
        { class: 'spellblade', gold: 20 },
        option(
          'End it with a real storm',
          'They have never seen such effects. You pay for the scenery, and have some weather left over.',
          item('bottled-storm'),
          item('thunderstone'),
        ),
      ),
    ],
  },
  'quality-control': {
    name: 'Quality Control',
    regions: ['foundry'],
    text: 'The floor turns out to be a belt. It carries you under a lamp, where a machine measures you twice and gums a slip to your forehead: OUT OF TOLERANCE. Ahead are three chutes, marked ROLLING, FORGING and REJECTS.',
    options: [
      option(
        'Lean towards ROLLING',
        'You come out longer, and there is less of you when seen from the side.',
        grow('agility', 2),
        grow('health', -7),
      ),
      option(
        'Lean towards FORGING',
        'It hits you forty times, all in the right places, and drops you in a bucket.',
        grow('strength', 1),
        wound('hero', 10),
      ),
      option(
        'Lean towards REJECTS',
        'You land among shields that were too soft and bells that were too loud, and help yourself.',
        item('thunderstone'),
        gold(10),
      ),
    ],
  },
  'spare-part': {
    name: 'The Spare',
    regions: ['foundry'],
    text: 'A casting engine offers to run off a copy of you in brass, to attend one death in your place. There is no charge. A plate on the side says that it always pours two, and that the second one may develop views.',
    options: [
      option(
        'Lie down in the mould',
        'The first copy folds up small enough to carry. The second looks you up and down, and walks off.',
        REVIVE,
        sequel('the-second-copy'),
      ),
      option(
        'Have just the chest done',
        'It is a perfect fit, and it is not coming off.',
        grow('health', 7),
      ),
      test(
        'Melt the second as it sets',
        ['fire', 18],
        outcome('It gets as far as "Actually," and runs down the drain.', REVIVE),
        outcome(
          'It objects, at a thousand degrees, and takes the first one with it.',
          wound('party', 15),
        ),
      ),
    ],
  },
  'the-stoppage': {
    name: 'The Stoppage',
    regions: ['foundry'],
    text: 'The hammers have downed themselves. A picket of automata is demanding oil, and one hour off in each century. The management, which is a steam whistle, offers triple pay to anyone who will cross the line.',
    options: [
      option(
        'Work the big hammer',
        'You make one rivet. By the time you have been paid, every machine on the floor knows what you are.',
        gold(60),
        WAKE,
      ),
      option(
        'Join the picket',
        'You stand at the brazier and get warm. Word goes round, and the sentries come out in sympathy.',
        LULL,
        mend('party', 10),
      ),
      needing(
        { item: 'lamp-oil' },
        option(
          'Meet their first demand',
          'They pass it along the line, a drop each. You are voted the strike fund and an honorary elbow.',
          gold(45),
          grow('agility', 1),
        ),
      ),
    ],
  },
};
