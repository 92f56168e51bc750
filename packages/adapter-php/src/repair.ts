import { blank, swapAll, type ParsedText, type Swap } from '@gauntlet/core';

/** No swap touches a quote or a line break, so it does no harm inside a string or a comment. */
const SWAPS: readonly Swap[] = [
  // The modifiers of a promoted parameter.
  [
    /(?<![$\w>])(?:(?:(?:public|protected|private)(?:\(set\))?|readonly|final)\s+)+(?=[\w\\?|&() ]*\$)(?!(?:\w+ +)*(?:function|fn|class|const)\b)/gi,
    plainModifier,
  ],
  [/\(void\)(?=\s*[$\w\\(@])/gi, ''],
  // Keywords that are called like functions.
  [/\bclone(?=\((?:[^();]|\([^();]*\))*?(?:,|\.\.\.|\w:(?!:)))/gi, identifier],
  [/\b(?:exit|die)(?=\s*\(\s*(?:\w+\s*:(?!:)|\.\.\.))/gi, identifier],
  [/\benum(?=\s*\()/gi, identifier],
  // An assignment as the operand of `clone`.
  [/\bclone(?=\s+\$[\w$>[\]-]+\s*=(?![=>]))/gi, '!'],
  // An XML declaration is output, and no short opening tag.
  [/<\?(?=xml\b)/g, '<'],
  // Group imports, with a leading backslash or a trailing comma.
  [/\buse\s+(?:function\s+|const\s+)?[\w\\]+\\\s*\{[^{}]*\}/gi, plainGroup],
  [/,(?=\s*=>)(?<=\bdefault\s*,)/gi, ''],
  // A keyword in "$row[class]" or "$row->class".
  [/(?<=\$\w+\[)[a-z_]+(?=\])|(?<=\$\w+->)[a-z_]+/gi, identifier],
  [/,(?<=\bdeclare\s*\(\s*\w+\s*=\s*\w+\s*,)\s*\w+\s*=\s*[\w'-]+(?=\s*\))/gi, ''],
  // Names may hold any character beyond ASCII.
  [/[\ud800-\udfff]/g, '_'],
  // A raw NUL in a string. A UTF-16 file has no opening tag, and stays refused.
  [/<\?php\s[^]*/i, (code) => code.replaceAll('\0', '\x01')],
];

const HALT = /(?<=^[ \t]*(?:<\?php\s+)?__halt_compiler\s*\(\s*\)\s*;)[^]+/im;

export function repair({ text, parses }: ParsedText): string {
  const swapped = swapAll(text, SWAPS);
  // What follows is data, unless the call itself stands in a string or a comment.
  const halted = swapped.replace(HALT, blank);
  return halted !== swapped && parses(halted) ? halted : swapped;
}

function identifier(word: string): string {
  return '_'.repeat(word.length);
}

/** Keeps the plain visibility, which is all that scoring reads. */
function plainModifier(modifiers: string): string {
  const others = /\w+\(set\)|readonly|final/gi;
  const kept = modifiers.replace(others, blank);
  return /\w/.test(kept) ? kept : kept.replace(/^ {6}/, 'public');
}

function plainGroup(group: string): string {
  return group.replace(/(?<=^(?:\w+\s+)+)\\|,(?=(?:\s|\/\/.*)*\}$)/g, ' ');
}
