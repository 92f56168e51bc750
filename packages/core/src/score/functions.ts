import { ascending } from '../collections.ts';
import {
  complexityOf,
  isScored,
  type FileFacts,
  type Fingerprint,
  type Unit,
  type UnitKind,
} from '../contract/facts.ts';
import { joinProbes, type UnitHits } from '../coverage/join.ts';
import type { FileProbes } from '../coverage/probes.ts';
import type { Measure } from '../coverage/report.ts';
import { measuredStatements } from '../coverage/spans.ts';
import { lineAt, type SourceText } from '../source-text.ts';

/**
 * A function is `empty` when it has nothing to test, `missing` when no report has data for it,
 * and `unmeasured` when that is expected: it is not built here, or its project has no coverage.
 */
export type CoverageStatus = 'measured' | 'empty' | 'missing' | 'unmeasured';

/** A unit with what the reports say of it. One without data has all its statements uncovered. */
export interface MeasuredFunction extends UnitHits {
  readonly file: string;
  readonly language: string;
  readonly kind: UnitKind;
  readonly name: string;
  readonly line: number;
  readonly endLine: number;
  readonly fileLines: number;
  readonly isPublic: boolean;
  readonly complexity: number;
  readonly status: CoverageStatus;
  readonly reportKind: ReportKind | undefined;
  readonly fingerprint: Fingerprint;
  readonly unit: Unit;
}

export interface ReportKind {
  readonly measure: Measure;
  readonly hasBranches: boolean;
}

export interface MeasureInput {
  readonly file: string;
  readonly language: string;
  readonly facts: FileFacts;
  readonly source: SourceText;
  readonly probes: FileProbes | undefined;
  /** Undefined in a project that has no coverage. */
  readonly reportKind: ReportKind | undefined;
  readonly isConditional: boolean;
  readonly statementLinesOnly: boolean;
}

const NO_HITS: UnitHits = {
  coveredStatements: [],
  uncoveredStatements: [],
  coveredBranches: [],
  uncoveredBranches: [],
};

export function measureFile(input: MeasureInput): MeasuredFunction[] {
  const { facts, probes } = input;
  const joined = probes ? joinProbes({ ...input, probes }) : [];
  return facts.units
    .map((unit, index) => measureUnit(unit, joined[index] ?? NO_HITS, input))
    .filter(({ unit }) => isScored(unit));
}

function measureUnit(unit: Unit, hits: UnitHits, input: MeasureInput): MeasuredFunction {
  const status = statusOf(unit, hits, input);
  const known = status === 'measured' ? hits : withoutData(unit, input.source);
  return {
    file: input.file,
    language: input.language,
    kind: unit.kind,
    name: unit.name,
    line: unit.line,
    endLine: unit.endLine,
    fileLines: input.facts.lines,
    isPublic: unit.isPublic,
    complexity: complexityOf(unit),
    status,
    reportKind: input.reportKind,
    fingerprint: unit.fingerprint,
    unit,
    coveredStatements: known.coveredStatements,
    uncoveredStatements: known.uncoveredStatements,
    coveredBranches: known.coveredBranches,
    uncoveredBranches: known.uncoveredBranches,
  };
}

function withoutData(unit: Unit, source: SourceText): UnitHits {
  const offsets = unit.kind === 'lambda' ? [unit.start] : measuredStatements(unit);
  const lines = offsets.map((offset) => lineAt(source, offset));
  return { ...NO_HITS, uncoveredStatements: lines.sort(ascending) };
}

function statusOf(unit: Unit, hits: UnitHits, input: MeasureInput): CoverageStatus {
  if (unit.kind !== 'lambda' && measuredStatements(unit).length === 0) return 'empty';
  if (hits.coveredStatements.length + hits.uncoveredStatements.length > 0) return 'measured';
  const isExpected = !input.reportKind || input.isConditional || unit.isConditional;
  return isExpected ? 'unmeasured' : 'missing';
}

/** In percent. */
export function statementCoverage(hits: UnitHits): number {
  const total = hits.coveredStatements.length + hits.uncoveredStatements.length;
  return total === 0 ? 100 : (100 * hits.coveredStatements.length) / total;
}

/** One file's functions as the scorers list them: lambdas fold in, and loose code is left out. */
export function declaredFunctions(
  measured: readonly MeasuredFunction[],
  { units }: FileFacts,
): MeasuredFunction[] {
  const folded = new Map<Unit | undefined, number>();
  for (const lambda of units.filter((unit) => unit.kind === 'lambda')) {
    let owner = units[lambda.parent];
    while (owner?.kind === 'lambda') owner = units[owner.parent];
    folded.set(owner, (folded.get(owner) ?? 0) + lambda.branches.length);
  }
  return measured
    .filter(({ kind }) => kind === 'function')
    .map((each) => ({ ...each, complexity: each.complexity + (folded.get(each.unit) ?? 0) }));
}
