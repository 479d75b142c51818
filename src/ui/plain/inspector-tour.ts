import { explain } from '../../inspector/explain';
import type { Inspection } from '../../inspector/inspection';
import { type Lesson, LESSONS, playTourTurn, TOUR_SUMMARY } from '../../inspector/tour';
import type { Text } from '../widgets/text';
import type { Context } from './context';
import { inspectSession } from './inspector';
import { entityList, pathLines, spokenLines, stateReport } from './inspector-text';
import { choose } from './questions';
import { factsOf } from './situation';

function exhibit(subject: Inspection, { shows, place }: Lesson): Text[] {
  if (typeof shows !== 'string') return spokenLines(explain(subject, shows));
  if (shows === 'game') return subject.timeline.framesAt(place).slice(-1).flatMap(factsOf);
  return { entities: entityList, chart: stateReport, timeline: pathLines }[shows](subject);
}

/** The same lessons as on a screen. The inspector can be asked about each one's instant. */
export async function playTour({ io, store }: Context): Promise<void> {
  const session = await playTourTurn(store);
  const inspector = inspectSession(io, session);
  try {
    for (let number = 0, lesson = LESSONS[0]; lesson; lesson = LESSONS[number]) {
      inspector.subject.cursor.moveTo(lesson.place);
      io.say('', `Lesson ${number + 1} of ${LESSONS.length}: ${lesson.title}`, lesson.text);
      io.say(...exhibit(inspector.subject, lesson));
      const way = await choose<number | 'title'>(io, {
        title: 'Press Enter to go on, or type inspector help to ask about this instant:',
        options: [
          { name: 'next', value: 1 },
          { name: 'back', value: number > 0 ? -1 : 0 },
          { name: 'title', value: 'title' },
        ],
        fallback: 1,
        commands: { inspector: inspector.command },
        filter: (available) => (number === 0 ? available : []),
      });
      if (way === 'title') return;
      number += way;
    }
    io.say('', TOUR_SUMMARY, 'In any game or replay, type inspector help to begin.', '');
  } finally {
    session.close();
  }
}
