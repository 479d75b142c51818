import type { Content } from '../../schema/content';
import { BEASTS } from './beasts';
import { BOSSES } from './bosses';
import { CAMPAIGN_KINDS } from './campaign';
import { CONSTRUCTS } from './constructs';
import { FIENDS } from './fiends';
import { GOBLINS } from './goblins';
import { OOZES } from './oozes';
import { SPIRITS } from './spirits';
import { UNDEAD } from './undead';
import { VERMIN } from './vermin';

export const MONSTERS: Content['monsters'] = {
  ...VERMIN,
  ...GOBLINS,
  ...BEASTS,
  ...OOZES,
  ...UNDEAD,
  ...CONSTRUCTS,
  ...SPIRITS,
  ...FIENDS,
  ...BOSSES,
  ...CAMPAIGN_KINDS,
};

export const FAMILIES = [
  'vermin',
  'goblins',
  'beasts',
  'oozes',
  'undead',
  'constructs',
  'spirits',
  'fiends',
];
