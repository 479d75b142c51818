import { best, sum } from '../../src/core/lists';
import { amount, compared, type Figure, median, percentile } from './figures';
import { type Keystroke, Player } from './player';
import { mebibytes, scratchFolder } from './processes';
import { LARGE, Pty, SMALL, type Size } from './pty';
import { runOnFirstFloor } from './runs';

const FRAME_MS = 16;
const MOVE_BYTES = 500;

interface Descent {
  size: string;
  keystrokes: Keystroke[];
  resident: number;
  peak: number;
}

/** One Descent at each size. Only one key is ever in flight: each game plays in the other's pauses. */
async function playBoth(): Promise<Descent[]> {
  const players = new Map<Player, Size>();
  for (const size of [SMALL, LARGE]) {
    const player = new Player(runOnFirstFloor(), size);
    players.set(player, size);
    await player.begin();
  }
  const descents: Descent[] = [];
  for (;;) {
    const next = best([...players], ([player]) => -player.delay);
    if (!next) return descents.sort((a, b) => parseInt(a.size) - parseInt(b.size));
    const [player, { cols, rows }] = next;
    await player.play();
    if (player.frame.outcome === null) continue;
    if (player.frame.outcome !== 'won') throw new Error('The Descent was not played to its end.');
    const { pid } = player.pty;
    const [resident, peak] = [mebibytes(pid, 'VmRSS'), mebibytes(pid, 'VmHWM')];
    descents.push({ size: `${cols}×${rows}`, keystrokes: player.keystrokes, resident, peak });
    players.delete(player);
    await player.close();
  }
}

let played: Promise<Descent[]> | undefined;

/** Three measures share the same play. */
const descents = (): Promise<Descent[]> => (played ??= playBoth());

export async function slowestKeys(): Promise<Figure[]> {
  return (await descents()).flatMap(({ size, keystrokes }) =>
    (['move', 'battle'] as const).map((kind) => {
      const times = keystrokes.filter((it) => it.kind === kind).map((it) => it.milliseconds);
      const p99 = percentile(times, 0.99);
      return {
        measure: `Key to last byte, p99, ${size}, ${kind === 'move' ? 'map' : 'battle'}`,
        ours: amount(p99, 'ms'),
        beside: `median of ${times.length}: ${amount(median(times), 'ms')}`,
        ratio: null,
        target: `at most ${FRAME_MS} ms`,
        met: p99 <= FRAME_MS,
      };
    }),
  );
}

export async function bytesOfMove(): Promise<Figure[]> {
  return (await descents()).map(({ size, keystrokes }) => {
    const sizes = keystrokes.filter(({ kind }) => kind === 'move').map(({ bytes }) => bytes);
    const mean = sum(sizes) / sizes.length;
    return {
      measure: `Bytes written for a move, median, ${size}`,
      ours: amount(median(sizes), ''),
      beside: `mean ${amount(mean, '')}, p99 ${amount(percentile(sizes, 0.99), '')}`,
      ratio: null,
      target: `under ${MOVE_BYTES}`,
      met: median(sizes) < MOVE_BYTES,
    };
  });
}

async function emptyNode(): Promise<number> {
  const script = "fs.writeSync(1, 'ready'); setInterval(() => {}, 1e6)";
  const node = new Pty([process.execPath, '-e', script], scratchFolder());
  await node.waitFor('ready');
  await node.settle(300);
  const resident = mebibytes(node.pid, 'VmRSS');
  await node.close();
  return resident;
}

export async function memory(): Promise<Figure[]> {
  const empty = { theirs: await emptyNode(), unit: 'MiB', peer: 'empty Node' };
  return (await descents()).map(({ size, resident, peak }) => ({
    ...compared(`Memory after a Descent, ${size}`, { ...empty, ours: resident }, 'at most', 2),
    ours: `${amount(resident, 'MiB')} (peak ${amount(peak, '')})`,
  }));
}
