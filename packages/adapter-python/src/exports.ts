import type { SyntaxNode } from '@gauntlet/core';

/** The names that top-level statements assign or add to `__all__`. */
export function namesInAll(statements: readonly SyntaxNode[]): Set<string> {
  const names = statements
    .filter(({ type }) => type === 'expression_statement')
    .filter(({ text }) => /^__all__\b(?!\.remove)/.test(text))
    .flatMap((list) => list.descendantsOfType('string_content'));
  return new Set(names.map((name) => name.text));
}
