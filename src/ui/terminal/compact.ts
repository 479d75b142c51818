// eslint-disable-next-line no-control-regex
const CONTROL_RUN = /(?:\x1b\[[\d;]*[mHC])+/g;
const PEN_PARTS = /^((?:[147];)*)(48;5;\d+;|4\d;|10\d;)?(.*)$/;

/**
 * blessed resets and restates both colours at every change, and visits column 0 of each row first.
 * This keeps only what differs, which halves the bytes of a step on the map.
 */
export function compact(output: string): string {
  let pen = ['', '', ''];
  return output.replace(CONTROL_RUN, (run) => {
    // Most runs only move the cursor once.
    if (run.lastIndexOf('\x1b') === 0 && !run.endsWith('m')) return run;
    let moves = '';
    let wanted: string | undefined;
    for (const code of run.split('\x1b[').slice(1)) {
      if (code.endsWith('m')) wanted = code.slice(0, -1);
      else if (code.endsWith('H')) moves = `\x1b[${code}`;
      else if (moves.endsWith(';1H')) moves = `${moves.slice(0, -2)}${parseInt(code) + 1}H`;
      else moves += `\x1b[${code}`;
    }
    if (wanted === undefined) return moves;
    const next = (PEN_PARTS.exec(wanted && `${wanted};`) ?? []).slice(1).map((part) => part ?? '');
    const mustReset = next[0] !== pen[0] || next.some((part, index) => !part && pen[index]);
    const change = mustReset
      ? `0;${next.join('')}`
      : next.filter((part, index) => part !== pen[index]).join('');
    pen = next;
    return change ? `${moves}\x1b[${change.slice(0, -1)}m` : moves;
  });
}
