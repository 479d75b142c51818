import { type Key, Pane } from './pane';

/**
 * A screen, a pop-up or a part of one, whose panels take turns at the focus. It makes its elements
 * once, and `destroy` closes it. A scene inside another has the keys while it is at the front.
 */
export class Scene extends Pane {
  /** The scene beneath it still shows. */
  readonly seeThrough: boolean = false;
  /** The panel that has the focus, or gets it back. `screen.saveFocus` remembers only one. */
  current: Pane | undefined;
  private panels: Pane[] = [];

  /** The panels that a click focuses, in the order in which Tab goes round them. */
  setPanels(...panels: Pane[]): void {
    this.panels = panels;
    this.current = panels[0];
    for (const panel of panels) {
      panel.enableMouse();
      panel.on('element click', () => panel.focus());
      panel.on('focus', () => (this.current = panel));
    }
  }

  override focus(): void {
    const inner = this.children.findLast((child) => child instanceof Scene && child.visible);
    const target = inner ?? [this.current, ...this.panels].find((panel) => panel?.visible);
    if (target instanceof Scene || target?.focused === false) target.focus();
    else if (!target && !this.focused) super.focus();
  }

  /** Moves the focus within the scene, but does not take it from the inspector or a pop-up. */
  focusOn(panel: Pane | undefined): void {
    this.current = panel;
    if (this.hasFocus) this.focus();
  }

  /** Returns to the first panel, and says whether the focus was anywhere else. */
  focusFirst(): boolean {
    const first = this.panels.find((panel) => !panel.hidden);
    const moves = this.current !== first;
    this.focusOn(first);
    return moves;
  }

  focusNext(way: 1 | -1): boolean {
    // blessed goes round every element on this list, which must hold no other scene's.
    this.screen.keyable = this.panels;
    if (way > 0) this.screen.focusNext();
    else this.screen.focusPrevious();
    return this.panels.length > 0;
  }

  override press(key: Key): boolean {
    if (super.press(key)) return true;
    if (key.command === 'next-panel') return this.focusNext(1);
    return key.command === 'previous-panel' && this.focusNext(-1);
  }
}
