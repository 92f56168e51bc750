import { sum } from '../collections.ts';
import { membersOf, traceLineage, type Family } from '../identity/lineage.ts';
import type { Identity } from '../score/measurement.ts';
import type { Subject } from './entry.ts';
import { STATEMENTS_PER_PIECE } from './growth.ts';

/** A function at the merge base, where there is source and no coverage. */
export interface BaseFunction extends Identity {
  readonly lines: number;
  readonly statementCount: number;
  /** Built everywhere, in a project with coverage. */
  readonly isMeasurable: boolean;
  readonly isAllowed: boolean;
}

/** What this change did to each function. */
export interface History {
  /** The merge base is HEAD itself, so it vouches for nothing: the baseline alone judges. */
  readonly isHead: boolean;
  readonly changedFiles: ReadonlySet<string>;
  /** For the functions of changed files that were there before. */
  readonly families: ReadonlyMap<Subject, Family<BaseFunction, Subject>>;
  readonly removed: readonly BaseFunction[];
}

/** `before` holds the functions of the changed files only. */
export function traceHistory(
  before: readonly BaseFunction[],
  subjects: readonly Subject[],
  base: Pick<History, 'isHead' | 'changedFiles'>,
): History {
  const after = subjects.filter(({ file }) => base.changedFiles.has(file));
  const { families, removed } = traceLineage(before, after);
  const byMember = families.flatMap((family) =>
    membersOf(family).map((each) => [each, family] as const),
  );
  return { ...base, families: new Map(byMember), removed };
}

/** The code was at the merge base already, and this change at most moved it or edited it lightly. */
export function isInherited(subject: Subject, history: History | undefined): boolean {
  if (!history || history.isHead) return false;
  if (!history.changedFiles.has(subject.file)) return true;
  const family = history.families.get(subject);
  if (!family || (family.heir?.descent === 'rewritten' && family.pieces.length === 0)) return false;
  // A formatter's braces can add statements.
  if (family.heir?.descent === 'unedited') return true;
  const members = membersOf(family);
  const glue = family.pieces.length === 0 ? 0 : STATEMENTS_PER_PIECE * members.length;
  return (
    1 + sum(members, (each) => each.complexity - 1) <= family.before.complexity &&
    sum(members, (each) => each.measured.unit.statements.length) <=
      family.before.statementCount + glue
  );
}
