import { lstatSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { foldersAround, type Tree } from '../files/tree.ts';
import { changedSince, resolveCommit } from '../git/changes.ts';
import { gitFields } from '../git/run.ts';

export interface Change {
  readonly path: string;
  readonly how: 'modified' | 'deleted';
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
  const head = await resolveCommit(tree, 'HEAD');
  const [uncommitted, committed] = await Promise.all([
    head === undefined ? tree.files : changedSince(tree, head),
    head === undefined ? [] : committedSince(tree, madeAt),
  ]);
  const candidates = [
    ...committed,
    ...[...uncommitted].map((path) => ({ path, before: Infinity })),
  ];
  for (const { path, before } of candidates.filter((each) => matters(each.path))) {
    const modifiedAt = lstatSync(join(tree.root, path), { throwIfNoEntry: false })?.mtimeMs;
    const changedAt = modifiedAt ?? deletedAt(tree, path);
    if (changedAt > madeAt && changedAt < before) {
      return { path, how: modifiedAt === undefined ? 'deleted' : 'modified' };
    }
  }
  return undefined;
}

interface Candidate {
  readonly path: string;
  /** The change counts only if it was made before this time. */
  readonly before: number;
}

/**
 * Git keeps whole seconds. A commit in the report's own second may have come first, so there the
 * file's own time must show that it was edited before the commit, not checked out after it.
 */
async function committedSince(tree: Tree, time: number): Promise<Candidate[]> {
  const second = Math.floor(time / 1000);
  const args = [
    'log',
    '-z',
    '--name-only',
    '--no-renames',
    '--cc',
    '--root',
    '--no-show-signature',
    '--format=/%ct',
    `--max-age=${second}`,
  ];
  let before = Infinity;
  return (await gitFields(tree.root, args)).flatMap((field) => {
    if (!field.startsWith('/')) return { path: field.replace(/^\n/, ''), before };
    before = Number(field.slice(1)) > second ? Infinity : (second + 1) * 1000;
    return [];
  });
}

/** A deletion leaves its time on the folder, unless something was put there since. */
function deletedAt({ root }: Tree, path: string): number {
  for (const folder of foldersAround(path).map((each) => join(root, each))) {
    const touchedAt = statSync(folder, { throwIfNoEntry: false })?.mtimeMs;
    if (touchedAt === undefined) continue;
    const isExplained = readdirSync(folder).some(
      (name) =>
        (lstatSync(join(folder, name), { throwIfNoEntry: false })?.birthtimeMs ?? 0) >= touchedAt,
    );
    return isExplained ? 0 : touchedAt;
  }
  return 0;
}
