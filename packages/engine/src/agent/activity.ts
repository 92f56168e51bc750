import { lstatSync } from 'node:fs';
import { join, posix } from 'node:path';
import { cacheKey } from '../facts/cache.ts';
import { adapterFor } from '../files/classify.ts';
import { findBase } from '../git/base-ref.ts';
import { changedSince } from '../git/changes.ts';
import type { Workspace } from '../survey/workspace.ts';
import { GAUNTLET_FOLDER } from '../thresholds-file.ts';

/** Differs after any write to the code or the gate's own files, by any tool, committed or not. */
export function stampOf(workspace: Workspace): string {
  const { root, files } = workspace.tree;
  const rows = [...files].filter(judgedIn(workspace)).map((path) => {
    const stats = lstatSync(join(root, path), { throwIfNoEntry: false });
    return `${path}\0${stats?.size}\0${stats?.mtimeMs}`;
  });
  return cacheKey(rows.join('\n'));
}

/** Whether the code or the gate's own files differ from the merge base. Without one, they may. */
export async function hasChange(workspace: Workspace): Promise<boolean> {
  const base = await findBase(workspace.tree, undefined);
  return !base || [...(await changedSince(workspace.tree, base.commit))].some(judgedIn(workspace));
}

function judgedIn({ folder, adapters, config }: Workspace): (path: string) => boolean {
  const baseline = posix.join(folder, config.baseline);
  return (path) =>
    path === baseline ||
    path.startsWith(`${folder}${GAUNTLET_FOLDER}/`) ||
    (path.startsWith(folder) && adapterFor(adapters, path) !== undefined);
}
