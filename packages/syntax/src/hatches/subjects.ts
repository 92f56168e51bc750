import { ancestorsOf, field, type HatchRules, type SyntaxNode } from '@gauntlet/core';

export type Span = readonly [start: number, end: number];

/** The innermost statement, declaration or parameter, without its `export` or decorators. */
export function subjectOf(anchor: SyntaxNode, { subjects, decoration }: HatchRules): SyntaxNode {
  const lineage = [anchor, ...ancestorsOf(anchor)];
  const root = lineage.at(-1) ?? anchor;
  const nearest = lineage.find(({ type }) => type === decoration || subjects.test(type));
  let subject: SyntaxNode | null = nearest ?? root;
  while (subject && (subject.type === decoration || subject.isExtra)) {
    subject = subject.nextNamedSibling;
  }
  return field(subject, 'definition') ?? field(subject, 'declaration') ?? subject ?? root;
}

export function bodyOf(subject: SyntaxNode): SyntaxNode | null {
  return field(subject, 'body') ?? field(subject, 'consequence');
}
