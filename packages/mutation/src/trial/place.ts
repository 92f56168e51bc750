import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Adapter, TestedProject } from '@gauntlet/core';
import type { PrivateCopy } from '../private/copy.ts';
import type { Place } from '../private/process.ts';
import type { Scratch } from '../private/scratch.ts';

export interface MutatedProject extends Pick<TestedProject, 'sources' | 'tests'> {
  readonly adapter: Adapter;
  /** In the tree: empty for its root, and otherwise ending in `/`. */
  readonly folder: string;
  /** Stands in for the adapter's stages. */
  readonly testCommand?: string;
}

/** Where, and with which variables, a project's commands run in a copy. */
export function placeOf(
  project: MutatedProject,
  copy: PrivateCopy,
  scratch: Scratch,
): TestedProject & Place {
  const folder = resolve(copy.root, project.folder);
  const tested: TestedProject = {
    ...project,
    folder,
    spare: scratch.folder(),
    inherited: copy.environment(),
    read: (path) =>
      existsSync(join(folder, path)) ? readFileSync(join(folder, path), 'utf8') : undefined,
  };
  const own = project.adapter.mutation?.environment?.(tested);
  return { ...tested, env: { ...tested.inherited, ...own } };
}
