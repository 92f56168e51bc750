import { posix } from 'node:path';
import { GauntletError, isUnder, type Config, type ProjectConfig } from '@gauntlet/core';
import { classify, globMatcher, type Classified, type Selection } from '../files/classify.ts';
import { trackedFolders } from '../files/tree.ts';
import type { ProjectPlace } from '../project.ts';
import { CONFIG_FILE, type Settings, type Workspace } from './workspace.ts';

export interface ConfiguredProject extends ProjectPlace {
  readonly written: ProjectConfig;
}

/** Which files of a listing are code, under one config. The merge base has a layout of its own. */
export interface Layout extends Classified {
  readonly listing: ReadonlySet<string>;
  readonly selection: Selection;
  /** Undefined when projects are detected. */
  readonly configured: readonly ConfiguredProject[] | undefined;
}

export function layoutOf(
  workspace: Workspace,
  listing = workspace.tree.files,
  config = workspace.config,
): Layout {
  const { adapters, folder } = workspace;
  const configured = configuredProjects({ ...workspace, config }, folder);
  const selection = {
    adapters,
    folder,
    isExcluded: exclusion(config),
    isTracked: trackedFolders(workspace.tree),
    projects: configured,
  };
  return { ...classify(listing, selection), listing, selection, configured };
}

function exclusion({ paths, include, exclude }: Config): (path: string) => boolean {
  const [isIncluded, isExcluded] = [globMatcher(include), globMatcher(exclude)];
  const isInPaths = pathMatcher(paths);
  return (path) =>
    !isInPaths(path) || (include.length > 0 && !isIncluded(path)) || isExcluded(path);
}

/** Whether a file is one of some paths, or is under one. */
export function pathMatcher(paths: readonly string[]): (file: string) => boolean {
  const prefixes = paths.map((path) => posix.normalize(`${path}/`));
  if (prefixes.includes('./')) return () => true;
  return (file) => prefixes.some((prefix) => `${file}/`.startsWith(prefix));
}

export function configuredProjects(
  { config, adapters }: Settings,
  root: string,
): ConfiguredProject[] | undefined {
  return config.projects?.map((written) => {
    const { language, dir } = written;
    const adapter = adapters.find(({ id }) => id === language);
    if (!adapter) {
      const known = adapters.map(({ id }) => id).join(', ');
      throw new GauntletError(
        `${CONFIG_FILE}: ${language} is no language that gauntlet knows.`,
        `Use one of ${known}.`,
      );
    }
    if (posix.isAbsolute(dir) || isUnder(dir, '..')) {
      throw new GauntletError(
        `${CONFIG_FILE}: the project ${dir} is outside the gate's folder.`,
        'Give a relative path inside it.',
      );
    }
    return { adapter, folder: root + posix.normalize(`${dir}/`).replace(/^\.\/$/, ''), written };
  });
}

/** Whether the config's `allow` covers a function. A pattern is `GLOB` or `GLOB::FUNCTION`. */
export function allowance({ allow }: Config): (file: string, name: string) => boolean {
  const rules = allow.map((pattern) => {
    const [glob = '', ...name] = pattern.split('::');
    const escaped = name
      .join('::')
      .replace(/[^\w*]/g, '\\$&')
      .replace(/\*+/g, '.*');
    return { isFile: globMatcher([glob]), name: new RegExp(`^${escaped || '.*'}$`) };
  });
  return (file, name) => rules.some((rule) => rule.isFile(file) && rule.name.test(name));
}
