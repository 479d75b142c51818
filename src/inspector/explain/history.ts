import { type Change, changeWords } from '../changes';
import type { Cursor } from '../cursor';
import type { Place } from '../timeline';
import { type Call, deedsIn } from '../trace/types';
import { type Line, line, linked, muted, section, toned } from './line';

/** Each turn that is searched has to be traced, so the search stops at one of these. */
const MOST = { turns: 20, writes: 10 };

interface Write {
  place: Place;
  change: Change;
  within: Call[];
  coarse: boolean;
}

/** The writes to a component up to the cursor, newest first, as far back as its entity's arrival. */
function writesTo(
  { timeline, place }: Cursor,
  entity: string,
  component: string,
  first: number,
): Write[] {
  const writes: Write[] = [];
  for (let step = place.step; step >= first; step--) {
    const { instants, coarse } = timeline.turn(step);
    const past = step === place.step ? instants.slice(0, place.index + 1) : instants;
    const deeds = past.flatMap(({ work }, index) =>
      deedsIn(work).map((deed) => ({ ...deed, index })),
    );
    for (const { work, within, index } of deeds.toReversed()) {
      if (work.kind !== 'write' || work.change.entity !== entity) continue;
      const { change } = work;
      if (change.component !== component && change.component !== null) continue;
      writes.push({ place: { step, index }, change, within, coarse });
      if (change.component === null || writes.length === MOST.writes) return writes;
    }
  }
  return writes;
}

function writerOf({ within, coarse }: Write): string {
  return within.at(-1)?.name ?? (coarse ? 'a system that was not traced' : 'the game itself');
}

function writeLine(write: Write): Line {
  const { component, entity } = write.change;
  return linked(
    { go: write.place },
    muted(`Step ${write.place.step}: `),
    `${component ?? entity} ${changeWords(write.change)}`,
    muted(`, by ${writerOf(write)}`),
  );
}

export function historyLines(cursor: Cursor, entity: string, component: string): Line[] {
  const first = Math.max(cursor.timeline.first, cursor.place.step - MOST.turns + 1);
  const writes = writesTo(cursor, entity, component, first);
  const [last] = writes;
  if (!last)
    return section('Its last writer', [
      line(muted(`Nothing has changed it from step ${first} on.`)),
    ]);
  const file = last.within.at(-1)?.file;
  const callers = last.within.slice(0, -1).map(({ name }) => name);
  return [
    ...section('Its last writer', [
      linked(
        { go: last.place },
        toned('heading', writerOf(last)),
        muted(file ? ` in src/systems/${file}` : ''),
      ),
      ...(callers.length > 0
        ? [line(muted(`called from ${callers.toReversed().join(', from ')}`))]
        : []),
    ]),
    ...section('Its history, newest first', writes.map(writeLine)),
  ];
}
