import type { Tree } from '../files/tree.ts';
import { isShallow } from './changes.ts';
import { gitFields } from './run.ts';

const SECONDS_PER_DAY = 86_400;

/**
 * Commits by file, from one pass over the history. The window ends at HEAD's date, so that a
 * commit scores the same on any day. Undefined where the history is not all there.
 */
export async function commitsByFile(
  tree: Tree,
  days: number,
): Promise<Map<string, number> | undefined> {
  if (!tree.isGit) return undefined;
  const commits = new Map<string, number>();
  if (!tree.head) return commits;
  const since = `--max-age=${Math.max(tree.head.time - days * SECONDS_PER_DAY, 0)}`;
  const args = [
    'log',
    '-z',
    '--name-only',
    '--no-renames',
    '--no-merges',
    '--root',
    '--no-show-signature',
    '--format=',
    since,
  ];
  const [shallow, paths] = await Promise.all([isShallow(tree), gitFields(tree.root, args)]);
  if (shallow) return undefined;
  for (const path of paths) commits.set(path, (commits.get(path) ?? 0) + 1);
  return commits;
}
