import type { Damage, Repaired } from './syntax-rules.ts';

/** A text that a grammar rejected, seen without its help. */
export interface Skeleton {
  readonly text: string;
  /** The text with comments turned to spaces and strings to `0`s, so that patterns match code. */
  readonly code: string;
  /** Where each bracket closes, by where it opens, in the order that they close. */
  readonly closers: ReadonlyMap<number, number>;
}

/** Text to write over as many characters. */
export type Patch = readonly [offset: number, text: string];

/** Syntax that a grammar rejects, and what to parse in its place. Shorter text is padded. */
export type Swap = readonly [pattern: RegExp, standIn: string | ((found: string) => string)];

/** Finds one kind of valid code that a grammar rejects, and words it in a way that it accepts. */
export type Mend = (skeleton: Skeleton) => Patch[];

const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']', '{': '}' };

/** Every repair comes down to this, and so keeps each offset. Of two patches, the later wins. */
export function patched(text: string, patches: readonly Patch[]): string {
  if (patches.length === 0) return text;
  const units = Buffer.from(text, 'utf16le');
  for (const [offset, patch] of patches) units.write(patch, offset * 2, 'utf16le');
  return units.toString('utf16le');
}

/** Replaces a span with filler of the same length. For many spans, `patched` is faster. */
export function overwrite(text: string, start: number, end: number, filler = ''): string {
  return patched(text, [[start, filler.padEnd(end - start)]]);
}

export function blank(text: string): string {
  return ' '.repeat(text.length);
}

/** Makes each swap in turn, so that one sees what those before it left. */
export function swapAll(text: string, swaps: readonly Swap[]): string {
  return swaps.reduce((swapped, swap) => patched(swapped, patchesFor(swapped, swap)), text);
}

/** A swap that is made in the code alone, and not in comments and strings. */
export function replacing(...swap: Swap): Mend {
  return ({ code }) => patchesFor(code, swap);
}

function patchesFor(text: string, [pattern, standIn]: Swap): Patch[] {
  const matches = pattern.global ? [...text.matchAll(pattern)] : [pattern.exec(text)];
  return matches
    .filter((match) => match !== null)
    .map(({ 0: found, index }) => [
      index,
      (typeof standIn === 'string' ? standIn : standIn(found)).padEnd(found.length),
    ]);
}

/** `literals` is global, and matches each string and, in its first group, each comment. */
export function mend(text: string, literals: RegExp, mends: readonly Mend[]): Repaired {
  const code = text.replace(literals, (literal, comment?: string) =>
    (comment === undefined ? '0' : ' ').repeat(literal.length),
  );
  const closers = pairBrackets(code);
  if ('reason' in closers) return closers;
  const patches = mends.flatMap((find) => find({ text, code, closers }));
  return patched(text, patches);
}

/** The brackets that open at the last character of each match of a global pattern. */
export function bracketsAfter(
  { code, closers }: Skeleton,
  pattern: RegExp,
): { start: number; open: number; close: number }[] {
  return Array.from(code.matchAll(pattern), ({ 0: match, index: start }) => {
    const open = start + match.length - 1;
    return { start, open, close: closers.get(open) ?? open };
  });
}

/** A grammar often notices a stray bracket or quote far from where it is. */
function pairBrackets(code: string): Map<number, number> | Damage {
  const closers = new Map<number, number>();
  const open: number[] = [];
  const unclosed = (offset: number): Damage => ({
    offset,
    reason: `syntax error: ${code.charAt(offset)} is never closed`,
  });
  for (const { 0: mark, index } of code.matchAll(/[()[\]{}'"]/g)) {
    if (`'"`.includes(mark)) return unclosed(index);
    if (mark in CLOSERS) {
      open.push(index);
      continue;
    }
    const opener = open.pop();
    if (opener === undefined) return { offset: index, reason: `syntax error: unmatched ${mark}` };
    if (CLOSERS[code.charAt(opener)] !== mark) return unclosed(opener);
    closers.set(opener, index);
  }
  const left = open.pop();
  return left === undefined ? closers : unclosed(left);
}
