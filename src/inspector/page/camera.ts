import { select, type Selection } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from 'd3-zoom';
import type { Box, Drawing } from './layout';

/** The drawing's labels are 12 px, so only the reader ever zooms out further than 1. */
const SCALES: [number, number] = [0.2, 3];

/** How much of what is around a state must show, for it to count as in view. */
const MARGIN = 70;

/** Pans and zooms a drawing in its frame: by dragging, the wheel or a pinch, and after the lit state. */
export class Camera {
  private readonly behaviour = zoom<SVGSVGElement, unknown>().scaleExtent(SCALES);
  private readonly selection: Selection<SVGSVGElement, unknown, null, undefined>;
  private size = { width: 1, height: 1 };

  constructor(
    private readonly frame: SVGSVGElement,
    scene: SVGGElement,
  ) {
    this.behaviour.on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<SVGSVGElement, unknown>) => {
      scene.classList.toggle('gliding', !sourceEvent);
      scene.style.transform = `translate(${transform.x}px, ${transform.y}px) scale(${transform.k})`;
    });
    this.selection = select(frame).call(this.behaviour).on('dblclick.zoom', null);
  }

  /** Keeps to a drawing from now on. */
  bound({ width, height }: Drawing): void {
    this.size = { width, height };
    this.behaviour.translateExtent([
      [0, 0],
      [width, height],
    ]);
    this.behaviour.translateBy(this.selection, 0, 0);
  }

  /** Brings a box to the middle, unless it is well in view already. */
  follow(box: Box): void {
    const transform = zoomTransform(this.frame);
    const [x, y] = transform.apply([box.x, box.y]);
    const holds = (at: number, size: number, room: number): boolean =>
      Math.abs(at - room / 2) + (size * transform.k) / 2 + MARGIN <= room / 2;
    const { clientWidth, clientHeight } = this.frame;
    if (!holds(x, box.width, clientWidth) || !holds(y, box.height, clientHeight))
      this.behaviour.translateTo(this.selection, box.x, box.y);
  }

  scaleBy(factor: number): void {
    this.behaviour.scaleBy(this.selection, factor);
  }

  showWhole(): void {
    const { frame, size } = this;
    const scale = Math.min(1, frame.clientWidth / size.width, frame.clientHeight / size.height);
    this.behaviour.scaleTo(this.selection, scale);
  }

  /** Returns to the size at which the labels can be read. */
  closeUp(box: Box): void {
    this.behaviour.transform(this.selection, zoomIdentity);
    this.behaviour.translateTo(this.selection, box.x, box.y);
  }
}
