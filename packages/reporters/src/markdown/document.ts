import type { Report } from '../report.ts';
import { paragraphs } from '../text.ts';
import { sectionsOf, type Section } from './sections.ts';

/** The line by which a job finds its own comment, to update it. */
const COMMENT_MARKER = '<!-- gauntlet -->';

// GitHub refuses a comment over 65,536 characters, and a job summary over 1 MiB. Both leave room
// for a line that the job adds.
const COMMENT_BYTES = 64_000;
const SUMMARY_BYTES = 1_000_000;
const COMMENT_ROWS = 50;

export function markdown(report: Report): string {
  return page(sectionsOf(report));
}

export function page(sections: readonly Section[]): string {
  return fitted(sections, Infinity, SUMMARY_BYTES);
}

export function prComment(report: Report): string {
  return `${COMMENT_MARKER}\n${fitted(sectionsOf(report), COMMENT_ROWS, COMMENT_BYTES)}`;
}

/** Drops whole rows until it fits, so that no cut can leave markup open. */
function fitted(sections: readonly Section[], mostRows: number, mostBytes: number): string {
  const text = paragraphs(...sections.flatMap((section) => blocksOf(section, mostRows)));
  if (Buffer.byteLength(text) <= mostBytes) return text;
  const longest = Math.max(...sections.map(({ rows = [] }) => rows.length));
  return fitted(sections, Math.floor(Math.min(mostRows, longest) * 0.75), mostBytes);
}

function blocksOf({ head, rows, total, fold }: Section, mostRows: number): (readonly string[])[] {
  if (rows === undefined) return [head];
  if (rows.length === 0) return [];
  const shown = rows.slice(0, mostRows);
  const hidden = (total ?? rows.length) - shown.length;
  const blocks = [[...head, ...shown], hidden > 0 ? [`… and ${hidden} more.`] : []];
  return fold ? [[`<details><summary>${fold}</summary>`], ...blocks, ['</details>']] : blocks;
}
