import { blank, patched, type NodeSpan, type ParsedText, type Patch } from '@gauntlet/core';

/** Each string and, in the first group, each comment. */
export const LITERALS =
  /(#[^\n]*)|("""|''')[^\\]*?(?:\\[^][^\\]*?)*?\2|(["'])[^\\\n]*?(?:\\[^][^\\\n]*?)*?\3/g;

const LONG_RUN = /(?:^[ \t]*#.*\n(?:[ \t]*\n)*){100}/m;
/** A comment line that is indented as the comment lines on both sides of it are. */
const INNER_LINE = /(?<=^\1#.*\n(?:[ \t]*\n)*([ \t]*))#.*(?=\n(?:[ \t]*\n)*\1#)/my;

/**
 * At each comment line, the grammar reads ahead through all that follow, which is quadratic.
 * The first and last lines of a run are enough to tell it where a block ends.
 */
export function withShortCommentRuns(text: string): string {
  if (!LONG_RUN.test(text)) return text;
  const patches = commentsIn(text).flatMap(({ startIndex }): Patch[] => {
    INNER_LINE.lastIndex = startIndex;
    const [comment] = INNER_LINE.exec(text) ?? [];
    return comment ? [[startIndex, blank(comment)]] : [];
  });
  return patched(text, patches);
}

export function lostComments({ original, text }: ParsedText): NodeSpan[] {
  return commentsIn(original).filter(({ startIndex }) => text[startIndex] !== '#');
}

function commentsIn(text: string): NodeSpan[] {
  return [...text.matchAll(LITERALS)].flatMap(({ 1: comment, index }) =>
    comment ? { startIndex: index, endIndex: index + comment.length } : [],
  );
}
