import { byPosition } from '../collections.ts';
import { crapScore } from '../score/crap.ts';
import { statementCoverage, type MeasuredFunction } from '../score/functions.ts';
import type { CeilingReport, CeilingRow } from './model.ts';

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
