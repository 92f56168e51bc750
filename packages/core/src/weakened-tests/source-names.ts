import type { FileAtCommit } from './change.ts';

/** What the names in a test mean in the source. Calls are not resolved: a name is all there is. */
export interface SourceNames {
  /** The functions and types of either commit. */
  readonly known: ReadonlySet<string>;
  /** Those that the change renamed or deleted somewhere. */
  readonly retired: ReadonlySet<string>;
  readonly deleted: ReadonlySet<string>;
  /** Those that may hold a test's assertions: new ones, and those in a library for tests. */
  readonly mayAssert: ReadonlySet<string>;
}

const TEST_SUPPORT = /test|assert/i;

export function sourceNames(
  before: readonly FileAtCommit[],
  after: readonly FileAtCommit[],
  deletedFunctions: readonly string[],
): SourceNames {
  const [old, now] = [definitionCounts(before), definitionCounts(after)];
  const support = definitionCounts(after.filter(({ path }) => TEST_SUPPORT.test(path)));
  const deleted = deletedFunctions.flatMap((name) =>
    partsOf(name).filter((part, at, parts) => at === parts.length - 1 || !now.has(part)),
  );
  return {
    known: new Set([...old.keys(), ...now.keys()]),
    retired: new Set(moreOftenIn(old, now)),
    deleted: new Set(deleted),
    mayAssert: new Set([...moreOftenIn(now, old), ...support.keys()]),
  };
}

/** A type counts once, however many methods it has. */
function definitionCounts(files: readonly FileAtCommit[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { name, kind } of files.flatMap(({ facts }) => facts.units)) {
    if (kind === 'module') continue;
    const [own = '', ...outer] = partsOf(name).reverse();
    counts.set(own, (counts.get(own) ?? 0) + 1);
    for (const part of outer) counts.set(part, counts.get(part) ?? 0);
  }
  return counts;
}

function moreOftenIn(these: Map<string, number>, those: Map<string, number>): string[] {
  return [...these]
    .filter(([name, count]) => count > (those.get(name) ?? -1))
    .map(([name]) => name);
}

function partsOf(qualifiedName: string): string[] {
  return qualifiedName.match(/<\w+>|[\p{L}\p{N}_$]+/gu) ?? [];
}
