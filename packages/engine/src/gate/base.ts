import { join, posix } from 'node:path';
import {
  GauntletError,
  parseConfig,
  parseThresholds,
  type Config,
  type Thresholds,
} from '@gauntlet/core';
import { sortSources, type Sources } from '../facts/sources.ts';
import { decode, readText } from '../files/io.ts';
import type { BaseCommit } from '../git/base-ref.ts';
import { readBlobs, snapshotAt, type Snapshot } from '../git/snapshot.ts';
import { layoutOf, type Layout } from '../survey/layout.ts';
import { CONFIG_FILE, type Workspace } from '../survey/workspace.ts';
import { THRESHOLDS_FILE } from '../thresholds-file.ts';

/** The merge base: its judge, and those of its files that the change touches. */
export interface Base extends BaseCommit, Sources {
  readonly snapshot: Snapshot;
  /** From the workspace's root. */
  readonly changedFiles: ReadonlySet<string>;
  readonly layout: Layout;
  readonly config: Config;
  readonly hasConfig: boolean;
  readonly thresholds: Thresholds | undefined;
  readonly baselineText: string | undefined;
}

export async function readBase(workspace: Workspace, found: BaseCommit): Promise<Base> {
  const { tree, folder } = workspace;
  const snapshot = await snapshotAt(tree, found.commit);
  const read = (file: string): Promise<string | undefined> => textAt(workspace, snapshot, file);
  const [configText, thresholdsText] = await Promise.all([
    read(CONFIG_FILE),
    read(THRESHOLDS_FILE),
  ]);
  const written =
    unlessInvalid(() => parseConfig(configText ?? '', CONFIG_FILE)) ?? parseConfig('', CONFIG_FILE);
  const isKnown = ({ language }: { language: string }): boolean =>
    workspace.adapters.some(({ id }) => id === language);
  const config = { ...written, projects: written.projects?.filter(isKnown) };

  const layout = layoutOf(workspace, snapshot.listing, config);
  const touched = layout.files.filter(({ path }) => snapshot.changed.has(path));
  const [baselineText, contents] = await Promise.all([
    read(config.baseline),
    readBlobs(
      tree,
      touched.map(({ path }) => snapshot.changed.get(path) ?? ''),
    ),
  ]);
  const analysed = await workspace.analyse(
    touched.map((file, index) => ({ ...file, bytes: contents[index] ?? Buffer.of() })),
  );
  const changedHere = [...snapshot.changed.keys()].filter((path) => path.startsWith(folder));
  return {
    ...found,
    ...sortSources(analysed),
    snapshot,
    changedFiles: new Set(changedHere.map((path) => path.slice(folder.length))),
    layout,
    config,
    hasConfig: configText !== undefined,
    thresholds:
      thresholdsText === undefined
        ? undefined
        : unlessInvalid(() => parseThresholds(thresholdsText, THRESHOLDS_FILE)),
    baselineText,
  };
}

async function textAt(
  { tree, folder }: Workspace,
  { changed }: Snapshot,
  file: string,
): Promise<string | undefined> {
  const path = posix.join(folder, file);
  if (!changed.has(path)) return readText(join(tree.root, path));
  const blob = changed.get(path);
  const [bytes] = await readBlobs(tree, blob === undefined ? [] : [blob]);
  return bytes && decode(bytes);
}

/** A change must be able to mend a file that is broken at the merge base. */
export function unlessInvalid<Value>(parse: () => Value): Value | undefined {
  try {
    return parse();
  } catch (error) {
    if (error instanceof GauntletError) return undefined;
    throw error;
  }
}
