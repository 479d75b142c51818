import type { Tale } from '../../schema/world';
import { ACT_ONE } from './act-one';
import { ACT_THREE } from './act-three';
import { ACT_TWO } from './act-two';
import { ANYWHERE } from './anywhere';
import { SEQUELS } from './sequels';

export const TALES: Record<string, Tale> = {
  ...ACT_ONE,
  ...ACT_TWO,
  ...ACT_THREE,
  ...ANYWHERE,
  ...SEQUELS,
};
