import { stripVTControlCharacters } from 'node:util';
import picocolors from 'picocolors';

export type Paint = ReturnType<typeof picocolors.createColors>;

export function paintFor(hasColour: boolean): Paint {
  return picocolors.createColors(hasColour);
}

/**
 * Aligns columns, and gives no lines when there are no rows. Headings that start with `>` stand
 * over figures, which go to the right.
 */
export function table(
  headings: readonly string[],
  rows: readonly (readonly string[])[],
  paint: Paint,
): string[] {
  if (rows.length === 0) return [];
  const all = [headings.map((heading) => paint.dim(heading.replace(/^>/, ''))), ...rows];
  const widths = headings.map((_, column) =>
    all.reduce((most, row) => Math.max(most, widthOf(row[column] ?? '')), 0),
  );
  return all.map((row) => {
    const cells = row.map((cell, column) => {
      const padding = ' '.repeat((widths[column] ?? 0) - widthOf(cell));
      return headings[column]?.startsWith('>') ? padding + cell : cell + padding;
    });
    return cells.join('  ').trimEnd();
  });
}

function widthOf(cell: string): number {
  return (cell.includes('\x1b') ? stripVTControlCharacters(cell) : cell).length;
}

/** The line under a table that `--top` cut short, if it did. */
export function moreRows(hidden: number, paint: Paint): string[] {
  return hidden > 0 ? [paint.dim(`… and ${hidden} more. --top 0 shows all.`)] : [];
}
