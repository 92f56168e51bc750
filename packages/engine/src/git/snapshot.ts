import { GauntletError } from '@gauntlet/core';
import { oncePerTree } from '../files/once.ts';
import type { Tree } from '../files/tree.ts';
import { git, gitFields } from './run.ts';

/** A commit, as its differences from the work tree. */
export interface Snapshot {
  /** Every path that differs. Those that were files at the commit have their blob's id. */
  readonly changed: ReadonlyMap<string, string | undefined>;
  readonly listing: ReadonlySet<string>;
}

export const snapshotAt = oncePerTree(readSnapshot);

async function readSnapshot(tree: Tree, commit: string): Promise<Snapshot> {
  const args = [
    'diff',
    '--raw',
    '-z',
    '--no-abbrev',
    '--no-renames',
    '--no-relative',
    '--ignore-submodules',
    commit,
    '--',
  ];
  const fields = await gitFields(tree.root, args);
  const changed = new Map<string, string | undefined>(
    tree.untracked.map((path) => [path, undefined]),
  );
  for (let index = 0; index < fields.length; index += 2) {
    const [mode = '', , blob] = fields[index]?.split(' ') ?? [];
    changed.set(fields[index + 1] ?? '', mode.startsWith(':100') ? blob : undefined);
  }
  const listing = new Set(tree.files);
  for (const [path, blob] of changed) {
    if (blob === undefined) listing.delete(path);
    else listing.add(path);
  }
  return { changed, listing };
}

/** The content of each blob, from one git process. */
export async function readBlobs({ root }: Tree, blobs: readonly string[]): Promise<Buffer[]> {
  if (blobs.length === 0) return [];
  const output = await git(root, ['cat-file', '--batch'], `${blobs.join('\n')}\n`);
  let at = 0;
  return blobs.map((blob) => {
    const start = output.indexOf('\n', at) + 1;
    const size = Number(output.toString('latin1', at, start).split(' ')[2]);
    if (Number.isNaN(size)) {
      throw new GauntletError(
        `git lacks the object ${blob} of the merge base.`,
        'Fetch it with `git fetch --refetch`.',
      );
    }
    at = start + size + 1;
    return output.subarray(start, start + size);
  });
}
