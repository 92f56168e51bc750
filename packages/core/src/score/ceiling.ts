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

/** Generated functions are listed only: nobody can test or split them, so they never fail. */
export function holdToCeiling(
  measured: readonly MeasuredFunction[],
  generated: readonly MeasuredFunction[],
  ceiling: number,
): CeilingReport {
  const judged = measured.map((each) => toRow(each, ceiling));
  const functions = [...judged, ...generated.map((each) => toRow(each, Infinity))].sort(byPosition);
  const summary = {
    total: functions.length,
    failing: judged.filter((row) => !row.pass).length,
    max_crap: judged.reduce((highest, row) => Math.max(highest, row.crap), 0),
  };
  return { ceiling, functions, summary };
}

function toRow(measured: MeasuredFunction, ceiling: number): CeilingRow {
  const { file, line, name, complexity } = measured;
  const coverage = statementCoverage(measured);
  const crap = crapScore(complexity, coverage);
  return { file, line, func: name, complexity, coverage, crap, pass: crap <= ceiling };
}

export function byPosition(
  a: { readonly file: string; readonly line: number },
  b: { readonly file: string; readonly line: number },
): number {
  return compareText(a.file, b.file) || a.line - b.line;
}
