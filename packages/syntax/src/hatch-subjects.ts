import { countUpTo, field, type HatchRules, type SyntaxNode } from '@gauntlet/core';

export type Span = readonly [start: number, end: number];

/** From the root down to the node. Asking each node for its parent would search from the root anew. */
export function lineageOf(root: SyntaxNode, node: SyntaxNode): [SyntaxNode, ...SyntaxNode[]] {
  const lineage: [SyntaxNode, ...SyntaxNode[]] = [root];
  for (let at: SyntaxNode | null = root; at && at.id !== node.id;) {
    at = at.childWithDescendant(node);
    if (at) lineage.push(at);
  }
  return lineage;
}

/** The innermost statement, declaration or parameter, without its `export` or decorators. */
export function subjectOf(
  lineage: readonly [SyntaxNode, ...SyntaxNode[]],
  { subjects, decoration }: HatchRules,
): SyntaxNode {
  const [root] = lineage;
  const nearest = lineage.findLast(({ type }) => type === decoration || subjects.test(type));
  let subject: SyntaxNode | null = nearest ?? root;
  while (subject && (subject.type === decoration || subject.isExtra)) {
    subject = subject.nextNamedSibling;
  }
  return field(subject, 'definition') ?? field(subject, 'declaration') ?? subject ?? root;
}

export function bodyOf(subject: SyntaxNode): SyntaxNode | null {
  return field(subject, 'body') ?? field(subject, 'consequence');
}

/** The offset of the last character of code before an offset, or -1. */
export function codeBefore(text: string, comments: readonly number[], offset: number): number {
  let at = offset - 1;
  for (; at >= 0; at--) {
    const bounds = countUpTo(comments, at);
    if (bounds % 2 === 1) at = comments[bounds - 1] ?? 0;
    else if (text.charAt(at).trim()) break;
  }
  return at;
}

/** The offset of the first character of code from an offset on, or the text's length. */
export function codeAfter(text: string, comments: readonly number[], offset: number): number {
  let at = offset;
  for (; at < text.length; at++) {
    const bounds = countUpTo(comments, at);
    if (bounds % 2 === 1) at = (comments[bounds] ?? text.length) - 1;
    else if (text.charAt(at).trim()) break;
  }
  return at;
}
