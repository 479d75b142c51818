import { RULESET_IDS, type RulesetId } from '../../src/core/modes';
import { rulesetIdOf } from '../../src/core/rulesets';
import { best } from '../../src/core/lists';
import { amount, compared, type Figure, median, percentile } from './figures';
import { KEY_KINDS, type Keystroke, Player } from './player';
import { mebibytes, scratchFolder } from './processes';
import { LARGE, Pty, SMALL, type Size } from './pty';
import { bySide, type Side } from './release';
import { runOnFirstFloor } from './runs';

const SCREENS = [
  { size: SMALL, mostMs: 16 },
  { size: LARGE, mostMs: 33 },
];

/** The released build has only the classic rules. */
const ENTRANTS: [Side, RulesetId][] = [
  ['ours', 'standard'],
  ['ours', 'classic'],
  ['released', 'classic'],
];

interface Descent {
  side: Side;
  rules: RulesetId;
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
    for (const [side, rules] of ENTRANTS) {
      const player = new Player(runOnFirstFloor(rules), side, size);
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
    descents.push({
      side,
      rules: rulesetIdOf(player.run.game.setup),
      size,
      keystrokes,
      resident,
      peak,
    });
    await player.close();
  }
}

let played: Promise<Descent[]> | undefined;

/** Both measures share the same play: a Descent by each entrant at each size. */
async function* rows(): AsyncGenerator<{
  name: string;
  mostMs: number;
  ours: Descent;
  released?: Descent;
}> {
  const descents = await (played ??= playAll());
  for (const rules of RULESET_IDS) {
    for (const { size, mostMs } of SCREENS) {
      const { ours, released } = bySide((side) =>
        descents.find((it) => it.side === side && it.rules === rules && it.size === size),
      );
      if (ours) yield { name: `${rules}, ${nameOf(size)}`, mostMs, ours, released };
    }
  }
}

export async function slowestKeys(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for await (const { name, mostMs, ours, released } of rows()) {
    for (const kind of KEY_KINDS) {
      const timesOf = ({ keystrokes }: Descent): number[] =>
        keystrokes.filter((it) => it.kind === kind).map((it) => it.milliseconds);
      const times = timesOf(ours);
      const p99 = percentile(times, 0.99);
      figures.push({
        measure: `Key to last byte, p99, ${name}, ${kind}`,
        ours: amount(p99, 'ms'),
        released: released ? amount(percentile(timesOf(released), 0.99), 'ms') : '',
        beside: `median of ${times.length}: ${amount(median(times), 'ms')}`,
        ratio: null,
        target: `at most ${mostMs} ms`,
        met: p99 <= mostMs,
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
  const told = ({ resident, peak }: Descent): string =>
    `${amount(resident, 'MiB')} (peak ${amount(peak, '')})`;
  for await (const { name, ours, released } of rows()) {
    figures.push({
      ...compared(
        `Memory after a Descent, ${name}`,
        { ...empty, ours: ours.resident },
        'at most',
        3,
      ),
      ours: told(ours),
      released: released ? told(released) : '',
    });
  }
  return figures;
}
