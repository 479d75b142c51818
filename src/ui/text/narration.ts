import type { Arrival, GameEvent } from '../../core/events';
import type { ShownFrame } from '../../game/shown';
import type { Text } from '../widgets/text';
import { BATTLE_TELLERS } from './narration/battle';
import { MAP_TELLERS } from './narration/map';
import { PARTY_TELLERS } from './narration/party';
import { sentencesOf, type Told } from './narration/sentences';
import { Story, type Teller, type Tellers } from './narration/story';
import { UNIT_TELLERS } from './narration/units';
import { opening } from './phrases';

export interface LogLine {
  step: number;
  /** The index of the last of the frame's events that it tells, or 0 for a line of the screen's own. */
  event: number;
  text: Text;
}

const TELLERS: Tellers = {
  ...BATTLE_TELLERS,
  ...UNIT_TELLERS,
  ...PARTY_TELLERS,
  ...MAP_TELLERS,
};

/** No sentence runs on past one of these. */
const TURNS: readonly GameEvent['type'][] = ['monster-move', 'round-began', 'battle-ended'];

/** Everyone who fights in the battle that goes on from an event, so that twins can be lettered. */
function rosterFrom(present: readonly Arrival[], events: readonly GameEvent[]): Arrival[] {
  const roster = [...present];
  for (const event of events) {
    if (event.type === 'battle-began') break;
    if ('monster' in event && !roster.some(({ id }) => id === event.monster.id))
      roster.push(event.monster);
  }
  return roster;
}

/** What a step's events look like in the log. `previous` names those who have since left the view. */
export function narrate(frame: ShownFrame, previous: ShownFrame | null): LogLine[] {
  const { events } = frame;
  const before = previous?.view ?? frame.view;
  let roster = rosterFrom(before.scene === 'battle' ? before.monsters : [], events);
  let turn = 0;
  const told = events.flatMap((event, index): Told[] => {
    if (event.type === 'battle-began') roster = rosterFrom(event.monsters, events.slice(index + 1));
    if (TURNS.includes(event.type)) turn++;
    // A run file from another version may hold an event that this one has no words for.
    if (!Object.hasOwn(TELLERS, event.type)) return [];
    const tell = TELLERS[event.type] as Teller<GameEvent>;
    const words = tell(event, new Story(frame, before, roster, index));
    return words === null ? [] : [{ event: index, turn, words }];
  });
  return sentencesOf(told).map(({ event, text }) => ({
    step: frame.step,
    event,
    text: opening(text),
  }));
}

/** The log of consecutive frames. The first only sets the scene, unless it is the game's start. */
export function narrateAll(frames: readonly ShownFrame[]): LogLine[] {
  return frames.flatMap((frame, index) => {
    const previous = frames[index - 1] ?? null;
    return previous || frame.step === 0 ? narrate(frame, previous) : [];
  });
}

/** The words of the last few lines of that log. */
export const lastLines = (frames: readonly ShownFrame[], most: number): Text[] =>
  narrateAll(frames)
    .slice(-most)
    .map(({ text }) => text);
