import * as v from 'valibot';
import type { Subject } from '../gate/entry.ts';
import { diffSchema, type DiffReport, type FunctionRow, type SourceLine } from './model.ts';

/** A function with what only some formats show, which is worked out when they ask. */
export interface FunctionDetail {
  readonly row: FunctionRow;
  /** What it would take to pass as new code, if it would not. */
  readonly advice: () => string | undefined;
  readonly source: () => SourceLine[];
}

const { changes } = diffSchema.entries;

/** The baseline holds no cognitive complexity, so a change has only today's. */
export const detailedDiffSchema = v.strictObject({
  ...diffSchema.entries,
  changes: v.array(
    v.strictObject({
      ...changes.item.entries,
      cognitive: v.nullable(v.pipe(v.number(), v.integer(), v.minValue(0))),
    }),
  ),
});

export type DetailedDiff = v.InferOutput<typeof detailedDiffSchema>;
export type DetailedChange = DetailedDiff['changes'][number];

/** Tells apart the functions of one report. */
export function siteKey(site: {
  readonly file: string;
  readonly line: number | null;
  readonly func: string | null;
}): string {
  return `${site.file}\0${site.line}\0${site.func}`;
}

export function withCognitive(report: DiffReport, subjects: readonly Subject[]): DetailedDiff {
  const scores = new Map(
    subjects.map(({ file, name, measured }) => [
      siteKey({ file, line: measured.line, func: name }),
      measured.unit.cognitive,
    ]),
  );
  return {
    ...report,
    changes: report.changes.map((change) => ({
      ...change,
      cognitive: scores.get(siteKey(change)) ?? null,
    })),
  };
}
