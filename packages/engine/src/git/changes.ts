import { GauntletError } from '@gauntlet/core';
import type { Tree } from '../files/tree.ts';
import { askGit } from './run.ts';
import { snapshotAt } from './snapshot.ts';

export function resolveCommit({ root }: Tree, ref: string): Promise<string | undefined> {
  return askGit(root, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`]);
}

export async function isShallow({ root }: Tree): Promise<boolean> {
  return (await askGit(root, ['rev-parse', '--is-shallow-repository'])) === 'true';
}

export async function mergeBase(tree: Tree, ref: string): Promise<string> {
  if (!tree.isGit) {
    throw new GauntletError(
      `Cannot compare with ${ref}: git does not track ${tree.root}.`,
      'Run inside a git repository, or leave the option out.',
    );
  }
  const base = await askGit(tree.root, ['merge-base', '--end-of-options', ref, 'HEAD']);
  if (base !== undefined) return base;
  if ((await resolveCommit(tree, ref)) === undefined) {
    throw new GauntletError(
      `The base ref ${ref} does not resolve to a commit.`,
      'Check its spelling, or fetch it: a CI checkout often holds one branch only.',
    );
  }
  throw new GauntletError(
    `HEAD and ${ref} have no merge base.`,
    (await isShallow(tree))
      ? 'This is a shallow clone. Run `git fetch --unshallow`, or check out with fetch-depth 0.'
      : 'Name a ref that shares history with HEAD.',
  );
}

/** Every path whose content is not what it is at a commit: edited, added, deleted or untracked. */
export async function changedSince(tree: Tree, commit: string): Promise<Set<string>> {
  return new Set((await snapshotAt(tree, commit)).changed.keys());
}

export async function uncommittedIn(tree: Tree): Promise<ReadonlySet<string>> {
  return tree.head ? changedSince(tree, tree.head.commit) : tree.files;
}
