import { blank, swapAll, type Swap } from '@gauntlet/core';

const COMMENT = /\/\/[^\n]*|\/\*(?:\/\*[^]*?\*\/|[^])*?\*\//;
const STRING = /\b[bc]?r(#*)"[^]*?"\1|"[^"\\]*(?:\\[^][^"\\]*)*"/;
const CHARACTER = /'(?:[^'\\]|\\.[^']*)'/u;
const PROSE = new RegExp([COMMENT, STRING, CHARACTER].map(({ source }) => source).join('|'), 'gu');

/** Attributes that stand in a list or before a value, and not before an item or a statement. */
const INLINE_ATTRIBUTES = /(?=#)(?<=[,(|=]\s*)(?:#\[(?:[^[\]]|\[[^\]]*\])*\]\s*)+/g;
const FIELD_PATTERN_ATTRIBUTES =
  /(?=#)(?<!\]\s*)(?:#\[[^\]]*\]\s*)+(?=(?:ref\s+)?(?:mut\s+)?\w+\s*(?:[,}]|:(?!:)))/g;

/** A pattern looks behind only once it has met its first character, or long gaps would be slow. */
const SWAPS: readonly Swap[] = [
  [/raw\b(?<=&\s*raw)(?!\s+(?:const|mut)\b)/g, '___'],
  // Qualifiers in an extern block.
  [/\bunsafe(?=\s+extern\s*(?:"\w*"\s*)?\{)/g, ''],
  [/\b(?:un)?safe(?=\s+static\b)|\bsafe(?=\s+fn\b)/g, ''],
  [/\bpub(?:\([\w\s:]*\))?(?=\s+type\s+\w+\s*;)/g, ''],
  [INLINE_ATTRIBUTES, ''],
  [FIELD_PATTERN_ATTRIBUTES, ''],
  // Macros that are named like a keyword or a type.
  [/\b(?:try|str|bool|char|[iu]size|[iuf]\d+)(?=!\s*[([{])/g, (name) => '_'.repeat(name.length)],
  // Tokens that only a macro's input can hold.
  [/~|\$(?![\w(])/g, '!'],
  [/where\b(?<=\bstruct\s+\w+\s*(?:<[^;{}]*>\s*)?where)[^;{}]*(?=;)/g, ''],
  [/\(\)(?=\s*:(?!:))/g, 'T'],
  [/'(?<=\bdyn\s+')\w+\s*\+/g, ''],
  [/-(?<=[<,]\s*-)(?=\d\w*\s*[,>])/g, ''],
  // Type arguments in a struct pattern.
  [/::<[^;{}()=]*>(?=\s*\{[^{}]*\}\s*(?:[=|,):]|if\b|in\b))/g, ''],
  // The rest in an assignment that takes a struct apart.
  [/\.\.(?=\s*\}[\s)\]}]*=(?![=>]))/g, ''],
];

/** The text with comments blanked and literals filled in, so that a pattern meets only code. */
export function codeOf(text: string): string {
  return text.replace(PROSE, (prose) =>
    prose.startsWith('/') ? blank(prose) : `"${'_'.repeat(prose.length - 2)}"`,
  );
}

/** Swaps the valid syntax that the grammar rejects. Comments, literals and lines stay as they are. */
export function repaired(text: string): string {
  const code = codeOf(text);
  const swapped = swapAll(code, SWAPS);
  return text.replace(/[^\n]/g, (character, at: number) =>
    swapped[at] === code[at] ? character : swapped.charAt(at),
  );
}
