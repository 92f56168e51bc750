import { BLOCK_MARK, type Mark } from '@gauntlet/core';

/** No line branches this many ways. A larger figure is damage, and would exhaust the memory. */
const MOST_OUTCOMES = 10_000;

export function wholeNumber(value: unknown, what: string, line?: number): number {
  const number = typeof value === 'string' && value !== '' ? Number(value) : value;
  if (typeof number === 'number' && Number.isInteger(number)) return number;
  const subject = line === undefined ? what : `${what} of line ${line}`;
  throw new Error(`${subject} is ${value === undefined ? 'missing' : 'not a whole number'}`);
}

/** Marks for a line of which only the totals are known. Shards then merge to the best of them. */
export function outcomes(line: number, taken: number, total: number): Mark[] {
  if (total > MOST_OUTCOMES) throw new Error(`line ${line} has ${total} branches`);
  const marks: Mark[] = [];
  while (marks.length < total) marks.push({ line, hit: marks.length < taken });
  return marks;
}

/** V8's blocks as call marks. One more stands for the file, in case nothing in it was called. */
export function blockMarks(blocks: readonly Mark[]): Mark[] {
  const file: Mark = { line: 1, hit: false };
  return [file, ...blocks].map(({ line, column, hit }) => ({ line, column, hit, id: BLOCK_MARK }));
}
