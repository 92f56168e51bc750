import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { memoised } from '@gauntlet/core';
import { statsOf } from '../files/links.ts';
import { folderOf, foldersAround, type Tree } from '../files/tree.ts';
import { uncommittedIn } from '../git/changes.ts';
import { commitsSince } from '../git/recent.ts';

export interface Change {
  readonly path: string;
  readonly how: 'modified' | 'deleted' | 'moved';
}

/**
 * Finds a file that changed after a report was made. A newer file counts only when git shows a
 * real change since then, because a checkout makes every file new.
 */
export async function changeAfter(
  tree: Tree,
  report: string,
  matters: (path: string) => boolean,
): Promise<Change | undefined> {
  if (!tree.isGit) return undefined;
  const madeAt = statSync(report).mtimeMs;
  const second = Math.floor(madeAt / 1000);
  const [uncommitted, commits] = await Promise.all([
    uncommittedIn(tree),
    commitsSince(tree, second),
  ]);
  const candidatesIn = (paths: readonly string[], before: number): Candidate[] =>
    paths.filter(matters).map((path) => ({ path, before }));
  // Git keeps whole seconds. A commit in the report's own second may have come first, so there the
  // file's own time must show that it was edited before the commit, not checked out after it.
  const committed = commits.flatMap(({ time, paths }) =>
    candidatesIn(paths, time > second ? Infinity : (second + 1) * 1000),
  );
  return firstChange(tree, [...committed, ...candidatesIn([...uncommitted], Infinity)], madeAt);
}

function firstChange(
  tree: Tree,
  candidates: readonly Candidate[],
  madeAt: number,
): Change | undefined {
  const modifiedAt = memoised((path: string) => statsOf(join(tree.root, path))?.mtimeMs);
  const emptiedAt = memoised((folder: string) => lastDeletionIn(tree, folder));
  const firstBy = (timeOf: (path: string) => number): string | undefined =>
    candidates.find(({ path, before }) => {
      const time = timeOf(path);
      return time > madeAt && time < before;
    })?.path;

  const path = firstBy((each) => modifiedAt(each) ?? emptiedAt(folderOf(each)));
  if (path !== undefined) {
    return { path, how: modifiedAt(path) === undefined ? 'deleted' : 'modified' };
  }
  // A file that moved is gone from somewhere. Without that, its times may tell of a mere chmod.
  if (candidates.every((each) => modifiedAt(each.path) !== undefined)) return undefined;
  const moved = firstBy((each) => movedAt(tree, each, madeAt));
  return moved === undefined ? undefined : { path: moved, how: 'moved' };
}

interface Candidate {
  readonly path: string;
  /** The change counts only if it was made before this time. */
  readonly before: number;
}

/** A file is born before its folder lists it, and the kernel's clock may tick in between. */
const CLOCK_TICK_MS = 10;

/** A deletion leaves its time on the folder, unless something was put there since. */
function lastDeletionIn({ root }: Tree, start: string): number {
  for (const folder of [start, ...foldersAround(start)].map((each) => join(root, each))) {
    const stats = statsOf(folder);
    if (!stats?.isDirectory()) continue;
    const isExplained = readdirSync(folder).some(
      (name) => (statsOf(join(folder, name))?.birthtimeMs ?? 0) + CLOCK_TICK_MS >= stats.mtimeMs,
    );
    return isExplained ? 0 : stats.mtimeMs;
  }
  return 0;
}

/**
 * A move keeps the modification time of a file or folder, and sets its status time. So does a
 * copy that preserves times, but that is born after the report that was copied with it.
 */
function movedAt({ root }: Tree, path: string, madeAt: number): number {
  if (!statsOf(join(root, path))) return 0;
  const times = [path, ...foldersAround(path).slice(0, -1)].map((each) => {
    const { birthtimeMs = 0, ctimeMs = 0, mtimeMs = 0 } = statsOf(join(root, each)) ?? {};
    return birthtimeMs > 0 && birthtimeMs <= madeAt && ctimeMs > mtimeMs ? ctimeMs : 0;
  });
  return Math.max(...times);
}
