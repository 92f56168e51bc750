import { argumentsOf, field, parentOf, type SyntaxNode } from '@gauntlet/core';

const FUNCTION = /^(arrow_function|function_expression|generator_function)$/;

/** A row of names, members and calls: `it.each(rows)('title', run)` has `it` and `each`. */
export interface Chain {
  readonly head: SyntaxNode;
  readonly names: readonly string[];
}

export function chainOf(end: SyntaxNode): Chain {
  const names: string[] = [];
  let head = end;
  for (let inner = linkIn(head); inner; inner = linkIn(head)) {
    const member = field(head, 'property')?.text ?? field(head, 'index')?.text.slice(1, -1);
    if (member !== undefined) names.unshift(member);
    head = inner;
  }
  return { head, names: [head.childCount === 0 ? head.text : '', ...names] };
}

function linkIn(node: SyntaxNode): SyntaxNode | null {
  return field(node, 'object') ?? field(node, 'function');
}

/** The whole chain that a node is part of. */
export function outermost(node: SyntaxNode): SyntaxNode {
  const parent = parentOf(node);
  return parent && linkIn(parent)?.id === node.id ? outermost(parent) : node;
}

export function declaresTest(call: SyntaxNode): boolean {
  const [title, ...rest] = argumentsOf(call);
  return title !== undefined && isString(title) && rest.some(isFunction);
}

export function isString({ type }: SyntaxNode): boolean {
  return type === 'string' || type === 'template_string';
}

export function isFunction({ type }: SyntaxNode): boolean {
  return FUNCTION.test(type);
}
