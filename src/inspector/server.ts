import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { errorCode, Failure, messageOf } from '../storage/failure';
import { Feed } from './feed';
import { Broadcast } from './broadcast';
import type { Narrator } from './narrator';

export type InspectorServer = Pick<Broadcast, 'watch' | 'showReplay' | 'close'> & { url: string };

export interface ServerOptions {
  /** Where the built page is. By default, beside the program. */
  folder?: string;
  /** What the page's Stately button opens. */
  statelyUrl?: string;
}

const HOST = '127.0.0.1';

const FILES = new Map([
  ['/', { name: 'index.html', type: 'text/html' }],
  ['/main.css', { name: 'main.css', type: 'text/css' }],
  ['/main.js', { name: 'main.js', type: 'text/javascript' }],
  ['/stately.js', { name: 'stately.js', type: 'text/javascript' }],
]);

const HEADERS = {
  'Content-Security-Policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; " +
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'Cross-Origin-Resource-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'no-referrer',
  'Cache-Control': 'no-store',
};

/** Another site can point its own name at 127.0.0.1, so the name is checked as well as the origin. */
function isOwnPage({ headers: { host, origin }, socket }: IncomingMessage): boolean {
  const port = socket.localPort === 80 ? '' : `:${socket.localPort}`;
  const ownHost = host === `${HOST}${port}` || host === `localhost${port}`;
  return ownHost && (origin === undefined || origin === `http://${host}`);
}

function begin(response: ServerResponse, status: number, type = 'text/plain'): ServerResponse {
  return response.writeHead(status, { ...HEADERS, 'Content-Type': `${type}; charset=utf-8` });
}

interface Site {
  feed: Feed;
  broadcast: Broadcast;
  folder: string;
}

function answerWhatIf(response: ServerResponse, broadcast: Broadcast, search?: string): void {
  const asked = new URLSearchParams(search);
  const [step, choice] = [asked.get('step') ?? '', asked.get('choice') ?? ''];
  if (![step, choice].every((text) => /^\d{1,9}$/.test(text)))
    return void begin(response, 400).end('The step and the choice must be whole numbers.\n');
  const reply = broadcast.whatIf(asked.get('run') ?? '', { step: +step, choice: +choice });
  begin(response, 200, 'application/json').end(JSON.stringify(reply));
}

function answer(
  request: IncomingMessage,
  response: ServerResponse,
  { feed, broadcast, folder }: Site,
): void {
  const [path = '', search] = request.url?.split('?') ?? [];
  const file = FILES.get(path);
  if (!isOwnPage(request)) {
    begin(response, 403).end(`The inspector answers only its own page, at ${HOST}.\n`);
  } else if (request.method !== 'GET') {
    begin(response.setHeader('Allow', 'GET'), 405).end('The inspector is read-only.\n');
  } else if (path === '/events') {
    begin(response, 200, 'text/event-stream').write('retry: 1000\n\n');
    feed.join(response);
  } else if (path === '/what-if') {
    answerWhatIf(response, broadcast, search);
  } else if (file) {
    readFile(join(folder, file.name)).then(
      (content) => begin(response, 200, file.type).end(content),
      () => begin(response, 500).end(`${file.name} is missing. Run "npm run build".\n`),
    );
  } else {
    begin(response, 404).end('There is no such page.\n');
  }
}

/** Returns the address that was really bound. */
async function listen(server: Server, port: number): Promise<string> {
  try {
    await once(server.listen(port, HOST), 'listening');
    const bound = server.address() as AddressInfo;
    return `http://${bound.address}:${bound.port}/`;
  } catch (error) {
    const causes: Record<string, string> = {
      EADDRINUSE: 'it is in use',
      EACCES: 'permission was denied',
    };
    const cause = causes[errorCode(error) ?? ''] ?? messageOf(error);
    throw new Failure(
      `Cannot serve the inspector on port ${port}: ${cause}. Name another, or give --inspect alone for a free one.`,
    );
  }
}

/** Port 0 takes any free one. */
export async function serveInspector(
  port: number,
  narrator: Narrator,
  options: ServerOptions = {},
): Promise<InspectorServer> {
  const { folder = join(__dirname, 'inspector'), statelyUrl = 'https://stately.ai/inspect' } =
    options;
  const feed = new Feed();
  const broadcast = new Broadcast(feed, narrator, statelyUrl);
  const site = { feed, broadcast, folder };
  const server = createServer((request, response) => answer(request, response, site));
  return {
    url: await listen(server, port),
    watch: (session) => broadcast.watch(session),
    showReplay: (replay, step) => broadcast.showReplay(replay, step),
    close() {
      broadcast.close();
      server.close().closeAllConnections();
    },
  };
}
