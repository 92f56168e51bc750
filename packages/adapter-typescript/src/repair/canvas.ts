import type { BabelNode } from './babel.ts';

/** A text that is painted over. Its length never changes, and blanking spares its comments. */
export class Canvas {
  readonly original: string;
  readonly #characters: string[];
  readonly #isComment: Uint8Array;

  constructor(text: string, comments: readonly BabelNode[]) {
    this.original = text;
    this.#characters = text.replaceAll('\0', ' ').split('');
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
    for (let index = 0; index < text.length; index++) {
      this.#characters[offset + index] = text.charAt(index);
    }
  }

  /** Writes one character at the first place from `offset` on that is outside comments. */
  writeFrom(offset: number, character: string): void {
    this.write(this.#isComment.indexOf(0, offset), character);
  }

  blank(start: number, end: number, filler = ' '): void {
    for (let offset = start; offset < end; offset++) {
      if (!this.#isComment[offset]) this.#characters[offset] = filler;
    }
  }

  toString(): string {
    return this.#characters.join('');
  }
}
