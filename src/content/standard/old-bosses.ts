import { keysOf } from '../../core/lists';
import { BOSSES } from '../classic/monsters/bosses';
import type { Content } from '../schema/content';
import type { MonsterMove } from '../schema/monsters';

/** The share of its classic health, and of its classic blows, that each one has. */
const SHARES = {
  broodmother: { hp: 1.08, blows: 0.95 },
  'iron-warden': { hp: 0.83, blows: 0.82 },
};

const tens = (percent: number): number => Math.round(percent / 10) * 10;

function scaled(moves: MonsterMove[], share: number): MonsterMove[] {
  return moves.map(({ strike, ...move }) => ({
    ...move,
    ...(strike && { strike: { ...strike, percent: tens(strike.percent * share) } }),
  }));
}

/** The classic bosses, fitted to floors whose ordinary monsters are far stronger than theirs were. */
export const OLD_BOSSES: Content['monsters'] = Object.fromEntries(
  keysOf(SHARES).map((id) => {
    const [boss, { hp, blows }] = [BOSSES[id], SHARES[id]];
    const phases = boss.phases?.map((it) => ({ ...it, moves: scaled(it.moves, blows) }));
    const moves = scaled(boss.moves, blows);
    return [id, { ...boss, hpPercent: tens(boss.hpPercent * hp), moves, phases }];
  }),
);
