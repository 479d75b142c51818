import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { applyEdits, createScanner, type Edit, type Node } from 'jsonc-parser';
import writeFileAtomic from 'write-file-atomic';
import { fileFailure } from '../failure';
import { matchWord } from '../spelling';
import { escapeAll } from '../text';
import { readSettings } from './read';
import { EMPTY_SOURCE, readSource } from './source';
import { SettingsTree } from './syntax';

/*
 * jsonc-parser's own `modify` drops the comments next to what it removes, moves a comment onto the
 * line that it adds, and cannot read `True`. So the three edits are made here, from its tree.
 */

function lineEnd(text: string): string {
  return /\r\n|\r|\n/.exec(text)?.[0] ?? '\n';
}

/** A new property goes first, where it needs no comma after someone else's line. */
function insertion(text: string, object: Node, depth: number, property: string): Edit {
  const eol = lineEnd(text);
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const inside = text.slice(object.offset + 1);
  const restOfLine = /^[ \t]*(\/\/[^\r\n]*)?(?=[\r\n])/.exec(inside)?.[0];
  const comma = object.children?.length ? ',' : '';
  const nextLine = restOfLine === undefined ? eol + indent.repeat(comma ? depth + 1 : depth) : '';
  return {
    offset: object.offset + 1 + (restOfLine?.length ?? 0),
    length: 0,
    content: eol + indent.repeat(depth + 1) + property + comma + nextLine,
  };
}

function commaAfter(text: string, node: Node | undefined): Edit | undefined {
  if (!node) return undefined;
  const scanner = createScanner(text, true);
  scanner.setPosition(node.offset + node.length);
  scanner.scan();
  const offset = scanner.getTokenOffset();
  return text[offset] === ',' ? { offset, length: 1, content: '' } : undefined;
}

function removal(text: string, object: Node, property: Node): Edit[] {
  const comma = commaAfter(text, property) ?? commaAfter(text, object.children?.at(-2));
  const ownLine = /(\r\n|\r|\n)[ \t]*$/.exec(text.slice(0, property.offset))?.[0] ?? '';
  const end = property.offset + property.length;
  // A line that is left empty goes too, and a comment that is left moves up to the indent.
  const rest = /^,?[ \t]*/.exec(text.slice(end))?.[0] ?? '';
  const lineEnds = /[\r\n]/.test(text.charAt(end + rest.length));
  const offset = property.offset - (lineEnds ? ownLine.length : 0);
  const cut = { offset, length: end + rest.length - offset, content: '' };
  return comma && comma.offset !== end ? [cut, comma] : [cut];
}

/** `text` with one value set, or removed if it is `undefined`. Every other character stays. */
function edited(file: string, text: string, path: string[], value: unknown): string {
  const tree = new SettingsTree(file, text);
  const again = (next: string): string => edited(file, next, path, value);
  const eol = lineEnd(text);
  if (!tree.root) return again(`${text}${/[^\r\n]$/.test(text) ? eol : ''}{}${eol}`);

  let node = tree.root;
  for (const [depth, word] of path.entries()) {
    const found = tree
      .properties(node, 'the settings')
      .find(({ name }) => matchWord(String(name.value), [word]));
    const last = depth === path.length - 1;
    if (!found && value === undefined) return text;
    if (!found) {
      const property = `${JSON.stringify(word)}: ${last ? 'null' : '{}'}`;
      return again(applyEdits(text, [insertion(text, node, depth, property)]));
    }
    if (last && value === undefined && found.name.parent) {
      return applyEdits(text, removal(text, node, found.name.parent));
    }
    node = found.value;
  }
  return applyEdits(text, [{ offset: node.offset, length: node.length, content: asJson(value) }]);
}

/** In ASCII, which every encoding of the file can hold. */
function asJson(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(asJson).join(', ')}]`;
  return escapeAll(JSON.stringify(value), /[^ -~]/g);
}

/** Reads the file afresh, since it may have been edited, and leaves one with a mistake alone. */
export function writeSetting(file: string, path: string[], value: unknown): void {
  try {
    const exists = existsSync(file);
    if (exists) {
      readSettings(file);
      // The new file is renamed into place, which a read-only file would not prevent.
      accessSync(file, constants.W_OK);
    }
    const source = exists ? readSource(file) : EMPTY_SOURCE;
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    writeFileAtomic.sync(file, source.encode(edited(file, source.text, path, value)));
  } catch (error) {
    throw fileFailure('write', file, error);
  }
}
