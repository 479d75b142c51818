import { the, type World } from '../components/world';
import { guessWeaknesses } from '../game/fork/reimagine';
import { restoreGame } from '../game/game';
import { shownFrame } from '../game/shown';
import type { Game, GameOptions, PublicEntity } from '../game/types';
import { makeSeed } from '../storage/seeds';
import { compare, subjectOf } from './changes';
import {
  type Alternative,
  control,
  type Line,
  line,
  muted,
  prose,
  section,
  toned,
} from './explain/line';
import { storyLines, sumsIn } from './explain/turn';
import type { Position } from './steps';
import { playTraced } from './trace/play';
import { instantsOf, type TracedTimeline } from './traced-timeline';
import { Mistake } from './vocabulary';

/** The Campaign's weaknesses are the same under every seed, so a check here would give them away. */
function forgetWeaknesses(world: World): void {
  guessWeaknesses(world, Object.keys(the(world, world.components.Weaknesses)));
}

/** Opens a game that looks as this one did, with all that the player did not know dealt again. */
function imagined({ snapshot, frame }: Position, seed: string): (options: GameOptions) => Game {
  const { ruleset } = frame.view;
  const other = restoreGame(snapshot, ruleset).reimagine(seed);
  return (options) =>
    restoreGame(other, ruleset, {
      ...options,
      instrument(world, machine) {
        if (frame.mode === 'campaign') forgetWeaknesses(world);
        return options.instrument?.(world, machine) ?? machine;
      },
    });
}

function differenceLines(real: PublicEntity[], other: PublicEntity[]): Line[] {
  const lines = compare(real, other).map((change) => {
    const only = `is only in the ${change.kind === 'added' ? 'sandbox' : 'run'}`;
    return line(`${subjectOf(change)} `, muted(change.kind === 'changed' ? change.detail : only));
  });
  return lines.length > 0 ? lines : [line(muted('Nothing differs.'))];
}

/** Plays another action in the place of a turn's own, on a game of its own, and compares the two. */
export function whatIf(timeline: TracedTimeline, asked: Alternative, seed = makeSeed()): Line[] {
  const { step, choice } = asked;
  const isKept = step >= timeline.first && step <= timeline.last;
  const before = isKept ? timeline.position(step - 1) : undefined;
  if (!before)
    throw new Mistake(`The game before step ${step} is not kept, so it cannot be tried.`);
  const turn = timeline.turn(step);
  const action = before.frame.actions[choice];
  const played = action && playTraced(imagined(before, seed), action);
  if (!played) throw new Mistake(`Step ${step} has choices from 1 to ${turn.choices.length}.`);

  const story = timeline.narrator.story(shownFrame(played.game), before.frame);
  const other = { instants: instantsOf(played.hops, story) };
  const [real, tried] = [turn, other].map(({ instants }) => instants.at(-1)?.entities ?? []);
  const sums = sumsIn(other).map(({ text }) => line(muted(text)));
  return [
    line(toned('heading', `What if, at step ${step}: ${turn.choices[choice]}`)),
    prose(muted('One try, with fresh dice. All that you did not know was made up for it.')),
    ...section('In the sandbox', [...storyLines(other), ...sums]),
    ...section(`In the run: ${turn.title}`, storyLines(turn)),
    ...section('Afterwards, run → sandbox', differenceLines(real ?? [], tried ?? [])),
    control({ play: asked }, 'Try it again, with other dice'),
  ];
}
