import type { NodeSpan, NodeTable, SyntaxNode } from './syntax-rules.ts';

/** The same rule for each of some node types. */
export function each<const Rule>(types: readonly string[], rule: Rule): NodeTable<Rule> {
  return Object.fromEntries(types.map((type) => [type, rule]));
}

/** Picks a node when it passes a test. */
export function when(test: (node: SyntaxNode) => boolean): (node: SyntaxNode) => SyntaxNode[] {
  return (node) => (test(node) ? [node] : []);
}

export function field(node: SyntaxNode | null | undefined, name: string): SyntaxNode | null {
  return node?.childForFieldName(name) ?? null;
}

/** Empty where the node has no such field. */
export function fieldText(node: SyntaxNode | null | undefined, name: string): string {
  return field(node, name)?.text ?? '';
}

export function childOfType(node: SyntaxNode, type: string): SyntaxNode | undefined {
  return node.children.find((child) => child.type === type);
}

/** A node's named children, less its comments. */
export function codeIn(node: SyntaxNode): SyntaxNode[] {
  return node.namedChildren.filter((child) => !child.isExtra);
}

/** Of spans in source order, those that start inside no other. */
export function outermost(spans: readonly NodeSpan[]): NodeSpan[] {
  const kept: NodeSpan[] = [];
  for (const span of spans) {
    if (span.startIndex >= (kept.at(-1)?.endIndex ?? 0)) kept.push(span);
  }
  return kept;
}
