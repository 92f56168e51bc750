// Escaping is not enough: forges find @mentions, #references and links after they have rendered
// the markdown. Only code spans are left alone, so that is where users' text goes.
import { clip, printable } from '../text.ts';

const LONGEST_TEXT = 1000;
const PLAIN_WORD = /^\(?(\p{L}+([-']\p{L}+)*|\d+([.-]\d+)?%?|→)\)?[,.:;]?$/u;
const SPAN_OR_WORD = /(?<!\S)`([^`]+)`([,.:;]?)(?!\S)|\S+/g;

export function code(text: string): string {
  const shown = printable(clip(text, LONGEST_TEXT));
  if (shown.trim() === '') return shown;
  const longestRun = Math.max(0, ...(shown.match(/`+/g) ?? []).map((run) => run.length));
  const fence = '`'.repeat(longestRun + 1);
  const padding = /^[` ]|[` ]$/.test(shown) ? ' ' : '';
  return fence + padding + shown + padding + fence;
}

/** A sentence that may quote users' text. It must not start a line. */
export function prose(text: string): string {
  return printable(clip(text, LONGEST_TEXT)).replace(
    SPAN_OR_WORD,
    (word, span: string | undefined, stop: string) => {
      if (span !== undefined) return code(span) + stop;
      return PLAIN_WORD.test(word) ? word : code(word);
    },
  );
}

export function tableRow(cells: readonly string[]): string {
  return `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
}

/** Headings that start with `>` stand over figures, which go to the right. */
export function tableHead(headings: readonly string[]): string[] {
  return [
    tableRow(headings.map((heading) => heading.replace(/^>/, ''))),
    tableRow(headings.map((heading) => (heading.startsWith('>') ? '--:' : '---'))),
  ];
}
