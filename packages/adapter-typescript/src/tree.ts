import { codeIn, type SyntaxNode } from '@gauntlet/core';

/** Nodes that pass a value on unchanged. */
export const WRAPPERS = /^(parenthesized|as|satisfies|non_null)_expression$|^type_assertion$/;

/** Coverage tools place an expression at its first token inside any parentheses. */
export function withoutParentheses(node: SyntaxNode): SyntaxNode {
  let inner = node;
  while (inner.type === 'parenthesized_expression') {
    const [content] = codeIn(inner);
    if (!content) break;
    inner = content;
  }
  return inner;
}
