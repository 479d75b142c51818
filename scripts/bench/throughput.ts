import { RULESET_IDS } from '../../src/core/modes';
import { sum } from '../../src/core/lists';
import { amount, compared, type Figure } from './figures';
import { PEERS } from './peers';
import { runNode } from './processes';
import { bySide, PROGRAMS, RELEASE, type Side } from './release';

const ROUNDS = 2;
const CAMPAIGNS = { mode: 'campaign', bot: 'random', warmUp: 500, timed: 1500 };
const DESCENTS = { mode: 'descent', bot: 'expert', warmUp: 10, timed: 40 };
const BATTLES = { warmUp: 120, timed: 60 };

interface Work {
  decisions: number;
  /** In seconds. */
  cpu: number;
}

/** Starting and warming up are left out, as Showdown's are, by subtracting a run of only that. */
function simulate(
  side: Side,
  { mode, bot, warmUp, timed }: typeof CAMPAIGNS,
  ...options: string[]
): Work {
  const command = [
    PROGRAMS[side],
    'simulate',
    mode,
    '--bot',
    bot,
    '--threads',
    '1',
    '--json',
    ...options,
  ];
  const first = runNode<Work>([...command, '--runs', `${warmUp}`]);
  const whole = runNode<Work>([...command, '--runs', `${warmUp + timed}`]);
  return { decisions: whole.output.decisions - first.output.decisions, cpu: whole.cpu - first.cpu };
}

function showdown(): Work {
  const counts = [`${BATTLES.warmUp}`, `${BATTLES.timed}`];
  return runNode<Work>(['scripts/bench/showdown.cjs', PEERS, ...counts]).output;
}

/** The sides take turns, so that a machine whose speed drifts favours none. */
function inRounds<Name extends string>(round: () => Record<Name, Work>): (name: Name) => Work {
  const rounds = Array.from({ length: ROUNDS }, round);
  return (name) => ({
    decisions: sum(rounds.map((work) => work[name].decisions)) / ROUNDS,
    cpu: sum(rounds.map((work) => work[name].cpu)) / ROUNDS,
  });
}

export function decisions(): Figure[] {
  const workOf = inRounds(() => ({
    ...bySide((side) => simulate(side, CAMPAIGNS)),
    showdown: showdown(),
  }));
  const rate = ({ decisions, cpu }: Work): number => decisions / cpu;
  const rates = { ...bySide((side) => rate(workOf(side))), theirs: rate(workOf('showdown')) };
  const measure = 'Campaign decisions a CPU second';
  return [compared(measure, { ...rates, unit: '', peer: 'Showdown' }, 'at least', 5)];
}

/** The seeds are the same, but each build's expert plays in its own way, so the steps are given. */
export function expertDescent(): Figure[] {
  const workOf = inRounds(() => ({
    released: simulate('released', DESCENTS),
    classic: simulate('ours', DESCENTS),
    standard: simulate('ours', DESCENTS, '--ruleset', 'standard'),
  }));
  const seconds = ({ cpu }: Work): number => cpu / DESCENTS.timed;
  const told = (work: Work): string =>
    `${amount(seconds(work), 's')}, ${amount(work.decisions / DESCENTS.timed, 'steps')}`;
  return RULESET_IDS.map((rules) => {
    const [ours, released] = [workOf(rules), workOf('released')];
    const times = { ours: seconds(ours), theirs: seconds(released), unit: 's', peer: RELEASE };
    return {
      ...compared(`CPU time of an \`expert\` Descent, ${rules}`, times, 'at most', 6),
      ours: told(ours),
      released: told(released),
      beside: '',
    };
  });
}
