import { groupBy } from '../collections.ts';
import { traceLineage } from '../identity/lineage.ts';
import { isCommonplace } from '../identity/likeness.ts';
import type { Identity } from '../score/measurement.ts';
import type { History } from './history.ts';

/** Code that was scored at the merge base, and that the gate now sees less of. */
export interface Escape {
  readonly file: string;
  readonly line: number;
  readonly reason: string;
  /** Why its file is left out, if it is. */
  readonly why?: string;
}

/** A function in a file that is not scored. */
export interface HiddenFunction extends Identity {
  readonly line: number;
  /** Why its file is left out. */
  readonly why: string;
}

/** Up to this complexity, a commonplace function or a namesake turns up in any file by chance. */
const FEW_BRANCHES = 3;

/** One for each file that code escaped to. */
export function escapedCode(history: History, hidden: readonly HiddenFunction[]): Escape[] {
  const leftOut = traceLineage(history.removed, hidden).families.flatMap(
    ({ before, heir, pieces }) => {
      const now = heir?.after ?? pieces[0];
      const isFaint = isCommonplace(before) || heir?.descent === 'rewritten';
      const isChance = now?.file !== before.file && isFaint && before.complexity <= FEW_BRANCHES;
      return now && !isChance ? { ...now, name: before.name, how: `left out (${now.why})` } : [];
    },
  );
  const dimmed = [...history.families].flatMap(
    ([{ file, measured, status, isAllowed, isInScope }, { before }]) => {
      if (!isInScope) return [];
      const place = { file, line: measured.line, name: before.name, why: undefined };
      if (isAllowed && !before.isAllowed && file !== before.file)
        return { ...place, how: 'under an allow' };
      return status === 'unmeasured' && before.isMeasurable ? { ...place, how: 'unmeasured' } : [];
    },
  );
  return Array.from(groupBy([...leftOut, ...dimmed], ({ file }) => file).values()).map(
    ([first, ...others]) => {
      const what =
        others.length === 0 ? `${first.name} was` : `${first.name} and ${others.length} more were`;
      const reason = `${what} scored at the merge base, and ${others.length === 0 ? 'is' : 'are'} now ${first.how}`;
      return { file: first.file, line: first.line, reason, why: first.why };
    },
  );
}
