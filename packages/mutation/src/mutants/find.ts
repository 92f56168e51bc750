import {
  isWithin,
  lineAt,
  type Edit,
  type FileFacts,
  type MeasuredFunction,
  type SourceText,
  type SyntaxNode,
} from '@gauntlet/core';
import { runPass, visiting, withTree } from '@gauntlet/syntax';
import type { Mutant, MutatedFile } from './mutant.ts';

export interface FoundMutant extends Mutant {
  readonly owner: MeasuredFunction;
  readonly isCovered: boolean;
}

export interface SearchedFile extends MutatedFile {
  readonly facts: FileFacts;
  /** All of its functions, in source order. */
  readonly functions: readonly MeasuredFunction[];
}

/** Every mutant of a file's functions, in source order. */
export function findMutants(file: SearchedFile): Promise<FoundMutant[]> {
  const { adapter, path, source, facts } = file;
  const functions = file.functions.filter(({ kind }) => kind === 'function');
  const found: FoundMutant[] = [];
  const add = ({ kind: operator, node, replacement }: Edit): void => {
    const { startIndex: start, endIndex: end } = node;
    const owner = functions.findLast(({ unit }) => isWithin(unit.measured, start));
    if (!owner || isWithin(facts.testSpans, start)) return;
    const isCovered = wasRun(node, owner, source);
    found.push({ file, owner, operator, start, end, replacement, isCovered });
  };
  const visitors = (adapter.mutation?.operators ?? []).map((operator) =>
    visiting(operator, (node, editsOf) => {
      editsOf(node).forEach(add);
    }),
  );
  return withTree(adapter, { path, text: source.text }, (root) => {
    runPass(root, visitors);
    return found.sort((a, b) => a.start - b.start);
  });
}

/** Asks the nearest line with data on which the node, or something around it, starts. */
function wasRun(site: SyntaxNode, owner: MeasuredFunction, source: SourceText): boolean {
  const { unit, coveredStatements, uncoveredStatements } = owner;
  for (let node: SyntaxNode | null = site; node && node.startIndex > unit.start;) {
    const line = lineAt(source, node.startIndex);
    const ran = coveredStatements.filter((each) => each === line).length;
    const missed = uncoveredStatements.filter((each) => each === line).length;
    if (ran === 1 && missed === 1) {
      // Of two statements on a line, as in `if (a) return b`, the first is the one that ran.
      const onLine = unit.statements.filter((offset) => lineAt(source, offset) === line);
      return onLine.length !== 2 || site.startIndex < (onLine[1] ?? 0);
    }
    if (ran + missed > 0) return ran > 0;
    node = node.parent;
  }
  return coveredStatements.length > 0;
}
