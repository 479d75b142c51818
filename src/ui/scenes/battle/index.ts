import type { GameScene, Host } from '../host';
import { BattleScreen } from './battle-screen';
import { DuelScreen } from './duel/duel-screen';

export const battleScene = (host: Host): GameScene => new BattleScreen(host);
export const duelScene = (host: Host): GameScene => new DuelScreen(host);
