import { readlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { GauntletError } from '@gauntlet/core';
import { askGit, git, gitFields, resolveCommit, type Tree } from '@gauntlet/engine';
import type { PrivateCopy } from '@gauntlet/mutation';

export interface Range {
  readonly base: string;
  readonly head: string;
}

/** The base is where the two ends parted, so that the range holds its own commits alone. */
export async function resolveRange(tree: Tree, range: string): Promise<Range> {
  const [from = '', to = ''] = range.split(/\.{2,3}/);
  const commitOf = async (ref: string): Promise<string> => {
    const commit = tree.isGit ? await resolveCommit(tree, ref || 'HEAD') : undefined;
    if (commit !== undefined) return commit;
    throw new GauntletError(
      `${range} is no file or folder, and ${ref || 'HEAD'} does not resolve to a commit.`,
      'Check its spelling, or fetch it: a CI checkout often holds one branch only.',
    );
  };
  const [start, head] = [await commitOf(from), await commitOf(to)];
  const base = await askGit(tree.root, ['merge-base', start, head]);
  if (base !== undefined) return { base, head };
  throw new GauntletError(
    `The two ends of ${range} have no merge base.`,
    'Name commits that share history. In a shallow clone, run `git fetch --unshallow`.',
  );
}

/**
 * Writes a commit's files into a copy, and lists them. A repository of the copy's own borrows the
 * objects, so the user's gains no worktree and its index is not opened.
 */
export async function checkOut(
  tree: Tree,
  commit: string,
  copy: PrivateCopy,
): Promise<Set<string>> {
  const facts = await git(tree.root, [
    'rev-parse',
    '--show-object-format',
    '--git-path',
    'objects',
  ]);
  const [format = '', objects = ''] = facts.toString().split('\n');
  const own = join(copy.root, '.git');
  const inCopy = [`--git-dir=${own}`, `--work-tree=${copy.root}`];
  await git(copy.root, [...inCopy, 'init', '--quiet', '--template=', `--object-format=${format}`]);
  writeFileSync(join(own, 'objects/info/alternates'), `${resolve(tree.root, objects)}\n`);
  await git(copy.root, [...inCopy, 'read-tree', '--reset', '-u', commit]);

  const files = new Set<string>();
  for (const row of await gitFields(copy.root, [...inCopy, 'ls-files', '-z', '--stage'])) {
    const path = row.slice(row.indexOf('\t') + 1);
    if (row.startsWith('100')) files.add(path);
    if (row.startsWith('120')) {
      const link = join(copy.root, path);
      copy.link(readlinkSync(link), join(tree.root, path), link);
    }
  }
  return files;
}
