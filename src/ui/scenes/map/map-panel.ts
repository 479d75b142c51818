import type { Point } from '../../../core/grid';
import type { MapView } from '../../../game/views';
import type { Host } from '../host';
import { type Canvas, type PanelOptions, type Rect, inset } from '../../widgets';
import { element } from '../../text/names';
import { Camera } from './camera';
import { drawFloorCard } from './floor-card';
import { Viewport, drawFloor } from './floor-view';
import { routeTo } from './routes';
import { viewOf } from './view-of';

/** The floor, through a camera that follows the party, or what the player points at. */
export class MapPanel {
  /** Whether a new floor's card may still show. */
  announcing = true;
  private camera: Camera | undefined;
  private depth = 0;
  /** Looking round, or at another panel, has its own camera, so the view is as it was afterwards. */
  private roving: Camera | undefined;

  constructor(
    private readonly host: Host,
    private readonly onClick: (cell: Point) => void,
  ) {}

  draw(canvas: Canvas, rect: Rect, panel: PanelOptions, pointedAt?: Point): void {
    const view = viewOf(this.host, 'map');
    canvas.reuse(this, rect, [view.captive, panel.title, panel.focused], () => {
      const note = view.captive ? [element(view.captive), ' wizard held here'] : '';
      canvas.panel(rect, { ...panel, note });
    });
    const viewport = new Viewport(view, inset(rect, 1, 1));
    const camera = this.cameraFor(view, viewport);
    const aside = pointedAt !== undefined || !panel.focused;
    this.roving = aside ? (this.roving ?? new Camera(camera.corner)) : undefined;
    viewport.corner = (this.roving ?? camera).follow(view, viewport.cells, pointedAt);
    drawFloor(
      canvas,
      view,
      viewport,
      pointedAt && { at: pointedAt, route: routeTo(view, pointedAt) },
    );
    canvas.onClick(viewport.rect, (x, y) => this.onClick(viewport.toFloor(x, y)));
    const arrived = this.host.frame.events.some(({ type }) => type === 'floor-entered');
    if (arrived && this.announcing) drawFloorCard(canvas, view, viewport);
  }

  /** A new camera retraces the latest steps, and so stands where the last one stood. */
  private cameraFor(view: MapView, { cells }: Viewport): Camera {
    if (this.camera && this.depth === view.depth) return this.camera;
    this.camera = new Camera();
    this.depth = view.depth;
    this.announcing = true;
    for (const { view: earlier } of this.host.recent ?? []) {
      if (earlier.scene === 'map' && earlier.depth === view.depth)
        this.camera.follow(earlier, cells);
    }
    return this.camera;
  }
}
