import { countUpTo, type NodeSpan } from '@gauntlet/core';

/** A string's text starts with a quote, so that it is never taken for a word or a number. */
export interface Token {
  readonly kind: 'word' | 'value' | 'symbol';
  readonly text: string;
  readonly at: number;
}

/** Comments and the text of strings, which only the tree can tell from code. */
export interface Opaque extends NodeSpan {
  readonly isString: boolean;
}

/** Its groups are a quote, a number and a word. They have no names, which would be slow. */
const TOKEN = new RegExp(
  [
    /((?:\b[a-zA-Z]{1,2}#*)?["'`]+#*)/,
    /((?:(?<![\w)\]]\s?)-)?(?:\d|(?<![\w.)\]])\.\d)(?:[eE][+-]\d|\w|\.(?![.a-zA-Z_]))*)/,
    /([\p{L}_$][\p{L}\p{N}_$]*)/u,
    /[=!]==?|[<>]=|&&|\|\||->|::|[^\s\\]/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gu',
);

/** A file's tokens, spelled so that no formatter changes them. */
export class Tokens {
  readonly #tokens: Token[] = [];
  readonly #starts: readonly number[];

  constructor(text: string, opaque: readonly Opaque[]) {
    let from = 0;
    for (const { startIndex, endIndex, isString } of opaque) {
      if (startIndex < from) continue;
      this.#readCode(text.slice(from, startIndex), from);
      if (isString) this.#readString(text.slice(startIndex, endIndex), startIndex, from);
      from = endIndex;
    }
    this.#readCode(text.slice(from), from);
    this.#starts = this.#tokens.map(({ at }) => at);
  }

  within({ startIndex, endIndex }: NodeSpan): Token[] {
    const starts = this.#starts;
    return this.#tokens.slice(countUpTo(starts, startIndex - 1), countUpTo(starts, endIndex - 1));
  }

  /** As `flatMap` of `within`, which is many times slower. */
  withinAll(spans: readonly NodeSpan[]): Token[] {
    const tokens: Token[] = [];
    for (const span of spans) for (const token of this.within(span)) tokens.push(token);
    return tokens;
  }

  #readCode(code: string, offset: number): void {
    TOKEN.lastIndex = 0;
    for (let match = TOKEN.exec(code); match; match = TOKEN.exec(code)) {
      const { 0: text, 1: quote, 2: number, 3: word, index } = match;
      const at = offset + index;
      if (number) this.#tokens.push({ kind: 'value', text: numberOf(text), at });
      else if (!quote) this.#tokens.push({ kind: word ? 'word' : 'symbol', text, at });
      else if (/^(""|'')$/.test(text)) this.#tokens.push({ kind: 'value', text: '"', at });
    }
  }

  /** An escape cuts a string into several nodes, and a change of quotes changes the escapes. */
  #readString(content: string, at: number, lastEnd: number): void {
    const text = content.replace(/\\(?=["'`])/g, '');
    const head = at === lastEnd ? this.#tokens.pop() : undefined;
    this.#tokens.push({ kind: 'value', text: (head?.text ?? '"') + text, at: head?.at ?? at });
  }
}

function numberOf(text: string): string {
  const value = Number(text.replace(/_|[iu](\d+|size)$/g, ''));
  return Number.isNaN(value) ? text.toLowerCase() : String(value);
}

export function contains({ startIndex, endIndex }: NodeSpan, at: number): boolean {
  return startIndex <= at && at < endIndex;
}

/** What follows the name of a function, a macro, or a function with type arguments. */
export function opensCall(first: Token | undefined, second: Token | undefined): boolean {
  if (first?.text === '!') return /^[([{]/.test(second?.text ?? '');
  return first?.text === '(' || (first?.text === '::' && second?.text[0] === '<');
}
