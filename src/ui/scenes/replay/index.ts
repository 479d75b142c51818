import type { Replay } from '../../../storage/types';
import type { App } from '../app-context';
import { inspectReplay } from '../inspector';
import type { Command } from '../../terminal/keys';
import { type Scene, rows } from '../../widgets';
import { openChapters } from './chapters';
import { Player } from './player';
import { drawTransport } from './transport';

/** Watches a stored run on the scenes that it was played on. It starts playing at once. */
export function replayScene({ ui, onReplayStep }: App, replay: Replay): Scene {
  const player: Player = new Player(ui, replay, () => ui.top === scene);
  const stopAt = (step: number): void => {
    player.pause();
    player.seek(step);
  };
  const inspector = inspectReplay(ui, {
    replay,
    step: () => player.step,
    seek: stopAt,
    play: () => player.play(),
  });
  const byFloor = replay.entry.mode === 'descent' ? 'floor' : undefined;

  const deeds: Partial<Record<Command, () => void>> = {
    'replay-play': () => player.toggle(),
    'replay-faster': () => player.changeSpeed(1),
    'replay-slower': () => player.changeSpeed(-1),
    'replay-next': () => player.skip(1),
    'replay-previous': () => player.skip(-1),
    up: () => player.changeSpeed(1),
    down: () => player.changeSpeed(-1),
    right: () => stopAt(player.step + 1),
    left: () => stopAt(player.step - 1),
    'page-down': () => player.skip(1, byFloor),
    'page-up': () => player.skip(-1, byFloor),
    first: () => stopAt(0),
    last: () => stopAt(replay.lastStep),
    select: () => {
      player.pause();
      openChapters(ui, player);
    },
    inspector: () => inspector.toggle(),
    back: () => ui.close(scene),
  };

  const scene: Scene = {
    contexts: ['replay', 'menu'],
    draw(canvas, area) {
      onReplayStep?.(replay, player.step);
      const [picture, transport] = rows(area, ['*', 1]);
      player.stage.draw(canvas, picture);
      drawTransport(canvas, transport, player);
    },
    key({ command }) {
      const deed = command && deeds[command];
      deed?.();
      return deed !== undefined;
    },
    hints: () => [
      ['replay-play', player.playing ? 'pause' : 'play'],
      [['left', 'right'], 'step'],
      [['up', 'down'], 'speed'],
      ['select', 'jump'],
      ['inspector', 'inspector'],
      [['replay-previous', 'replay-next'], replay.entry.mode === 'duel' ? 'round' : 'battle'],
      ...(byFloor ? [[['page-up', 'page-down'], 'floor'] as const] : []),
      ['help', 'help'],
      ['back', 'leave'],
    ],
    closed() {
      inspector.close();
      player.close();
    },
  };
  player.play();
  return scene;
}
