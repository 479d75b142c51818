import { type Canvas, List, type PaneOptions, type Row } from '../../widgets';

/** The least has room for a name of 24 columns between the borders. */
export const SIDE_WIDTH = { least: 26, most: 40 };

/** A panel in the column on the right. It keeps a margin only when it has columns to spare. */
export class SidePanel extends List {
  constructor(options: PaneOptions, rows?: (canvas: Canvas) => Row[]) {
    super({ ...options, border: 'line' }, rows);
  }

  protected override arrange(): void {
    this.setMargin(this.width >= SIDE_WIDTH.least + 4 ? 1 : 0);
  }
}
