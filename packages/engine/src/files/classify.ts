import type { Adapter } from '@gauntlet/core';
import picomatch from 'picomatch';
import { ownerAmong, type ProjectPlace } from '../project.ts';

export interface CodeFile {
  readonly path: string;
  readonly adapter: Adapter;
  readonly isTest: boolean;
}

export interface LeftOut {
  readonly path: string;
  readonly reason: string;
  /** The words in a generated file's header that say so. */
  readonly marker?: string;
}

export interface Selection {
  readonly adapters: readonly Adapter[];
  /** Rules see paths from this folder on, so a project may itself live under `tests/`. */
  readonly folder: string;
  readonly isExcluded: (pathInFolder: string) => boolean;
  readonly isTracked: (folder: string) => boolean;
  /** Projects that were named on purpose. Rules see their paths from their own folder on. */
  readonly projects?: readonly ProjectPlace[];
}

export interface Classified {
  readonly files: readonly CodeFile[];
  readonly leftOut: readonly LeftOut[];
}

const VENDORED = /(^|\/)(node_modules|vendor|third_party|\.venv|\.tox|\.nox)\//;
/** Input for tests, which may be in any language and may hold whole projects. */
const TEST_DATA = /(^|\/)(testdata|tests?\/fixtures)\//;

export function adapterFor(adapters: readonly Adapter[], path: string): Adapter | undefined {
  return adapters.find(({ dialects }) =>
    dialects.some(({ extensions }) => extensions.some((extension) => path.endsWith(extension))),
  );
}

export function hasManifest(paths: ReadonlySet<string>, adapter: Adapter, folder: string): boolean {
  return adapter.files.manifests.some((name) => paths.has(folder + name));
}

/** Sorts a folder's code into source, tests and what is left out, by path alone. */
export function classify(paths: ReadonlySet<string>, selection: Selection): Classified {
  const files: CodeFile[] = [];
  const leftOut: LeftOut[] = [];
  const projectOf = ownerAmong(selection.projects ?? []);
  for (const path of paths) {
    const adapter = path.startsWith(selection.folder) && adapterFor(selection.adapters, path);
    if (!adapter) continue;
    const { folder } = projectOf({ path, adapter }) ?? selection;
    const inFolder = path.slice(folder.length);
    const reason = selection.isExcluded(path.slice(selection.folder.length))
      ? 'excluded'
      : (reasonByName(inFolder, adapter) ??
        reasonByPlace({ path, adapter }, paths, folder, selection));
    if (reason === undefined)
      files.push({ path, adapter, isTest: adapter.files.tests.test(inFolder) });
    else leftOut.push({ path, reason });
  }
  return { files, leftOut };
}

function reasonByName(path: string, { files }: Adapter): string | undefined {
  if (VENDORED.test(path)) return 'vendored';
  if (TEST_DATA.test(path) && !files.tests.test(path)) return 'test data';
  return Object.entries(files.leftOut).find(([, pattern]) => pattern.test(path))?.[0];
}

function reasonByPlace(
  { path, adapter }: Omit<CodeFile, 'isTest'>,
  paths: ReadonlySet<string>,
  root: string,
  { isTracked }: Selection,
): string | undefined {
  const { outputFolders = [], besideManifest = {} } = adapter.files;
  let folder = root;
  for (const name of path.slice(root.length).split('/')) {
    const isOutput = outputFolders.includes(name) && !isTracked(`${folder}${name}/`);
    const reason = isOutput
      ? 'build output'
      : Object.hasOwn(besideManifest, name) && besideManifest[name];
    if (reason && hasManifest(paths, adapter, folder)) return reason;
    folder += `${name}/`;
  }
  return undefined;
}

/** Globs as .gitignore reads them: a folder takes all in it, and a bare name matches anywhere. */
export function globMatcher(globs: readonly string[]): (path: string) => boolean {
  if (globs.length === 0) return () => false;
  const patterns = globs.flatMap((glob) => {
    const trimmed = glob.replace(/\/$/, '');
    const anchored = trimmed.includes('/') ? trimmed.replace(/^\.?\//, '') : `**/${trimmed}`;
    return [anchored, `${anchored}/**`];
  });
  return picomatch(patterns, { dot: true, nonegate: true });
}
