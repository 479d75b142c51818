import { getLocation, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser';
import { matchWord, meantWord } from '../spelling';
import { quote } from '../text';
import { SETTING_NAMES, SWITCHES, THEME_NAMES } from './types';

const ADVICE: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  PropertyNameExpected: 'a name in double quotes is expected here',
  ValueExpected: 'a value is missing here',
  ColonExpected: 'a colon is missing here',
  CommaExpected: 'a comma is missing before this',
  CloseBraceExpected: 'a closing } is missing',
  CloseBracketExpected: 'a closing ] is missing',
  EndOfFileExpected: 'nothing may follow the closing }',
  UnexpectedEndOfComment: 'a comment lacks its closing */',
  UnexpectedEndOfString: 'a closing double quote is missing',
  InvalidEscapeCharacter: 'a backslash must be written twice',
};

/** What `word` should have been, judging by its place after the text `before` it. */
function meantAt(before: string, word: string): string | undefined {
  const { path, isAtPropertyKey } = getLocation(before, before.length);
  if (path.length !== 1) return undefined;
  const setting = isAtPropertyKey ? undefined : matchWord(String(path[0]), SETTING_NAMES);
  if (SWITCHES.some((name) => name === setting)) return meantWord(word, ['true', 'false']);
  const meant = meantWord(
    word,
    isAtPropertyKey ? SETTING_NAMES : setting === 'theme' ? THEME_NAMES : [],
  );
  return meant && `"${meant}"`;
}

/** `found` is a run of characters that JSON has no use for. */
function explainStray(before: string, found: string): string {
  if (/^[\p{Z}\p{C}]/u.test(found))
    return 'an invisible character stands here. Type the line again.';
  if (found.includes('=')) return 'a name is followed by a colon, not by =.';
  if (found.includes(';')) return 'entries are separated by commas, not by semicolons.';
  if (!/[\p{L}\p{N}'‘’“”]/u.test(found))
    return `${quote(found)} means nothing outside double quotes.`;
  if (before.endsWith('"')) return `a double quote is missing or misplaced before ${quote(found)}.`;
  const meant = meantAt(before, found.replace(/['‘’“”]/g, ''));
  const question = meant ? ` Did you mean ${meant}?` : '';
  return `${quote(found)} is not JSON, whose words go in straight double quotes.${question}`;
}

/** Names the cause of a syntax error in a settings file, of which the parser has made `root`. */
export function explain(text: string, error: ParseError, root: Node | undefined): string {
  const code = printParseErrorCode(error.error);
  const found = text.slice(error.offset, error.offset + error.length);
  if (found.startsWith('#')) return 'a comment starts with //, not with #.';
  if (root?.type !== 'object' && code !== 'UnexpectedEndOfComment') {
    return 'the settings must stand between { and }.';
  }
  if (code === 'InvalidSymbol') return explainStray(text.slice(0, error.offset), found);
  if (code === 'CommaExpected' && /^[\]}]/.test(found)) {
    return `this ${found} does not match the bracket that is open.`;
  }
  return `${ADVICE[code] ?? `${quote(found)} is not JSON`}.`;
}
