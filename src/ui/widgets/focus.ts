import type { PanelOptions } from './canvas';
import type { Key } from './scene';
import type { Text } from './text';

/** Which panel has the keys. Tab and Shift-Tab go round, and Esc returns to the first. */
export class FocusRing<Name extends string> {
  current: Name;

  constructor(public names: readonly [Name, ...Name[]]) {
    this.current = names[0];
  }

  key({ command }: Key): boolean {
    const index = this.names.indexOf(this.current);
    let next: number;
    if (command === 'next-panel') next = (index + 1) % this.names.length;
    else if (command === 'previous-panel') next = index - 1;
    else if (command === 'back' && index !== 0) next = 0;
    else return false;
    this.current = this.names.at(next) ?? this.names[0];
    return true;
  }

  /** What `canvas.panel` needs to show the focus, and to take it on a click. */
  panel(name: Name, title: Text): PanelOptions {
    return { title, focused: this.current === name, onClick: () => (this.current = name) };
  }
}
