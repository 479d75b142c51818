import type { Point } from '../../../core/grid';
import type { Shown } from '../../../game/shown';
import type { MapView } from '../../../game/views';
import { element } from '../../text/names';
import { alarmGauge } from '../../text/watch';
import { Pane, type Canvas, type PaneOptions } from '../../widgets';
import { viewOf, type Host } from '../host';
import { Camera, floorSize, framing, type Size } from './camera';
import { cardPosition, FLAVOUR_WIDTH, floorLines } from './floor-card';
import { paintFloor, paintOverhang, type Viewport } from './floor-view';
import type { Prize } from './prizes';
import { routeTo } from './routes';
import { charted } from './sights';

/** What the corners, the title and an arrow take of the top border. */
const TITLE_WIDTH = 13;

/** The floor, through a camera that follows the party, or what the player points at. */
export class MapPanel extends Pane {
  /** Whether a new floor's card may still show. It takes no key, and the next one clears it. */
  announcing = true;
  pointedAt: Point | undefined;
  /** The prize that is pointed at, whose trip the camera and the gauge show. */
  prize: Prize | undefined;
  /** Looking round, or at another panel, has its own camera, so the view is as it was afterwards. */
  roving = false;
  private readonly floor: Pane;
  private readonly card: Pane;
  private viewport: Viewport = { corner: { x: 0, y: 0 }, cells: { width: 0, height: 0 }, scale: 1 };
  private camera: Camera | undefined;
  private rovingCamera: Camera | undefined;
  private depth = 0;

  constructor(
    options: PaneOptions,
    private readonly host: Host,
    onClick: (cell: Point) => void,
  ) {
    super({ ...options, border: 'line', padding: 0 });
    this.floor = new Pane({
      parent: this,
      paint: (canvas) => {
        const { view, pointedAt: at } = this;
        paintFloor(canvas, view, this.viewport, at && { at, route: routeTo(view, at) });
      },
      onClick: (x, y) => onClick(this.toFloor(x, y)),
    });
    this.card = new Pane({
      parent: this,
      border: 'line',
      paint: (canvas) => canvas.lines(floorLines(this.view, FLAVOUR_WIDTH), { align: 'center' }),
      onClick: () => void (this.announcing = false),
    });
  }

  private get view(): Shown<MapView> {
    return charted(viewOf(this.host.frame, 'map'));
  }

  protected override arrange(): void {
    const { view, floor, card } = this;
    const size = floorSize(view);
    const scale = this.innerWidth >= 2 * size.width && this.innerHeight >= size.height ? 2 : 1;
    floor.centre(size.width * scale, size.height);
    const cells = { width: floor.width / scale, height: floor.height };
    const camera = this.cameraFor(view, cells);
    this.rovingCamera = this.roving ? (this.rovingCamera ?? new Camera(camera.corner)) : undefined;
    const { place } = this.prize ?? {};
    const corner = place
      ? framing(view, cells, place, routeTo(view, place))
      : (this.rovingCamera ?? camera).follow(view, cells, this.pointedAt);
    this.viewport = { corner, cells, scale };
    const held = view.captive ? [element(view.captive), ' wizard held here'] : '';
    this.note = alarmGauge(view, this.width - TITLE_WIDTH, this.prize?.trip?.alarm) || held;

    const arrived = this.host.frame.events.some(({ type }) => type === 'floor-entered');
    // Where a watched floor does not show whole, a card would hide the first trip.
    const isCrowded = view.alarm !== undefined && cells.height < size.height;
    card.hidden = !arrived || !this.announcing || isCrowded;
    if (card.hidden) return;
    const [left, top] = [floor.left - this.ileft, floor.top - this.itop];
    card.position = cardPosition(view, this, (x, y) => this.toFloor(x - left, y - top));
  }

  protected override paint(canvas: Canvas): void {
    paintOverhang(canvas, this.view, this.viewport);
  }

  private toFloor(x: number, y: number): Point {
    const { corner, scale } = this.viewport;
    return { x: corner.x + Math.floor(x / scale), y: corner.y + y };
  }

  /** A new camera retraces the latest steps, and so stands where the last one stood. */
  private cameraFor(view: Shown<MapView>, cells: Size): Camera {
    if (this.camera && this.depth === view.depth) return this.camera;
    this.camera = new Camera();
    this.depth = view.depth;
    this.announcing = true;
    for (const { view: earlier } of this.host.recent) {
      if (earlier.scene === 'map' && earlier.depth === view.depth)
        this.camera.follow(earlier, cells);
    }
    return this.camera;
  }
}
