import { lineAt, lineEnd, lineStart, type EditKind } from '@gauntlet/core';
import { mutatedText, type Mutant } from './mutant.ts';

const LINES_IN_A_DIFF = 4;
const LONGEST_QUOTE = 60;

/** The lines that a mutant changes, each after a `-` or a `+`, without their common indent. */
export function diffOf(mutant: Mutant): string {
  const { source } = mutant.file;
  const from = lineStart(source, lineAt(source, mutant.start));
  const to = lineEnd(source, lineAt(source, mutant.end));
  const mutated = mutatedText(mutant);
  const before = source.text.slice(from, to);
  const after = mutated.slice(from, to + mutated.length - source.text.length);
  const indent = new RegExp(`^[ \\t]{0,${before.length - before.trimStart().length}}`);
  const marked = (mark: string, text: string): string[] => {
    const lines = text.split('\n').map((line) => `${mark} ${line.replace(indent, '')}`);
    return lines.length > LINES_IN_A_DIFF
      ? [...lines.slice(0, LINES_IN_A_DIFF - 1), `${mark} …`]
      : lines;
  };
  return [...marked('-', before), ...marked('+', after)].join('\n');
}

const CHECKS: Readonly<Record<EditKind, (code: string) => string>> = {
  boundary: (code) => `Check the result when both sides of ${code} are equal.`,
  comparison: (code) => `Check the result both when ${code} holds and when it does not.`,
  logic: (code) => `Check the result when only one side of ${code} holds.`,
  arithmetic: (code) =>
    `Check the exact value that ${code} gives, with operands other than 0 and 1.`,
  negation: (code) => `Check the result both when ${code} holds and when it does not.`,
  boolean: (code) => `Check something that depends on this ${code}.`,
  return: (code) => `Check the value that is returned as ${code}.`,
  call: (code) => `Check the effect of ${code}.`,
};

/** What a test would have to do to kill a mutant. */
export function whatToCheck({ file, operator, start, end }: Mutant): string {
  const code = file.source.text.slice(start, end).replace(/\s+/g, ' ').replace(/;$/, '');
  const quote = `\`${code.length > LONGEST_QUOTE ? `${code.slice(0, LONGEST_QUOTE)}…` : code}\``;
  return Object.hasOwn(CHECKS, operator)
    ? CHECKS[operator as EditKind](quote)
    : `Check a result that depends on ${quote}.`;
}
