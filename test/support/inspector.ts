import { get, type IncomingMessage } from 'node:http';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';
import type { Mode, Setup } from '../../src/core/modes';
import { startGame } from '../../src/game/game';
import type { Message } from '../../src/inspector/messages';
import { serveInspector, type ServerOptions } from '../../src/inspector/server';
import { RunSession } from '../../src/storage/session';
import { CLASSIC_RULES } from './rules';
import { setupOf } from './runs';

export function sessionOf(game: Mode | Setup, seed?: string) {
  const setup = typeof game === 'string' ? setupOf(game, seed) : game;
  return new RunSession((options) => startGame(setup, CLASSIC_RULES, options), null);
}

/** A server on a free port, with the built page. It closes with the test. */
export async function openServer(options: ServerOptions = {}) {
  const server = await serveInspector(0, { folder: resolve('dist/inspector'), ...options });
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
