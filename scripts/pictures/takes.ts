import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { SHIPPED } from '../../src/content/shipped';
import type { ShownFrame } from '../../src/game/shown';
import { homeAt } from '../../src/storage/home';
import { openReplay } from '../../src/storage/replay';
import { openStore } from '../../src/storage/store';
import { hasReaction, nextMove, type Scene } from './casting';
import { FilmedGame, until, type Grid, type Still } from './terminal';

const SIZE: [number, number] = [100, 30];
const WIDE: [number, number] = [150, 44];
const MOST_MOVES = 16;

/** A home of its own, with the scene's run saved in it. `frame` reads how far that run has got. */
async function stage(folder: string, { setup, actions }: Scene) {
  const path = mkdtempSync(join(folder, 'home-'));
  const home = homeAt(path);
  writeFileSync(home.settingsFile, '{"hints": false}');
  const session = await openStore({ home, rulesets: async () => SHIPPED }).startRun(setup);
  for (const action of actions) session.submit(action);
  session.close();
  function frame(): ShownFrame {
    const replay = openReplay(session.file ?? '', SHIPPED);
    return replay.shown(replay.lastStep);
  }
  return { path, frame };
}

/** Plays until the battle is over or `done` says so. Says whether a reaction was seen. */
async function play(
  game: FilmedGame,
  frameNow: () => ShownFrame,
  { readingMs, done }: { readingMs: number; done: (frame: ShownFrame) => boolean },
): Promise<boolean> {
  let [frame, reacted] = [frameNow(), false];
  for (let moves = 0; moves < MOST_MOVES && !done(frame); moves++) {
    const fighting = frame.view.scene === 'battle';
    for (const key of nextMove(frame)?.keys ?? []) await game.press(key, readingMs);
    frame = frameNow();
    reacted ||= hasReaction(frame);
    if (hasReaction(frame)) await game.settle(readingMs);
    if (fighting && frame.view.scene !== 'battle') break;
  }
  return reacted;
}

/** From the title screen to a victory. `null` if play strayed from the rehearsal, and had no reaction. */
export async function filmPlay(folder: string, scene: Scene) {
  const { path, frame } = await stage(folder, scene);
  const game = new FilmedGame(path, [], SIZE);
  try {
    await until('the title screen', () => /Continue +Descent/.test(game.text));
    const opening = game.stills.length - 1;
    await game.settle(1800);
    await game.press('continue', 900);
    let battle: Grid | undefined;
    // The picture of a battle is of its last choice before the reaction.
    let reacted = false;
    const done = (now: ShownFrame): boolean => {
      reacted ||= hasReaction(now);
      if (!reacted && now.view.scene === 'battle') battle = game.grid;
      return false;
    };
    if (!(await play(game, frame, { readingMs: 750, done })) || !battle) return null;
    const stills: Still[] = game.stills.slice(opening);
    return { stills, battle };
  } finally {
    await game.quit();
  }
}

/** The same battle up to its second round, with both inspectors open. */
export async function filmInspectors(folder: string, scene: Scene, browser: Browser) {
  const { path, frame } = await stage(folder, scene);
  const game = new FilmedGame(path, ['continue', '--inspect', '--no-animation'], WIDE);
  try {
    const [address] = await until('the address', () => /http:\/\/127\.0\.0\.1:\d+/.exec(game.text));
    await game.settle();
    await game.press('inspector');
    await game.press('switch-side');
    const done = ({ view }: ShownFrame): boolean => view.scene === 'battle' && view.round > 1;
    await play(game, frame, { readingMs: 0, done });
    const viewport = { width: 1440, height: 860 };
    const page = await browser.newPage({ viewport, colorScheme: 'dark' });
    await page.goto(address);
    await page.waitForSelector('.state.is-active[data-state$="Choosing"]');
    await page.waitForTimeout(1500);
    return { docked: game.grid, page: await page.screenshot() };
  } finally {
    await game.quit();
  }
}
