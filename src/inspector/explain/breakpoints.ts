import type { Subject } from '../subject';
import { control, type Line, line, linked, muted, prose } from './line';

/** The switch of a breakpoint, which is named as `Breakpoints` names it. */
export function switchLine({ breakpoints }: Subject, text: string, when: string): Line {
  return control({ toggle: text }, `[${breakpoints.has(text) ? 'x' : ' '}] Stop when ${when}`);
}

export function breakpointLines({ breakpoints }: Subject): Line[] {
  const set = breakpoints.all.map((text) => linked({ toggle: text }, `[x] ${text}`));
  return [
    control({ ask: 'break' }, 'Add a breakpoint…'),
    ...(set.length > 0 ? set : [line(muted('No breakpoint is set.'))]),
    prose(
      muted('The display stops at a breakpoint, even in mid-turn. Resuming runs on to the next.'),
    ),
  ];
}
