import type { HatchFile, HatchRules } from '@gauntlet/core';
import { comments } from './comments.ts';
import { anyAndSkips } from './names.ts';

export const hatches: HatchRules = {
  commentTypes: ['comment'],
  lostComments,
  comments,
  code: [anyAndSkips],
  subjects:
    /_(statement|definition)$|^typed_(default_)?parameter$|^(el\w+|except|finally|case)_clause$/,
  decoration: 'decorator',
};

/** Joining a line to the one above blanks the comment between them, which leaves it in no token. */
function lostComments({ text, nodeAt }: HatchFile): [number, number][] {
  return [...text.matchAll(/#.*/g)]
    .filter(([comment]) => /noqa|nosec|ignore|pragma|pylint/i.test(comment))
    .filter(({ index }) => !/^(comment|string_content|format_specifier)$/.test(nodeAt(index).type))
    .map(({ index, 0: comment }) => [index, index + comment.length]);
}
