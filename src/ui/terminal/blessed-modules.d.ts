// blessed's index loads all of its 35 widgets. The game loads three of its modules, for which
// @types/blessed has no types. This is the part of blessed's API that it uses.
declare module 'blessed/lib/tput.js' {
  const Tput: { prototype: { readTerminfo(): unknown } };
  export default Tput;
}

declare module 'blessed/lib/widgets/node.js' {
  /** A handler that returns false keeps the event from bubbling up, as `element <event>`. */
  type Handler = (...args: never[]) => unknown;

  export default class Node {
    children: Node[];
    destroyed?: boolean;
    readonly width: number;
    readonly height: number;
    /** The columns and rows that border and padding take. */
    readonly iwidth: number;
    readonly iheight: number;
    append(child: Node): void;
    destroy(): void;
    /** Called for each element of a tree that is destroyed. */
    free(): void;
    hasAncestor(node: Node): boolean;
    on(event: string, handler: Handler): void;
    emit(event: string, ...args: unknown[]): boolean;
    get<Value>(name: string): Value;
    set(name: string, value: unknown): void;
  }
}

declare module 'blessed/lib/widgets/screen.js' {
  import type Node from 'blessed/lib/widgets/node.js';

  /** A row of cells, each a packed attribute and the text to print. */
  export type Line = [number, string][] & { dirty: boolean };

  const Base: typeof Node;
  export default class Screen extends Base {
    static bind: () => void;
    constructor(options: object);
    /** What should be on the terminal, and what blessed believes is there. */
    lines: Line[];
    olines: Line[];
    focused: Node | undefined;
    /** The elements that the mouse can hit, and those that `focusNext` goes round. */
    clickable: Node[];
    keyable: Node[];
    /** The next element's `index`. */
    _ci: number;
    program: {
      useBuffer: boolean;
      emit(event: 'mouse', data: { action: string; x: number; y: number }): void;
      flush(): void;
      destroy(): void;
    };
    fillRegion(attribute: number, character: string, ...coords: number[]): void;
    focusNext(): void;
    focusPrevious(): void;
    render(): void;
    draw(firstRow: number, lastRow: number): void;
    alloc(): void;
    enter(): void;
    leave(): void;
  }
}

declare module 'blessed/lib/widgets/scrollablebox.js' {
  import type Node from 'blessed/lib/widgets/node.js';

  /** Cells, or a share of the parent such as '50%' or '100%-9'. What is left out stretches. */
  export interface Position {
    left?: number | string;
    top?: number | string;
    right?: number;
    bottom?: number;
    width?: number | string;
    height?: number | string;
  }

  export interface BoxOptions extends Position {
    border?: 'line';
    padding?: number | Partial<ScrollableBox['padding']>;
    hidden?: boolean;
    scrollable?: boolean;
    alwaysScroll?: boolean;
  }

  /** Where an element was drawn: its first column and row, and those after its last. */
  export type Coords = Record<'xi' | 'xl' | 'yi' | 'yl', number>;

  const Base: typeof Node;
  export default class ScrollableBox extends Base {
    constructor(options: object);
    position: Position;
    padding: Record<'left' | 'right' | 'top' | 'bottom', number>;
    border?: object;
    hidden: boolean;
    lpos?: Coords;
    /** The first row that shows. */
    childBase: number;
    /** Its place in the order of rendering, by which the mouse finds the one in front. */
    index: number;
    readonly visible: boolean;
    readonly focused: boolean;
    readonly left: number;
    readonly top: number;
    readonly ileft: number;
    readonly itop: number;
    focus(): void;
    setFront(): void;
    setBack(): void;
    enableMouse(): void;
    /** A listener on the screen, which is removed when the element is destroyed. */
    onScreenEvent(event: string, handler: () => void): void;
    scroll(rows: number): void;
    resetScroll(): void;
    /** How many rows there are to scroll through. */
    _scrollBottom(): number;
    _getCoords(fromLastRender: boolean): Coords | undefined;
    render(): Coords | undefined;
    /** More of blessed's own, listed so that no subclass takes their names. */
    private key: unknown;
    private name: string;
    private type: string;
    private content: string;
  }
}
