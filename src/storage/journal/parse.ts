import { entryOf } from '../entry';
import { check, EVENT_SCHEMAS, headerSchema, stepSchema } from '../schema/lines';
import { hasControls } from '../text';
import type { RunEntry } from '../types';
import { isWhole } from './checksum';
import { Damage, type Header, type StepLine } from './format';
import { type Line, RunFile } from './run-file';

const MAX_DEPTH = 32;

/** The game never writes a control character, so none is let in to reach a terminal. */
function checkHarmless(value: unknown, depth: number): void {
  if (typeof value === 'string' && hasControls(value)) {
    throw new Damage('its text holds a control character');
  }
  if (typeof value !== 'object' || value === null) return;
  if (depth > MAX_DEPTH) throw new Damage('it is nested too deeply');
  for (const [key, inner] of Object.entries(value)) {
    if (key in Object.prototype || hasControls(key)) throw new Damage('it uses a forbidden name');
    checkHarmless(inner, depth + 1);
  }
}

export function parseJson(text: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new Damage('it is not JSON');
  }
  checkHarmless(value, 0);
  return value;
}

function parseLine({ text }: Line): unknown {
  if (!isWhole(text)) throw new Damage('its checksum does not match');
  return parseJson(text);
}

export function readHeader(file: RunFile): Header {
  const line = file.firstLine();
  return file.at(line, () => check(headerSchema, parseLine(line), 'header'));
}

/** A step's line, and where it starts in the file. */
export interface PlacedLine extends StepLine {
  offset: number;
}

export function parseStep(file: RunFile, line: Line): PlacedLine {
  return file.at(line, () => {
    const step = check(stepSchema, parseLine(line), 'step');
    // An event that other rules knew, and these do not, is passed over.
    const events = step.events.flatMap((event) => {
      const schema = EVENT_SCHEMAS.get(event.type);
      return schema ? [check(schema, event, event.type)] : [];
    });
    return { ...step, events, offset: line.offset } as PlacedLine;
  });
}

/** A run's line in the history, from its first line and its last alone. */
export function glanceAt(path: string): RunEntry {
  const file = new RunFile(path);
  const header = readHeader(file);
  const [last] = file.linesBackwards();
  if (!last) throw file.damaged(file.contents.whole.length, 'the first step is missing');
  return entryOf(path, header, parseStep(file, last), file.modified);
}
