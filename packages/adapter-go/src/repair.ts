import {
  bracketsAfter,
  mend,
  type ParsedText,
  type Patch,
  type Repaired,
  type Skeleton,
} from '@gauntlet/core';

const LITERALS =
  /(\/\/[^\n]*|\/\*[^]*?\*\/)|`[^`]*`|"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'(?:[^'\\\n]|\\.)*'/g;

export function repair({ text, parses }: ParsedText): Repaired {
  // The grammar wants a line end after a last type declaration.
  if (!text.endsWith('\n')) return `${text}\n`;
  return mend(text, LITERALS, [
    (skeleton) => builtInsCalledWithValues(skeleton, parses),
    genericMethods,
    unterminatedGroups,
  ]);
}

/** The grammar takes only a type in `new` and `make`. Under another name, they take any value. */
function builtInsCalledWithValues(skeleton: Skeleton, parses: ParsedText['parses']): Patch[] {
  return bracketsAfter(skeleton, /\b(?:new|make)\s*\(/g)
    .filter(({ open, close }) => parses(`var _ = f${skeleton.text.slice(open, close + 1)}\n`))
    .map(({ start }) => [start, '_']);
}

/** `func (r R) M[T any]()` */
function genericMethods(skeleton: Skeleton): Patch[] {
  return bracketsAfter(skeleton, /^func\s*\([^()]*\)\s*[\p{L}\p{N}_]+\[/gmu).map(
    ({ open, close }) => [open, ' '.repeat(close + 1 - open)],
  );
}

/** `var ( a = 1 )`: the grammar wants a `;` or a line end before the bracket. */
function unterminatedGroups(skeleton: Skeleton): Patch[] {
  const { code } = skeleton;
  return bracketsAfter(skeleton, /\b(?:var|const|type)\s*\(/g).flatMap(
    ({ open, close }): Patch[] => {
      if (/[(;\n] *$/.test(code.slice(open, close).replaceAll('\t', ' '))) return [];
      if (skeleton.text[close - 1] === ' ') return [[close - 1, ';']];
      if (/^\n\s/.test(code.slice(close + 1, close + 3))) return [[close, ';)\n']];
      // With no room for a `;`, the declaration does without its brackets.
      return [open, close].map((bracket) => [bracket, ' ']);
    },
  );
}
