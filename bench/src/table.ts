import { format } from 'prettier';
import type { Row } from './rows.ts';

/** A markdown section with one table, laid out as the docs are. */
export function section(title: string, rows: readonly Row[]): Promise<string> {
  const headings = [...new Set(rows.flatMap((row) => Object.keys(row)))];
  const lines = [
    headings,
    headings.map(() => '---'),
    ...rows.map((row) => headings.map((heading) => row[heading] ?? '')),
  ].map((cells) => `| ${cells.join(' | ')} |`);
  return format([`### ${title}`, '', ...lines].join('\n'), { parser: 'markdown' });
}
