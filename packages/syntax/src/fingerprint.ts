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
  if (/[\s,;(){}'"`\\]/.test(character)) return LAYOUT;
  if (/\d/.test(character)) return DIGIT;
  return /[\w$]/.test(character) ? LETTER : SYMBOL;
});

const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const SEED = 0x811c9dc5;
const VARIABLE = 1;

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
      if (start >= (this.#cuts[this.#nextCut] ?? Infinity)) this.#endLink(start);
      const token = hashOf(text, start, end);
      this.#low = mix(this.#low, token);
      this.#high = mix(this.#high, ~token >>> 3);
      const isVariable =
        kind === LETTER && !this.#keywords.has(token) && !isMember(text, start, end);
      this.#link = mix(this.#link, isVariable ? VARIABLE : token);
    }
  }

  finish(): Fingerprint {
    this.#endLink(Infinity);
    return { hash: encode(this.#low, 5) + encode(this.#high, 5), strand: this.#strand };
  }

  /** The text before the first statement is the signature, which a refactor is free to change. */
  #endLink(at: number): void {
    if (this.#nextCut > 0 && this.#link !== SEED) {
      this.#strand += encode(this.#link, STRAND_LINK_LENGTH);
    }
    this.#link = SEED;
    this.#nextCut = countUpTo(this.#cuts, at);
  }
}

function classAt(text: string, offset: number): number {
  return CLASSES[text.charCodeAt(offset)] ?? LETTER;
}

/** Callees, members and the words that start or end a string say what code does. */
function isMember(text: string, start: number, end: number): boolean {
  const before = text.charAt(start - 1);
  if (before === '>') return text[start - 2] === '-';
  return `.'"\``.includes(before) || `('"\``.includes(text[end] ?? ' ');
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
