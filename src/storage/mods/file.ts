import { readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, parse, resolve } from 'node:path';
import { createScanner, getNodeValue, parseTree, type Node, type ParseError } from 'jsonc-parser';
import type { Path } from '../../content/parts';
import type { Mod } from '../../mods/format';
import { LIMITS } from '../../mods/limits';
import { field } from '../../mods/mistakes';
import { Failure, fileFailure } from '../failure';
import { explain } from '../settings/explain';
import { decode, printable, quote } from '../text';

export const MOD_FILE = 'mod.json';
const LONGEST_NAME = 24;

function textOf(file: string): string {
  try {
    const stats = statSync(file);
    if (!stats.isFile()) throw new Failure(`${file} is not an ordinary file. Name a mod.`);
    if (stats.size > LIMITS.kib * 1024)
      throw new Failure(`${file} is too large: a mod is at most ${LIMITS.kib} KiB.`);
    return decode(readFileSync(file));
  } catch (error) {
    throw fileFailure('read', file, error);
  }
}

function fileAt(path: string): string {
  try {
    return statSync(path).isDirectory() ? join(path, MOD_FILE) : path;
  } catch (error) {
    throw fileFailure('read', path, error);
  }
}

/** A mod that gives no name is called after its file, or after the folder of a `mod.json`. */
export function usualName(file: string): string {
  const { name, base } = parse(file);
  const usual = base === MOD_FILE ? basename(dirname(resolve(file))) : name;
  return printable(usual).slice(0, LONGEST_NAME).trim() || 'mod';
}

/** The first name that an object has twice. A parser would keep the last, and lose the other unsaid. */
function repeatedName({ type, children = [] }: Node): Node | undefined {
  const seen = new Set<unknown>();
  for (const child of children) {
    const name = type === 'object' ? child.children?.[0] : undefined;
    const repeated = name && seen.has(name.value) ? name : repeatedName(child);
    if (repeated) return repeated;
    seen.add(name?.value);
  }
  return undefined;
}

/** A mod as it is on the disk. Making one throws a `Failure` if the file is not JSON. */
export class ModFile {
  readonly file: string;
  readonly mod: Mod;
  private readonly text: string;
  private readonly root: Node;

  /** `path` is the file, or a folder that has a `mod.json`. */
  constructor(path: string) {
    this.file = fileAt(path);
    this.text = textOf(this.file);
    this.root = this.parse();
    const fields = Object.entries(getNodeValue(this.root)).filter(([key]) => key !== '$schema');
    this.mod = { name: usualName(this.file), ...Object.fromEntries(fields) };
  }

  /** "bog/mod.json, line 12, monsters.newt.name". What is missing is put where it should be. */
  place(path: Path): string {
    return [this.lineAt(this.offsetOf(path)), field(path)].filter(Boolean).join(', ');
  }

  offsetOf(path: Path): number {
    let [node, offset] = [this.root, this.root.offset];
    for (const step of path) {
      const { type, children = [] } = node;
      const child = children.find(
        (it, index) => step === (type === 'array' ? index : it.children?.[0]?.value),
      );
      if (!child) break;
      [node, offset] = [(type === 'object' && child.children?.[1]) || child, child.offset];
    }
    return offset;
  }

  private lineAt(offset: number): string {
    return `${this.file}, line ${this.text.slice(0, offset).split(/\r\n|\r|\n/).length}`;
  }

  private refusal(offset: number, why: string): Failure {
    return new Failure(`${this.lineAt(offset)}: ${why}`);
  }

  /** The parser recurses, so the depth is found out first. A stray closing bracket closes nothing. */
  private checkDepth(): void {
    const scanner = createScanner(this.text, true);
    const open: string[] = [];
    while (scanner.getPosition() < this.text.length) {
      scanner.scan();
      const token = this.text.charAt(scanner.getTokenOffset());
      if (token === '{' || token === '[') open.push(token === '{' ? '}' : ']');
      if (token === open.at(-1)) open.pop();
      if (open.length > LIMITS.depth)
        throw this.refusal(
          scanner.getTokenOffset(),
          `more than ${LIMITS.depth} brackets are open here.`,
        );
    }
  }

  private parse(): Node {
    const { text } = this;
    this.checkDepth();
    const errors: ParseError[] = [];
    const root = parseTree(text, errors, { allowTrailingComma: true });
    if (root?.type !== 'object') throw this.refusal(0, 'a mod must stand between { and }.');
    const [error] = errors;
    if (error) throw this.refusal(error.offset, explain(text, error, root));
    const repeated = repeatedName(root);
    if (repeated)
      throw this.refusal(
        repeated.offset,
        `${quote(repeated.value)} is here twice. Remove one, or join the two.`,
      );
    return root;
  }
}
