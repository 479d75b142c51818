import { makeBot } from '../../../src/bots/registry';
import type { GameEvent } from '../../../src/core/events';
import type { BotName, Mode } from '../../../src/core/modes';
import { startGame } from '../../../src/game/game';
import { shownFrame, type ShownFrame } from '../../../src/game/shown';
import { narrate } from '../../../src/ui/text/narration';
import { plainText } from '../../../src/ui/widgets/text';
import { goldenFrames } from '../../golden/games';
import { CLASSIC_RULES } from '../../support/rules';
import { setupOf } from '../../support/runs';
import { costly } from '../../support/stress';

/** What shows up in a sentence when a value was missing, or two parts were badly joined. */
export const GARBLED = /undefined|NaN|\bnull\b|\[object|\.\.|\s[,.]|\(\)|\bthe the\b/;

/** Every frame of a game, up to a limit. */
export function framesOf(mode: Mode, bot: BotName, seed: string, limit = 700): ShownFrame[] {
  const game = startGame(setupOf(mode, seed), CLASSIC_RULES);
  const choose = makeBot(mode, bot, { seed });
  const frames = [shownFrame(game)];
  for (let frame = frames[0]; !frame.outcome && frames.length < limit; frames.push(frame)) {
    game.submit(choose(game));
    frame = shownFrame(game);
  }
  return frames;
}

/** Games that between them reach every scene. */
export function sampleGames(): ShownFrame[][] {
  return [
    framesOf('duel', 'random', 'oak'),
    ...['oak', 'elm'].map((seed) => framesOf('campaign', 'random', seed)),
    goldenFrames('campaign', 'campaign-expert-0'),
    ...['oak', 'elm', 'ash'].map((seed) => framesOf('descent', 'random', seed)),
    ...['descent-expert-1', 'descent-expert-48', 'descent-expert-58'].map((name) =>
      goldenFrames('descent', name),
    ),
  ];
}

/** Their frames, for checks that work out every choice's odds. The quick form takes every third. */
export const sampleFrames = (): ShownFrame[] =>
  sampleGames()
    .flat()
    .filter((_, index) => index % 3 < costly(3));

/** The log that some events would give, if they had happened in a frame. */
export const told = (frame: ShownFrame, events: GameEvent[]) =>
  narrate({ ...frame, events }, frame).map(({ text }) => plainText(text));

export function firstFrame(mode: Mode, wanted: (frame: ShownFrame) => boolean): ShownFrame {
  const found = framesOf(mode, 'naive', 'oak', 120).find(wanted);
  if (!found) throw new Error('The game never came to such a frame.');
  return found;
}
