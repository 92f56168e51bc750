import { countUpTo } from '@gauntlet/core';
import type { Span } from './subjects.ts';

// Reading code around its comments, which are given as starts and ends in turn.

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

export function withoutComments(
  text: string,
  comments: readonly number[],
  [start, end]: Span,
): string {
  let code = '';
  for (let from = start, next = countUpTo(comments, start - 1) & ~1; from < end; next += 2) {
    code += text.slice(from, Math.min(comments[next] ?? end, end));
    from = comments[next + 1] ?? end;
  }
  return code;
}
