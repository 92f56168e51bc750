import type { BabelNode } from './babel.ts';

/** A text that is painted over. Its length never changes, and blanking spares its comments. */
export class Canvas {
  readonly original: string;
  readonly #units: Buffer;
  readonly #isComment: Uint8Array;

  constructor(text: string, comments: readonly BabelNode[]) {
    this.original = text;
    this.#units = Buffer.from(text.replaceAll('\0', ' '), 'utf16le');
    this.#isComment = new Uint8Array(text.length);
    for (const { type, start, end } of comments) {
      const isLine = type === 'CommentLine';
      // In a script, `<!--` starts a comment too.
      if (isLine) this.write(start, '//');
      const lineBreak = isLine ? (text[end] === '\r' ? 2 : 1) : 0;
      this.#isComment.fill(1, start, end + lineBreak);
    }
  }

  write(offset: number, text: string): void {
    this.#units.write(text, 2 * offset, 'utf16le');
  }

  /** Writes one character at the first place from `offset` on that is outside comments. */
  writeFrom(offset: number, character: string): void {
    this.write(this.#isComment.indexOf(0, offset), character);
  }

  blank(start: number, end: number, filler = ' '): void {
    const unit = filler.charCodeAt(0);
    for (let offset = start; offset < end; offset++) {
      if (!this.#isComment[offset]) this.#units.writeUInt16LE(unit, 2 * offset);
    }
  }

  toString(): string {
    return this.#units.toString('utf16le');
  }
}
