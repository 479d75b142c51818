import type { ShownFrame } from '../../../game/shown';
import type { Replay } from '../../../storage/types';
import { partyIn, type App, type ShowsGame } from '../app-context';
import { Desk } from '../inspector/desk';
import { ReplayInspector } from '../inspector/replay';
import { practise } from '../play/coaching';
import { openChapters } from './chapters';
import { Player } from './player';
import { addTransport } from './transport';

/** Watches a stored run on the scenes that it was played on. It starts playing at once. */
export class ReplayScene extends Desk implements ShowsGame {
  private readonly player: Player;
  private readonly inspector: ReplayInspector;

  constructor(
    private readonly app: App,
    private readonly replay: Replay,
    from = 0,
  ) {
    const { ui } = app;
    const player = new Player(ui, replay, () => ui.top === this);
    const byFloor = replay.entry.mode === 'descent' ? 'floor' : undefined;
    const tryAgain = (): void => practise(app, replay, player.step);
    super(ui, {
      commands: {
        'replay-play': () => player.toggle(),
        'replay-faster': () => player.changeSpeed(1),
        'replay-slower': () => player.changeSpeed(-1),
        'replay-next': () => player.skip(1),
        'replay-previous': () => player.skip(-1),
        up: () => player.changeSpeed(1),
        down: () => player.changeSpeed(-1),
        right: () => player.stopAt(player.step + 1),
        left: () => player.stopAt(player.step - 1),
        'page-down': () => player.skip(1, byFloor),
        'page-up': () => player.skip(-1, byFloor),
        first: () => player.stopAt(0),
        last: () => player.stopAt(replay.lastStep),
        select: () => {
          player.pause();
          openChapters(ui, player, tryAgain);
        },
        practise: tryAgain,
        back: () => this.destroy(),
      },
      contexts: ['replay', 'menu'],
      hints: () => ({
        'replay-play': player.playing ? 'pause' : 'play',
        horizontal: 'step',
        vertical: 'speed',
        select: 'jump',
        inspector: 'inspector',
        chapters: replay.entry.mode === 'duel' ? 'round' : 'battle',
        pages: byFloor,
        practise: 'try again',
        build: partyIn(player.stage.frame) && 'build',
        help: 'help',
        back: 'leave',
      }),
    });
    this.player = player;
    this.inspector = new ReplayInspector(this, player, app.store);
    player.stage.position = { top: 0, bottom: 1 };
    this.game.append(player.stage);
    addTransport(this.game, player);
    this.on('destroy', () => player.pause());
    player.seek(from);
    player.play();
  }

  get shownFrame(): ShownFrame {
    return this.player.stage.frame;
  }

  protected inspect(): void {
    this.inspector.open();
  }

  protected override arrange(): void {
    this.app.onReplayStep?.(this.replay, this.player.step);
    this.inspector.followViewer();
    super.arrange();
  }
}
