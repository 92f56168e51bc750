import {
  blank,
  bracketsAfter,
  mend,
  replacing,
  type Mend,
  type ParsedText,
  type Patch,
  type Repaired,
  type Skeleton,
} from '@gauntlet/core';
import { LITERALS } from './comments.ts';

const MENDS: readonly Mend[] = [
  typeParameterDefaults,
  dedentedContinuations,
  commentsAfterDecorators,
  equalsAsFill,
  // `x = *[1], 2`: the grammar unpacks only names there, and `+` fits wherever `*` does.
  replacing(/\*(?<=(?:[=,[]|\b(?:return|yield|in))\s*\*)(?=\s*[[({0])/g, '+'),
  // `x: A[B][C]`
  replacing(/\]\[(?<=(?::|->)\s*\w+\[(?:[^[\]\n]|\[[^[\]\n]*\])*\]\[)/g, ','),
  // `x: *a.b`
  replacing(/\*(?<=:\s*\*)(?=\w+[.[])/g, '+'),
  // `lazy import a`
  replacing(/\blazy (?= *(?:import|from)\b)(?<=^[ \t]*lazy )/gm, 'pass;'),
  // `[*a for a in b]` and `{**a for a in b}`
  replacing(/\*(?<=[[({]\s*\*)(?=[^*=:,\n]+\bfor\b)/g, '+'),
  replacing(/\*\*(?<=\{\s*\*\*)/g, '0:'),
];

export function repair({ text }: ParsedText): Repaired {
  return mend(text, LITERALS, MENDS);
}

/** `def f[T = int]()`: a default parses as one more parameter. */
function typeParameterDefaults(skeleton: Skeleton): Patch[] {
  const { code, closers } = skeleton;
  return bracketsAfter(skeleton, /\b(?:def|class|type) +[\p{L}\p{N}_]+ *\[/gu).flatMap(
    ({ open, close }) => {
      const patches: Patch[] = [];
      for (let at = open + 1; at < close; at = (closers.get(at) ?? at) + 1) {
        if (code[at] === '=') patches.push([at, ',']);
      }
      return patches;
    },
  );
}

/** The grammar ends a block at a line that is indented less, even inside brackets. */
function dedentedContinuations(skeleton: Skeleton): Patch[] {
  const { text, code } = skeleton;
  // Outer brackets come first, and see to those inside them that are indented no further.
  let outer = { open: Infinity, indent: 0 };
  return [...skeleton.closers].reverse().flatMap(([open, close]) => {
    const inside = code.slice(open, close);
    if (!inside.includes('\n')) return [];
    const indent = code.slice(code.lastIndexOf('\n', open) + 1).search(/\S/);
    if (outer.open < open && indent <= outer.indent) return [];
    outer = { open, indent };
    const dedent = new RegExp(`\\n(?![ \\t]{${indent}})[ \\t]*\\S`);
    return Array.from(inside.matchAll(/\s+/g))
      .filter(({ 0: gap, index }) =>
        dedent.test(text.slice(open + index, open + index + gap.length + 1)),
      )
      .map(({ 0: gap, index }): Patch => [open + index, ' '.repeat(gap.length)]);
  });
}

/** A dedented comment under a decorator would end the block. */
function commentsAfterDecorators(skeleton: Skeleton): Patch[] {
  const { text, code } = skeleton;
  return Array.from(code.matchAll(/^[ \t]+@[\w.]+\(?/gm)).flatMap(({ 0: start, index }) => {
    const last = index + start.length - 1;
    const lineEnd = code.indexOf('\n', skeleton.closers.get(last) ?? last);
    const [comments = ''] = /^(?:\n\s*#[^\n]*)*/.exec(text.slice(lineEnd)) ?? [];
    return [[lineEnd, blank(comments)]];
  });
}

/** `f"{a:=^10}"` is no assignment. */
function equalsAsFill({ text, code }: Skeleton): Patch[] {
  return Array.from(text.matchAll(/:=(?<=\{[^{}()\n]*:=)/g))
    .filter(({ index }) => code[index] === '0')
    .map(({ index }) => [index + 1, '_']);
}
