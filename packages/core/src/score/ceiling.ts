import { compareText } from '../collections.ts';
import { crapScore } from './crap.ts';
import { statementCoverage, type MeasuredFunction } from './functions.ts';

export interface CeilingRow {
  readonly file: string;
  readonly line: number;
  readonly func: string;
  readonly complexity: number;
  readonly coverage: number;
  readonly crap: number;
  readonly pass: boolean;
}

/** A scorer's result: every function against one ceiling. */
export interface CeilingReport {
  readonly ceiling: number;
  readonly functions: readonly CeilingRow[];
  readonly summary: { readonly total: number; readonly failing: number; readonly max_crap: number };
}

export function holdToCeiling(
  measured: readonly MeasuredFunction[],
  ceiling: number,
): CeilingReport {
  const functions = measured.toSorted(byPosition).map((each): CeilingRow => {
    const { file, line, name, complexity } = each;
    const coverage = statementCoverage(each);
    const crap = crapScore(complexity, coverage);
    return { file, line, func: name, complexity, coverage, crap, pass: crap <= ceiling };
  });
  const summary = {
    total: functions.length,
    failing: functions.filter((row) => !row.pass).length,
    max_crap: functions.reduce((highest, row) => Math.max(highest, row.crap), 0),
  };
  return { ceiling, functions, summary };
}

export function byPosition(
  a: { readonly file: string; readonly line: number },
  b: { readonly file: string; readonly line: number },
): number {
  return compareText(a.file, b.file) || a.line - b.line;
}
