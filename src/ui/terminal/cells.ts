import type { Attribute } from './attribute';

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

/**
 * A rectangle of cells in two flat arrays, row after row. Every frame is drawn whole, and blessed's
 * array for each cell makes that slow. Whatever falls outside is left out.
 */
export class Cells {
  /** A character's code unit. What a negative number stands for is up to the owner. */
  readonly codes: Int32Array;
  readonly attributes: Int32Array;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.codes = new Int32Array(width * height);
    this.attributes = new Int32Array(width * height);
  }

  put(x: number, y: number, code: number, attribute: Attribute): void {
    if (x < 0 || x >= this.width || y < 0 || y >= this.height) return;
    this.codes[y * this.width + x] = code;
    this.attributes[y * this.width + x] = attribute;
  }

  /** With no `code`, the characters stay and only their colours change. */
  fill({ x, y, width, height }: Rect, attribute: Attribute, code?: number): void {
    const left = Math.max(0, x);
    const right = Math.min(this.width, x + width);
    if (left >= right) return;
    for (let row = Math.max(0, y); row < Math.min(this.height, y + height); row++) {
      const start = row * this.width;
      this.attributes.fill(attribute, start + left, start + right);
      if (code !== undefined) this.codes.fill(code, start + left, start + right);
    }
  }

  paste(x: number, y: number, { width, height, codes, attributes }: Cells): void {
    const left = Math.max(0, -x);
    const right = Math.min(width, this.width - x);
    for (let row = Math.max(0, -y); row < Math.min(height, this.height - y); row++) {
      const shift = (y + row) * this.width + x - row * width;
      for (let index = row * width + left; index < row * width + right; index++) {
        this.codes[index + shift] = codes[index] ?? 0;
        this.attributes[index + shift] = attributes[index] ?? 0;
      }
    }
  }
}
