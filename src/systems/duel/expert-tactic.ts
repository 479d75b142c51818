import { STAMINA_COST } from '../../content/heroes';
import type { Tactic } from './situation';

export const expertTactic: Tactic = ({ foe }, random) =>
  foe.stamina >= STAMINA_COST.attack && random.chance(50) ? 'defend' : 'attack';
