import { once } from 'node:events';
import type { Writable } from 'node:stream';
import type { Advice } from '../../bots/master/coach';
import type { Frame } from '../../game/types';
import { Failure } from '../../storage/failure';
import { cleanSeed, makeSeed } from '../../storage/seeds';
import { safeJson } from '../../storage/text';
import type { Session, Store } from '../../storage/types';
import { MAX_LINE_BYTES, readLines, TOO_LONG } from './lines';

interface Refusal {
  error: { code: 'bad-json' | 'illegal-action' | 'too-long'; message: string };
}

function refusal(code: Refusal['error']['code'], message: string): Refusal {
  return { error: { code, message } };
}

type Reply = Frame | Refusal | { advice: Advice[] };

function isOfType(request: unknown, type: 'new-game' | 'advise'): request is object {
  return typeof request === 'object' && (request as { type?: unknown } | null)?.type === type;
}

/** The bot's side of a game: one reply for each line. */
class Conversation {
  constructor(
    private readonly store: Store,
    private session: Session,
  ) {}

  /** A frame is never shown unless its step is stored. */
  present(): Frame {
    const { saveProblem } = this.session;
    if (saveProblem === null) return this.session.frame();
    // A bot cannot be asked whether to retry, so its run ends at the last frame that it saw.
    throw new Failure(saveProblem);
  }

  answer(line: string | typeof TOO_LONG): Reply | Promise<Reply> {
    if (line === TOO_LONG) {
      return refusal('too-long', `A line is at most ${MAX_LINE_BYTES} bytes. Send one action.`);
    }
    let request: unknown;
    try {
      request = JSON.parse(line);
    } catch {
      return refusal('bad-json', 'That line is not JSON. Send one of the actions, on one line.');
    }
    if (isOfType(request, 'new-game')) return this.startAgain(request);
    if (isOfType(request, 'advise')) return this.advise(request);
    const submission = this.session.submit(request);
    return submission.accepted ? this.present() : refusal('illegal-action', submission.reason);
  }

  private async advise(request: object): Promise<Reply> {
    if (Object.keys(request).length > 1)
      return refusal('illegal-action', 'advise takes no other field.');
    return { advice: (await import('../../bots/advice')).adviseOn(this.session) };
  }

  private async startAgain(request: { seed?: unknown }): Promise<Frame | Refusal> {
    const { seed = makeSeed() } = request;
    if (this.session.file) {
      return refusal('illegal-action', 'A saved file holds one game. Start another process.');
    }
    const stray = Object.keys(request).some((field) => field !== 'type' && field !== 'seed');
    if (typeof seed !== 'string' || stray) {
      return refusal('illegal-action', 'new-game takes only a "seed", which is a string.');
    }
    this.session.close();
    this.session = await this.store.startUnsaved({
      ...this.session.game.setup,
      seed: cleanSeed(seed),
    });
    return this.present();
  }
}

/** Speaks the protocol of docs/protocol.md until the input ends. */
export async function converse(
  store: Store,
  session: Session,
  { input, output }: { input: AsyncIterable<Buffer>; output: Writable },
): Promise<void> {
  async function send(reply: Reply): Promise<void> {
    if (!output.write(`${safeJson(reply)}\n`)) await once(output, 'drain');
  }

  const conversation = new Conversation(store, session);
  await send(conversation.present());
  for await (const line of readLines(input)) await send(await conversation.answer(line));
}
