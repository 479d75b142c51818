import { get, type IncomingMessage } from 'node:http';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';
import type { Setup } from '../../src/core/modes';
import { restoreGame, startGame } from '../../src/game/game';
import type { Game } from '../../src/game/types';
import { explain, topicFor } from '../../src/inspector/explain';
import type { Line, Topic } from '../../src/inspector/explain/line';
import { inspect } from '../../src/inspector/inspection';
import type { Message } from '../../src/inspector/messages';
import { Recording } from '../../src/inspector/recording';
import { serveInspector, type ServerOptions } from '../../src/inspector/server';
import { replaySteps } from '../../src/inspector/steps';
import type { Subject } from '../../src/inspector/subject';
import type { Timeline } from '../../src/inspector/timeline';
import { RunSession } from '../../src/storage/session';
import type { Replay, Session } from '../../src/storage/types';
import { spokenLines } from '../../src/ui/plain/inspector-text';
import { NARRATOR } from '../../src/ui/scenes/inspector/narrator';
import { rulesFor, type Variant } from './rules';
import { setupOf } from './runs';

export function sessionOf(game: Variant | Setup, seed?: string) {
  const setup = typeof game === 'string' ? setupOf(game, seed) : game;
  return new RunSession((options) => startGame(setup, rulesFor(setup), options), null);
}

/** A session, and the inspector that is looking at it. */
export function watch(session: Session = sessionOf('campaign')) {
  const recording = new Recording(session);
  const markAssisted = () => session.markAssisted();
  return { session, recording, ...inspect(recording, { narrator: NARRATOR, markAssisted }) };
}

/** A session that carries on from a prepared position. */
export const sessionFrom = (game: Pick<Game, 'snapshot' | 'ruleset'>) =>
  new RunSession((options) => restoreGame(game.snapshot(), game.ruleset, options), null);

export const watchFrom = (game: Pick<Game, 'snapshot' | 'ruleset'>) => watch(sessionFrom(game));

export const textOf = (lines: Line[]) => spokenLines(lines).join('\n');

/** The answer to a question, or to what is typed into the box for finding things. */
export const ask = (subject: Subject, topic: Topic | string) =>
  textOf(explain(subject, typeof topic === 'string' ? topicFor(subject, topic) : topic));

export const watchReplay = (replay: Replay) =>
  inspect(replaySteps(replay), { narrator: NARRATOR, markAssisted: () => {} });

/** A Campaign in which a wizard has been deployed, and has let the monster strike. */
export function afterOneBlow(game = watch()) {
  game.session.submit({ type: 'deploy', wizard: 'fire' });
  game.session.submit({ type: 'skip' });
  return game;
}

export const turnsOf = (timeline: Timeline) =>
  Array.from({ length: timeline.last - timeline.first + 1 }, (_, index) =>
    timeline.turn(timeline.first + index),
  );

/** A server on a free port unless one is given, with the built page. It closes with the test. */
export async function openServer(options: ServerOptions = {}, port = 0) {
  const server = await serveInspector(port, NARRATOR, {
    folder: resolve('dist/inspector'),
    ...options,
  });
  onTestFinished(() => server.close());
  return server;
}

/** Listens to a server as its page does. */
export async function listenTo(url: string) {
  const response = await new Promise<IncomingMessage>((done) => get(`${url}events`, done));
  onTestFinished(() => void response.destroy());
  const messages: Message[] = [];
  createInterface({ input: response })
    .on('line', (line) => line.startsWith('data: ') && messages.push(JSON.parse(line.slice(6))))
    .on('error', () => {});
  const steps = () => messages.flatMap((it) => (it.type === 'turn' ? it.turn.step : []));
  return { response, messages, steps };
}
