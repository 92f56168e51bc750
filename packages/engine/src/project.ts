import { groupBy, memoised, type Adapter } from '@gauntlet/core';
import { foldersAround } from './files/tree.ts';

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

/** Gives a lookup of the places of a file's language that it is in, innermost first. */
export function placesAround<Place extends ProjectPlace>(
  places: readonly Place[],
): (file: Source) => Place[] {
  const byFolder = groupBy(places.toReversed(), ({ folder }) => folder);
  const around = memoised((folder: string) =>
    [folder, ...foldersAround(folder)].flatMap((each) => byFolder.get(each) ?? []),
  );
  return ({ path, adapter }) =>
    around(path.slice(0, path.lastIndexOf('/') + 1)).filter((place) => place.adapter === adapter);
}

/** Gives a lookup of the innermost place of a file's language around it. */
export function ownerAmong<Place extends ProjectPlace>(
  places: readonly Place[],
): (file: Source) => Place | undefined {
  const around = placesAround(places);
  return (file) => around(file)[0];
}
