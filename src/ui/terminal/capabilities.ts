export type ColourDepth = 256 | 16 | 0;

const BASIC_TERMINALS = /^(linux|screen|tmux|ansi|cygwin|rxvt|eterm|xterm-(16)?color|cons\d+)$/i;

/** Terminals that nobody has heard of are new ones, and new ones have 256 colours. */
export function colourDepth(env: NodeJS.ProcessEnv): ColourDepth {
  const term = env.TERM ?? '';
  if (/^vt\d|-(m|mono)$/.test(term)) return 0;
  if (/truecolor|24bit/.test(env.COLORTERM ?? '')) return 256;
  return BASIC_TERMINALS.test(term) || /-(8|16)color$/.test(term) ? 16 : 256;
}

export function speaksUtf8(env: NodeJS.ProcessEnv, platform = process.platform): boolean {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  return locale ? /utf-?8/i.test(locale) : platform === 'win32';
}
