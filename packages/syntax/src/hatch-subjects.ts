import { ancestorsOf, countUpTo, field, type HatchRules, type SyntaxNode } from '@gauntlet/core';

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

/** The bounds of comments, with those that only layout parts as one, to be stepped over at once. */
export function commentRuns(text: string, comments: readonly number[]): number[] {
  return comments.filter((_, index) => {
    const gapStart = index % 2 === 1 ? index : index - 1;
    const [from, to] = [comments[gapStart], comments[gapStart + 1]];
    return from === undefined || to === undefined || /\S/.test(text.slice(from, to));
  });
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
