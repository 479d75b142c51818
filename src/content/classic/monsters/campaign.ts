import type { Content } from '../../schema/content';
import type { MonsterKind } from '../../schema/monsters';
import { strike } from '../../shorthand';

/** The Campaign's monsters only slash. Their numbers are in `classic/campaign.ts`. */
const slasher: Pick<MonsterKind, 'floors' | 'hpPercent' | 'moves'> = {
  floors: null,
  hpPercent: 100,
  moves: [strike('slashes', 'wizard')],
};

export const CAMPAIGN_KINDS: Content['monsters'] = {
  imp: {
    ...slasher,
    name: 'Imp',
    plural: 'Imps',
    glyph: 'i',
    flavour: 'A small nuisance with ambitions.',
    family: 'level-1',
  },
  ghoul: {
    ...slasher,
    name: 'Ghoul',
    plural: 'Ghouls',
    glyph: 'g',
    flavour: 'It would rather you were dead first, but it is flexible.',
    family: 'level-2',
  },
  ogre: {
    ...slasher,
    name: 'Ogre',
    plural: 'Ogres',
    glyph: 'O',
    flavour: 'It has never had to learn a second move.',
    family: 'level-3',
  },
  'dread-wyrm': {
    ...slasher,
    name: 'Dread Wyrm',
    plural: 'Dread Wyrms',
    glyph: 'D',
    flavour: 'The other ten battles were to keep you from waking it.',
    family: 'level-10',
    boss: true,
  },
};
