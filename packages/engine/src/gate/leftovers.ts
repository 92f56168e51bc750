import { compareText } from '@gauntlet/core';
import { foldersAround, openTree, treePath, type Tree } from '../files/tree.ts';

/**
 * The `.gitignore` lines for what git would commit of some reports, and of all else that has
 * appeared since `before` was listed. A folder that holds nothing else is one line.
 */
export async function linesToIgnore(before: Tree, reports: readonly string[]): Promise<string[]> {
  if (!before.isGit) return [];
  const named = new Set(reports.map((report) => treePath(before, report)));
  const { untracked } = await openTree(before.root);
  const leftovers = new Set(untracked.filter((path) => named.has(path) || !before.files.has(path)));
  const inUse = new Set(
    [...before.files].filter((path) => !leftovers.has(path)).flatMap(foldersAround),
  );
  const outermost = Array.from(
    leftovers,
    (path) => foldersAround(path).findLast((folder) => folder !== '' && !inUse.has(folder)) ?? path,
  );
  return [...new Set(outermost)]
    .sort(compareText)
    .map((path) => `/${path.replace(/[*?[\\]/g, '\\$&')}`);
}
