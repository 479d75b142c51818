import { best } from '../../src/core/lists';
import { amount, compared, type Figure, median, percentile } from './figures';
import { KEY_KINDS, type Keystroke, Player } from './player';
import { mebibytes, scratchFolder } from './processes';
import { LARGE, Pty, SMALL, type Size } from './pty';
import { bySide, type Side, SIDES } from './release';
import { runOnFirstFloor } from './runs';

const SCREENS = [
  { size: SMALL, mostMs: 16 },
  { size: LARGE, mostMs: 33 },
];

interface Descent {
  side: Side;
  size: Size;
  keystrokes: Keystroke[];
  resident: number;
  peak: number;
}

const nameOf = ({ cols, rows }: Size): string => `${cols}×${rows}`;

/** Only one key is ever in flight: each game plays in the pauses of the others. */
async function playAll(): Promise<Descent[]> {
  const players = new Set<Player>();
  for (const { size } of SCREENS) {
    for (const side of SIDES) {
      const player = new Player(runOnFirstFloor(), side, size);
      players.add(player);
      await player.begin();
    }
  }
  const descents: Descent[] = [];
  for (;;) {
    const player = best([...players], ({ delay }) => -delay);
    if (!player) return descents;
    await player.play();
    // It goes to the back of the queue, so that a slow minute of the machine's falls on all alike.
    players.delete(player);
    const { side, size, keystrokes, frame, pty } = player;
    if (frame.outcome === null) {
      players.add(player);
      continue;
    }
    if (frame.outcome !== 'won') throw new Error('The Descent was not played to its end.');
    const [resident, peak] = [mebibytes(pty.pid, 'VmRSS'), mebibytes(pty.pid, 'VmHWM')];
    descents.push({ side, size, keystrokes, resident, peak });
    await player.close();
  }
}

let played: Promise<Descent[]> | undefined;

/** Both measures share the same play: a Descent by each build at each size. */
async function descentsAt(size: Size): Promise<Record<Side, Descent>> {
  const descents = await (played ??= playAll());
  return bySide((side) => descents.find((it) => it.side === side && it.size === size) as Descent);
}

export async function slowestKeys(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const { size, mostMs } of SCREENS) {
    const descents = await descentsAt(size);
    for (const kind of KEY_KINDS) {
      const times = bySide((side) =>
        descents[side].keystrokes.filter((it) => it.kind === kind).map((it) => it.milliseconds),
      );
      const p99 = bySide((side) => percentile(times[side], 0.99));
      figures.push({
        measure: `Key to last byte, p99, ${nameOf(size)}, ${kind}`,
        ...bySide((side) => amount(p99[side], 'ms')),
        beside: `median of ${times.ours.length}: ${amount(median(times.ours), 'ms')}`,
        ratio: null,
        target: `at most ${mostMs} ms`,
        met: p99.ours <= mostMs,
      });
    }
  }
  return figures;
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
  const figures: Figure[] = [];
  for (const { size } of SCREENS) {
    const descents = await descentsAt(size);
    const sizes = { ...empty, ours: descents.ours.resident };
    figures.push({
      ...compared(`Memory after a Descent, ${nameOf(size)}`, sizes, 'at most', 3),
      ...bySide((side) => {
        const { resident, peak } = descents[side];
        return `${amount(resident, 'MiB')} (peak ${amount(peak, '')})`;
      }),
    });
  }
  return figures;
}
