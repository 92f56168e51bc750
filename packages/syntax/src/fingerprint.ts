import { ascending, countUpTo, STRAND_LINK_LENGTH, type Fingerprint } from '@gauntlet/core';
import type { Language } from 'web-tree-sitter';
import type { Draft } from './outline.ts';

const LAYOUT = 0;
const SYMBOL = 1;
const DIGIT = 2;
const LETTER = 3;

/** Layout is whatever a formatter may add or take away. Anything beyond ASCII is a letter. */
const CLASSES = Uint8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code);
  if (/[\s,;(){}\]'"`\\]/.test(character)) return LAYOUT;
  if (/\d/.test(character)) return DIGIT;
  return /[\w$]/.test(character) ? LETTER : SYMBOL;
});

const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const SEED = 0x811c9dc5;
const STRING_PREFIX = /^[^'"][bfru]{1,2}$/i;
const NUMBER = /(?:\d+(?:\.(?![.a-z_])\d*)?|(?<!\.)\.\d+)(?:e[+-]\d)?\w*/iy;

const keywordsByLanguage = new WeakMap<Language, ReadonlySet<number>>();

/** Gives a function that fingerprints a unit's own text, without the units nested in it. */
export function fingerprinter(
  text: string,
  comments: readonly number[],
  language: Language,
): (unit: Draft, nested: readonly Draft[]) => Fingerprint {
  const keywords = keywordsByLanguage.get(language) ?? keywordHashes(language);
  keywordsByLanguage.set(language, keywords);
  return (unit, nested) => {
    const digest = new Digest(
      text,
      keywords,
      [...unit.statements, ...unit.branches].sort(ascending),
    );
    for (const [start, end] of ownSpans(unit, nested)) {
      let from = start;
      for (let next = countUpTo(comments, start - 1) & ~1; from < end; next += 2) {
        digest.read(from, Math.min(comments[next] ?? end, end));
        from = comments[next + 1] ?? end;
      }
    }
    return digest.finish();
  };
}

/** The module is known by its branching code alone: imports and declarations come and go. */
function ownSpans(unit: Draft, nested: readonly Draft[]): [number, number][] {
  const bounds = unit.kind === 'module' ? unit.measured : [unit.contentStart, unit.end];
  const spans: [number, number][] = [];
  let next = 0;
  for (let index = 0; index < bounds.length; index += 2) {
    let from = bounds[index] ?? 0;
    const to = bounds[index + 1] ?? 0;
    for (let inner = nested[next]; inner && inner.start < to; inner = nested[++next]) {
      if (inner.start > from) spans.push([from, inner.start]);
      from = Math.max(from, inner.end);
    }
    spans.push([from, to]);
  }
  return spans;
}

function keywordHashes(language: Language): Set<number> {
  const tokens = language.types.filter((_, id) => !language.nodeTypeIsNamed(id));
  return new Set(tokens.map((token) => hashOf(token, 0, token.length)));
}

/** Reads text token by token, into one hash of everything and one for each stretch between cuts. */
class Digest {
  readonly #text: string;
  readonly #keywords: ReadonlySet<number>;
  readonly #cuts: readonly number[];
  #nextCut = 0;
  #low = SEED;
  #high = SEED;
  #link = SEED;
  #strand = '';

  constructor(text: string, keywords: ReadonlySet<number>, cuts: readonly number[]) {
    this.#text = text;
    this.#keywords = keywords;
    this.#cuts = cuts;
  }

  read(from: number, to: number): void {
    const text = this.#text;
    for (let start = from, end = from + 1; start < to; start = end++) {
      const kind = classAt(text, start);
      if (kind === LAYOUT) continue;
      if (kind !== SYMBOL) while (end < to && classAt(text, end) >= DIGIT) end++;
      if (isOptional(text, start, end)) continue;
      if (start >= (this.#cuts[this.#nextCut] ?? Infinity)) this.#endLink(start);
      const number = numberAt(text, start);
      if (number) end = start + number.length;
      this.#take(number ? hashOfNumber(number) : hashOf(text, start, end), start, end);
    }
  }

  #take(token: number, start: number, end: number): void {
    this.#low = mix(this.#low, token);
    this.#high = mix(this.#high, ~token >>> 3);
    if (this.#saysWhat(token, start, end)) this.#link = mix(this.#link, token);
  }

  /**
   * Operators, constants, callees and members say what code does. A refactor changes the rest:
   * variables get new names, an assignment becomes a return, and an else-if a plain if.
   */
  #saysWhat(token: number, start: number, end: number): boolean {
    const text = this.#text;
    const [before, first, after] = [text[start - 1] ?? ' ', text.charAt(start), text[end] ?? ' '];
    if (first === '=') return after === '=' || '<>!'.includes(before);
    if (classAt(text, start) !== LETTER) return end > start + 1 || !':.'.includes(first);
    if (`.'"\``.includes(before) || (before === '>' && text[start - 2] === '-')) return true;
    if (this.#keywords.has(token)) return false;
    return (first >= 'A' && first <= 'Z') || `('"\``.includes(after);
  }

  finish(): Fingerprint {
    this.#endLink(Infinity);
    return { hash: encode(this.#low, 5) + encode(this.#high, 5), strand: this.#strand };
  }

  /** The text before the first statement is the signature, which a refactor is free to change. */
  #endLink(at: number): void {
    if (this.#nextCut > 0) this.#strand += encode(this.#link, STRAND_LINK_LENGTH);
    this.#link = SEED;
    this.#nextCut = countUpTo(this.#cuts, at);
  }
}

function classAt(text: string, offset: number): number {
  return CLASSES[text.charCodeAt(offset)] ?? LETTER;
}

/** A bar before the first alternative, the kind of a macro's brackets, and a string's prefix. */
function isOptional(text: string, start: number, end: number): boolean {
  const [first, after] = [text[start], text[end]];
  if (first === '|') return after !== '|' && after !== '=';
  if (first === '[') return text[start - 1] === '!';
  return (after === '"' || after === "'") && STRING_PREFIX.test(text.slice(start - 1, end));
}

function numberAt(text: string, offset: number): string | undefined {
  if (classAt(text, text[offset] === '.' ? offset + 1 : offset) !== DIGIT) return undefined;
  NUMBER.lastIndex = offset;
  return NUMBER.exec(text)?.[0];
}

/** Formatters change the case of a number's letters, and add or drop zeros. */
function hashOfNumber(written: string): number {
  const value = Number(written);
  const plain = Math.abs(value) < Number.MAX_SAFE_INTEGER ? String(value) : written.toLowerCase();
  return hashOf(plain, 0, plain.length);
}

function hashOf(text: string, start: number, end: number): number {
  let hash = SEED;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}

function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x5bd1e995);
  return product ^ (product >>> 15);
}

function encode(hash: number, length: number): string {
  let digits = '';
  for (let digit = 0; digit < length; digit++) digits += BASE64.charAt((hash >>> (6 * digit)) & 63);
  return digits;
}
