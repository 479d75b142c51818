import { clamp } from '../../../core/lists';
import type { Inspection } from '../../../inspector/inspection';
import { type Hints, type Pane, type PaneOptions, Scene, type Ui } from '../../widgets';
import { Dock, type Owner } from './dock';

const GAME_WIDTH = 80;
const DOCK_WIDTH = { least: 48, most: 90 };

/** A game or a replay, and the inspector's dock when it is open. The one in front has the keys. */
export abstract class Desk extends Scene {
  /** The side that the game is on. */
  protected readonly game: Scene;

  /** `options` are for the game's side. */
  constructor(
    readonly ui: Ui,
    options: PaneOptions,
  ) {
    super({
      screen: ui.screen,
      commands: {
        inspector: () => (this.dock ? this.dock.close() : this.inspect()),
        'switch-side': () => this.dock?.unfold(),
      },
    });
    this.game = new Scene({ parent: this, ...options });
    this.on('element mousedown', (clicked: Pane) =>
      this.children.find((side) => clicked.hasAncestor(side))?.setFront(),
    );
    this.on('element focus', () => this.children.find((side) => side.hasFocus)?.setFront());
  }

  get dock(): Dock | undefined {
    return this.children.find((side) => side instanceof Dock);
  }

  openDock(inspection: Inspection, owner: Owner): void {
    new Dock(this.ui, this.game, inspection, owner);
  }

  override hints(inner: Hints): Hints {
    const { dock } = this;
    if (dock?.beside)
      return { ...inner, 'switch-side': dock.inFront ? 'to the game' : 'to the inspector' };
    return dock && !dock.inFront ? { 'switch-side': 'chart', ...inner } : inner;
  }

  /** Opens the dock. */
  protected abstract inspect(): void;

  protected override arrange(): void {
    const { dock, game } = this;
    game.position = {};
    if (!dock) return;
    const { least, most } = DOCK_WIDTH;
    const width = Math.min(
      clamp(Math.floor(this.width * 0.4), least, most),
      this.width - GAME_WIDTH,
    );
    dock.beside = width >= least;
    game.position = dock.beside ? { left: 0, right: width } : { top: 1 };
    dock.position = dock.beside ? { left: `100%-${width}` } : { height: dock.folded ? 1 : '100%' };
  }
}
