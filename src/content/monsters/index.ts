import { FORGOTTEN, lookUp } from '../lookup';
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
import type { MonsterKind, MonsterTable } from './kind';
import { strike } from './moves';

export const DESCENT_KINDS: MonsterTable = {
  ...VERMIN,
  ...GOBLINS,
  ...BEASTS,
  ...OOZES,
  ...UNDEAD,
  ...CONSTRUCTS,
  ...SPIRITS,
  ...FIENDS,
  ...BOSSES,
};

export const MONSTERS: MonsterTable = { ...DESCENT_KINDS, ...CAMPAIGN_KINDS };

const PLACEHOLDER: MonsterKind = {
  ...FORGOTTEN,
  plural: 'Forgotten Things',
  family: 'spirits',
  floors: null,
  hpPercent: 100,
  moves: [strike('strikes', 'any')],
};

export function monsterKind(id: string): MonsterKind {
  return lookUp(MONSTERS, id, PLACEHOLDER);
}
