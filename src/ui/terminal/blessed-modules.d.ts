// blessed's index loads all of its 35 widgets. The game needs three modules, which have no types.
declare module 'blessed/lib/tput.js' {
  const Tput: { prototype: { readTerminfo(): unknown } };
  export default Tput;
}

declare module 'blessed/lib/widgets/screen.js' {
  /** A packed attribute and the text to print. */
  export type Cell = [number, string];
  export type Line = Cell[] & { dirty: boolean };

  export default class Screen {
    static bind: () => void;
    constructor(options: object);
    /** What should be on the terminal, and what blessed believes is there now. */
    lines: Line[];
    olines: Line[];
    _borderStops: object;
    cols: number;
    rows: number;
    program: {
      tput: object;
      useBuffer: boolean;
      flush(): void;
      destroy(): void;
      cols: number;
      rows: number;
    };
    draw(firstRow: number, lastRow: number): void;
    alloc(): void;
    enter(): void;
    leave(): void;
  }
}

declare module 'blessed/lib/widgets/box.js' {
  interface Colours {
    fg: number;
    bg: number;
    bold?: boolean;
  }

  export default class Box {
    constructor(options: object);
    position: { left: number; top: number; width: number; height: number };
    style: Colours & { border: Colours };
    render(): void;
  }
}
