import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, posix, relative, resolve } from 'node:path';
import {
  GauntletError,
  parseConfig,
  type Adapter,
  type Config,
  type Thresholds,
} from '@gauntlet/core';
import { analyserFor, type Analyser } from '../facts/analyse-files.ts';
import { cacheFor } from '../facts/cache-folder.ts';
import type { Cache } from '../facts/cache.ts';
import { readText, shownPath } from '../files/io.ts';
import { findUp } from '../files/links.ts';
import { openTree, treeFolder, treePath, type Tree } from '../files/tree.ts';
import type { Host } from '../host.ts';
import {
  findGateFolder,
  GAUNTLET_FOLDER,
  readThresholds,
  THRESHOLDS_FILE,
} from '../thresholds-file.ts';

export const CONFIG_FILE = `${GAUNTLET_FOLDER}/config.yml`;

/** What judges a folder. Paths in it, and in every result, are relative to its root. */
export interface Settings {
  /** The folder that holds `.gauntlet/`, or that would. */
  readonly root: string;
  readonly config: Config;
  readonly thresholds: Thresholds | undefined;
  readonly adapters: readonly Adapter[];
}

export interface Workspace extends Settings {
  readonly tree: Tree;
  /** The root's place in the tree. */
  readonly folder: string;
  readonly host: Host;
  readonly cache: Cache;
  readonly analyse: Analyser;
}

/** The folder that holds `.gauntlet/`, or else the project that `start` is in. */
export function findRoot(start: string, adapters: readonly Adapter[]): string {
  return findGateFolder(start) ?? nearestProject(start, adapters);
}

export function nearestProject(start: string, adapters: readonly Adapter[]): string {
  const marks = [GAUNTLET_FOLDER, ...adapters.flatMap(({ files }) => files.manifests)];
  const first = resolve(start);
  const last = findUp(first, '.git') ?? first;
  for (let folder = first; ; folder = dirname(folder)) {
    if (marks.some((mark) => existsSync(join(folder, mark)))) return folder;
    if (folder === last) return first;
  }
}

/** Where to look for the root: the working folder, unless the first path leads out of its root. */
export function startingFolder(paths: readonly string[], adapters: readonly Adapter[]): string {
  const missing = paths.find((path) => !existsSync(path));
  if (missing !== undefined) {
    throw new GauntletError(
      `There is no file or folder ${missing}.`,
      'Name paths from the working folder.',
    );
  }
  const [path = '.'] = paths;
  const isInside = !relative(realpathSync(findRoot('.', adapters)), realpathSync(path)).startsWith(
    '..',
  );
  if (isInside) return '.';
  return statSync(path).isDirectory() ? path : dirname(path);
}

export function readConfig(root: string): Config {
  const path = join(root, CONFIG_FILE);
  return parseConfig(readText(path) ?? '', shownPath(path));
}

export function readSettings(root: string, adapters: readonly Adapter[]): Settings {
  return {
    root,
    config: readConfig(root),
    thresholds: readThresholds(join(root, THRESHOLDS_FILE)),
    adapters,
  };
}

export async function openWorkspace(settings: Settings, host: Host): Promise<Workspace> {
  return workspaceIn(await openTree(settings.root), settings, host);
}

export function workspaceIn(tree: Tree, settings: Settings, host: Host): Workspace {
  const folder = treeFolder(tree, settings.root);
  const cache = cacheFor(tree, host);
  return { ...settings, tree, folder, host, cache, analyse: analyserFor(cache, host) };
}

export function baselinePath({ root, config }: Settings): string {
  return resolve(root, config.baseline);
}

/** A path on this machine, as results name it. */
export function workspacePath({ tree, folder }: Workspace, path: string): string {
  return posix.relative(`/${folder}`, `/${treePath(tree, resolve(path))}`) || '.';
}
