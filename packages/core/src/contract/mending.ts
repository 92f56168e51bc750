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

/** Finds one kind of valid code that a grammar rejects, and words it in a way that it accepts. */
export type Mend = (skeleton: Skeleton) => Patch[];

const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']', '{': '}' };

/** `literals` is global, and matches each string and, in its first group, each comment. */
export function mend(text: string, literals: RegExp, mends: readonly Mend[]): Repaired {
  const code = text.replace(literals, (literal, comment?: string) =>
    (comment === undefined ? '0' : ' ').repeat(literal.length),
  );
  const closers = pairBrackets(code);
  if ('reason' in closers) return closers;
  const characters = text.split('');
  for (const [offset, patch] of mends.flatMap((find) => find({ text, code, closers }))) {
    for (let at = 0; at < patch.length; at++) characters[offset + at] = patch.charAt(at);
  }
  return characters.join('');
}

/** Writes `filler` over each match of a global pattern in the code. */
export function replacing(pattern: RegExp, filler: string): Mend {
  return ({ code }) =>
    Array.from(code.matchAll(pattern), (match) => [match.index, filler.padEnd(match[0].length)]);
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
