import { sum } from '../../src/core/lists';
import { amount, compared, type Figure } from './figures';
import { PEERS } from './peers';
import { GAME, runNode } from './processes';

const ROUNDS = 2;
const CAMPAIGNS = { warmUp: 500, timed: 1500 };
const BATTLES = { warmUp: 120, timed: 60 };
/** Each thread spends its first second or two compiling, which a shorter job would mostly measure. */
const SCALING_CAMPAIGNS = 20_000;
const DESCENTS = { timed: 100, promised: 1000, seconds: 180 };

interface Work {
  decisions: number;
  cpu: number;
}

function simulate(mode: string, bot: string, runs: number, threads: number) {
  const options = ['--bot', bot, '--runs', `${runs}`, '--threads', `${threads}`, '--json'];
  const { output, cpu, wall } = runNode<Work>([GAME, 'simulate', mode, ...options]);
  return { decisions: output.decisions, cpu, wall };
}

/** Starting and warming up are left out, as Showdown's are, by subtracting a run of only that. */
function campaignRate(): number {
  const warmUp = simulate('campaign', 'random', CAMPAIGNS.warmUp, 1);
  const whole = simulate('campaign', 'random', CAMPAIGNS.warmUp + CAMPAIGNS.timed, 1);
  return (whole.decisions - warmUp.decisions) / (whole.cpu - warmUp.cpu);
}

function showdownRate(): number {
  const counts = [`${BATTLES.warmUp}`, `${BATTLES.timed}`];
  const { output } = runNode<Work>(['scripts/bench/showdown.cjs', PEERS, ...counts]);
  return output.decisions / output.cpu;
}

export function decisions(): Figure[] {
  const rounds = Array.from({ length: ROUNDS }, () => [campaignRate(), showdownRate()] as const);
  const rates = {
    ours: sum(rounds.map(([ours]) => ours)) / ROUNDS,
    theirs: sum(rounds.map(([, theirs]) => theirs)) / ROUNDS,
  };
  const measure = 'Campaign decisions a CPU second';
  return [compared(measure, { ...rates, unit: '', peer: 'Showdown' }, 'at least', 3)];
}

/** In turn, so that a machine whose speed drifts favours neither. */
export function threads(): Figure[] {
  const seconds = { 1: 0, 2: 0 };
  for (const count of [1, 2, 2, 1] as const) {
    seconds[count] += simulate('campaign', 'random', SCALING_CAMPAIGNS, count).wall;
  }
  const rate = (count: 1 | 2): number => (2 * SCALING_CAMPAIGNS) / seconds[count];
  const rates = { theirs: rate(1), ours: rate(2), unit: 'runs/s', peer: 'one thread' };
  return [compared('`simulate` on two threads', rates, 'at least', 1.7)];
}

export function expertDescents(): Figure[] {
  const { timed, promised, seconds } = DESCENTS;
  const { wall } = simulate('descent', 'expert', timed, 2);
  const scaled = (wall * promised) / timed;
  return [
    {
      measure: `${amount(promised, '')} \`expert\` Descents on two threads`,
      ours: amount(scaled, 's'),
      beside: `scaled from ${timed} in ${amount(wall, 's')}`,
      ratio: null,
      target: `under ${seconds} s`,
      met: scaled < seconds,
    },
  ];
}
