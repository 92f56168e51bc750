import { groupBy } from '../collections.ts';
import type { MeasuredFunction } from '../score/functions.ts';
import { lineAt, lineText, type SourceText } from '../source-text.ts';
import type { SourceLine } from './model.ts';

/** A function's source, marked with its own coverage and branch points. */
export function sourceLinesOf(measured: MeasuredFunction, source: SourceText): SourceLine[] {
  const counter = (lines: readonly number[]): ((line: number) => number) => {
    const groups = groupBy(lines, (line) => line);
    return (line) => groups.get(line)?.length ?? 0;
  };
  const covered = counter(measured.coveredStatements);
  const uncovered = counter(measured.uncoveredStatements);
  const untestedBranches = counter(measured.uncoveredBranches);
  const branchPoints = counter(measured.unit.branches.map((offset) => lineAt(source, offset)));
  const coverageAt = (line: number): SourceLine['coverage'] => {
    if (covered(line) === 0) return uncovered(line) === 0 ? null : 'uncovered';
    return uncovered(line) + untestedBranches(line) === 0 ? 'covered' : 'partial';
  };
  const lastLine = Math.max(measured.endLine, measured.uncoveredStatements.at(-1) ?? 0);
  return Array.from({ length: lastLine - measured.line + 1 }, (_, index) => {
    const line = measured.line + index;
    return {
      line,
      text: lineText(source, line),
      coverage: coverageAt(line),
      branch_points: branchPoints(line),
      untested_branches: untestedBranches(line),
    };
  });
}
