import type { Adapter } from '@gauntlet/core';

/** One language in one folder. */
export interface ProjectPlace {
  readonly adapter: Adapter;
  /** In the tree: empty for its root, and otherwise ending in `/`. */
  readonly folder: string;
}

export interface Project extends ProjectPlace {
  /** Absolute paths. A project without any is unmeasured. */
  readonly reports: readonly string[];
  /** Stands in for the adapter's coverage command. */
  readonly testCommand?: string;
}

interface Source {
  readonly path: string;
  readonly adapter: Adapter;
}

export function isInside({ adapter, path }: Source, place: ProjectPlace): boolean {
  return adapter === place.adapter && path.startsWith(place.folder);
}

/** The innermost project of a file's language around it. */
export function owningProject<Place extends ProjectPlace>(
  projects: readonly Place[],
  file: Source,
): Place | undefined {
  let owner: Place | undefined;
  for (const project of projects) {
    if (isInside(file, project) && project.folder.length >= (owner?.folder.length ?? 0))
      owner = project;
  }
  return owner;
}
