import { groupBy, inOrder } from '../collections.ts';
import type { FileFacts, Unit } from '../contract/facts.ts';
import { indentEnd, lineAt, type SourceText } from '../source-text.ts';
import { calledUnits } from './calls.ts';
import type { FileProbes, Probe } from './probes.ts';
import { isWithin, measuredStatements, ownerLookup } from './spans.ts';

/** What a report says of one unit's own code. Each list is sorted and has a line for each item. */
export interface UnitHits {
  readonly coveredStatements: readonly number[];
  readonly uncoveredStatements: readonly number[];
  readonly coveredBranches: readonly number[];
  readonly uncoveredBranches: readonly number[];
}

export interface JoinInput {
  readonly facts: FileFacts;
  readonly source: SourceText;
  readonly probes: FileProbes;
  readonly statementLinesOnly: boolean;
}

type Hit = Pick<Probe, 'line' | 'hit'>;

/** Gives each statement and branch to the innermost unit around it. The result is by unit. */
export function joinProbes(input: JoinInput): UnitHits[] {
  const { facts, source, probes } = input;
  const ownerOf = probeOwner(facts, probes.statements);
  const statements = groupBy(probes.statements, ownerOf);
  const branches = groupBy(probes.branches, ownerOf);
  const called = calledUnits(facts, source, probes.calls);
  const byLine = probes.measure === 'lines' ? groupBy(probes.statements, lineOf) : undefined;

  return facts.units.map((unit, index) => {
    const wasCalled = called.get(index);
    let own: readonly Hit[] = statements.get(index) ?? [];
    if (byLine && input.statementLinesOnly) own = onStatementLines(own, unit, source);
    if (byLine && own.length === 0 && unit.kind === 'function') {
      own = sharedLines(unit, source, byLine, wasCalled);
    }
    const ownStatements = linesByHit(own, wasCalled);
    const ownBranches = linesByHit(branches.get(index) ?? [], wasCalled);
    return {
      coveredStatements: ownStatements.covered,
      uncoveredStatements: ownStatements.uncovered,
      coveredBranches: ownBranches.covered,
      uncoveredBranches: ownBranches.uncovered,
    };
  });
}

function lineOf(hit: Hit): number {
  return hit.line;
}

function probeOwner(facts: FileFacts, statements: readonly Probe[]): (probe: Probe) => number {
  const ownerAt = ownerLookup(facts);
  const linesRun = new Set(statements.filter((probe) => probe.wholeLine && probe.hit).map(lineOf));
  return ({ offset, wholeLine, hit }) => {
    const index = ownerAt(offset);
    const unit = facts.units[index];
    // A line such as `});` runs with the statement that the function is part of.
    const closesExpression = wholeLine && unit?.isExpression && offset === unit.end - 1;
    if (!closesExpression || unit.statements.includes(offset)) return index;
    // If that statement ran and this line did not, the line is the function's own return.
    return !hit && linesRun.has(unit.line) ? index : ownerAt(unit.end);
  };
}

function onStatementLines(hits: readonly Hit[], unit: Unit, source: SourceText): Hit[] {
  const lines = new Set(measuredStatements(unit).map((offset) => lineAt(source, offset)));
  return hits.filter((hit) => lines.has(hit.line));
}

/** A body that starts on its parent's line has no line of its own, and borrows that one. */
function sharedLines(
  unit: Unit,
  source: SourceText,
  byLine: ReadonlyMap<number, readonly Hit[]>,
  wasCalled: boolean | undefined,
): Hit[] {
  const [first] = unit.statements;
  if (first === undefined) return [];
  const line = lineAt(source, first);
  if (isWithin(unit.measured, indentEnd(source, line))) return [];
  const hit = wasCalled ?? (byLine.get(line) ?? byLine.get(unit.line))?.some((each) => each.hit);
  return hit === undefined ? [] : [{ line, hit }];
}

function linesByHit(
  hits: readonly Hit[],
  wasCalled: boolean | undefined,
): Record<'covered' | 'uncovered', number[]> {
  const covered: number[] = [];
  const uncovered: number[] = [];
  for (const { line, hit } of hits) (hit && wasCalled !== false ? covered : uncovered).push(line);
  return { covered: inOrder(covered), uncovered: inOrder(uncovered) };
}
