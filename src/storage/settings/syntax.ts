import { createScanner, parseTree, type Node, type ParseError } from 'jsonc-parser';
import { Failure } from '../failure';
import { explain } from './explain';

/** The parser recurses, and no setting lies this deep. */
const MAX_DEPTH = 20;

/** A settings file as a syntax tree. `root` is absent when it holds nothing but comments. */
export class SettingsTree {
  readonly root: Node | undefined;

  constructor(
    private readonly file: string,
    private readonly text: string,
  ) {
    const errors: ParseError[] = [];
    const options = { allowTrailingComma: true, allowEmptyContent: true };
    this.root = parseTree(this.withLowerCaseBooleans(), errors, options);
    const [error] = errors;
    if (error) throw this.mistake(error, explain(text, error, this.root));
  }

  mistake({ offset }: { offset: number }, what: string): Failure {
    const line = this.text.slice(0, offset).split(/\r\n|\r|\n/).length;
    return new Failure(`${this.file}, line ${line}: ${what}`);
  }

  /** The names and values of an object, which `what` names if it turns out to be something else. */
  properties(node: Node, what: string): { name: Node; value: Node }[] {
    if (node.type !== 'object') throw this.mistake(node, `${what} must stand between { and }.`);
    return (node.children ?? []).flatMap(({ children: [name, value] = [] }) =>
      name && value ? [{ name, value }] : [],
    );
  }

  sourceOf({ offset, length }: { offset: number; length: number }): string {
    return this.text.slice(offset, offset + length);
  }

  /** Lets `True` and `FALSE` through. No offset moves. */
  private withLowerCaseBooleans(): string {
    const scanner = createScanner(this.text);
    let result = '';
    let depth = 0;
    while (scanner.getPosition() < this.text.length) {
      const offset = scanner.getPosition();
      scanner.scan();
      const token = this.text.slice(offset, scanner.getPosition());
      if (token === '{' || token === '[') depth++;
      if (token === '}' || token === ']') depth = Math.max(0, depth - 1);
      if (depth > MAX_DEPTH) throw this.mistake({ offset }, 'too many brackets are open here.');
      result += /^(true|false)$/i.test(token) ? token.toLowerCase() : token;
    }
    return result;
  }
}
