import { HATCH_KINDS, type HatchesReport } from '@gauntlet/core';
import { paragraphs, place, plural, printable } from '../text.ts';
import { table, type Paint } from './table.ts';

export function hatchesTable({ hatches, summary }: HatchesReport, paint: Paint): string {
  const rows = hatches.map((hatch) => [hatch.kind, printable(place(hatch)), printable(hatch.text)]);
  const counts = HATCH_KINDS.filter((kind) => summary[kind] > 0).map(
    (kind) => `${summary[kind]} ${kind}`,
  );
  const total = paint.bold(plural(summary.total, 'hatch', 'hatches'));
  return paragraphs(table(['KIND', 'PLACE', 'TEXT'], rows, paint), [
    counts.length === 0 ? total : `${total}: ${counts.join(', ')}`,
  ]);
}
