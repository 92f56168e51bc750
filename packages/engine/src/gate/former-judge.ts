import { join, posix } from 'node:path';
import {
  GauntletError,
  isPlaceholder,
  parseConfig,
  parseThresholds,
  type Config,
  type Thresholds,
} from '@gauntlet/core';
import { decode, readText } from '../files/io.ts';
import type { Tree } from '../files/tree.ts';
import { git } from '../git/run.ts';
import { readBlobs, type Snapshot } from '../git/snapshot.ts';
import { baselinePath, CONFIG_FILE, type Workspace } from '../survey/workspace.ts';
import { THRESHOLDS_FILE } from '../thresholds-file.ts';

/** The files of the gate, as they were at the merge base. */
export interface FormerJudge {
  readonly config: Config;
  readonly hasConfig: boolean;
  readonly thresholds: Thresholds | undefined;
  readonly hasBaseline: boolean;
  /** The text of the baseline, if the change altered or deleted it. */
  readonly replacedBaseline: string | undefined;
}

export async function readFormerJudge(
  workspace: Workspace,
  commit: string,
  snapshot: Snapshot,
): Promise<FormerJudge> {
  const { tree, folder, adapters, config } = workspace;
  const home = formerFolder(tree, snapshot, folder);
  const read = (file: string): Promise<string | undefined> =>
    textAt(tree, commit, snapshot, posix.join(home, file));
  const [configText, thresholdsText] = await Promise.all([
    read(CONFIG_FILE),
    read(THRESHOLDS_FILE),
  ]);
  const written =
    unlessInvalid(() => parseConfig(configText ?? '', CONFIG_FILE)) ?? parseConfig('', CONFIG_FILE);
  const projects = written.projects?.filter(({ language }) =>
    adapters.some(({ id }) => id === language),
  );
  const path = posix.join(home, written.baseline);
  const isUntouched =
    path === posix.join(folder, config.baseline) && isAsItWas(tree, snapshot, path);
  const baselineText = isUntouched ? undefined : await read(written.baseline);
  const hasBaseline = isUntouched || baselineText !== undefined;
  const isReplaced = !isUntouched && baselineText !== readText(baselinePath(workspace));
  // The first measurement replaces a placeholder, which nobody chose.
  const hasThresholds =
    thresholdsText !== undefined && (hasBaseline || !isPlaceholder(thresholdsText));
  return {
    config: { ...written, projects },
    hasConfig: configText !== undefined,
    thresholds: hasThresholds
      ? unlessInvalid(() => parseThresholds(thresholdsText, THRESHOLDS_FILE))
      : undefined,
    hasBaseline,
    replacedBaseline: isReplaced ? baselineText : undefined,
  };
}

/** The folders that had a gate at the merge base and have none now, and whether they went too. */
export function lostGates(
  { files }: Tree,
  { changed, listing }: Snapshot,
): { readonly folder: string; readonly isGone: boolean }[] {
  return [...changed.keys()]
    .filter((path) => `/${path}`.endsWith(`/${THRESHOLDS_FILE}`))
    .filter((path) => listing.has(path) && !files.has(path))
    .map((path) => {
      const folder = path.slice(0, -THRESHOLDS_FILE.length);
      return { folder, isGone: ![...files].some((file) => file.startsWith(folder)) };
    });
}

/** A gate whose folder was renamed is still the same gate, and not a first one. */
function formerFolder(tree: Tree, snapshot: Snapshot, folder: string): string {
  if (snapshot.listing.has(folder + THRESHOLDS_FILE)) return folder;
  const gone = lostGates(tree, snapshot).filter(({ isGone }) => isGone);
  const namesake = gone.find((each) => posix.basename(each.folder) === posix.basename(folder));
  return (namesake ?? gone[0])?.folder ?? folder;
}

async function textAt(
  tree: Tree,
  commit: string,
  snapshot: Snapshot,
  path: string,
): Promise<string | undefined> {
  const blob = snapshot.changed.get(path);
  if (blob !== undefined) return (await readBlobs(tree, [blob])).map(decode)[0];
  return path.startsWith('../') || isAsItWas(tree, snapshot, path)
    ? readText(join(tree.root, path))
    : textThroughLinks(tree, commit, path);
}

function isAsItWas({ files }: Tree, { changed }: Snapshot, path: string): boolean {
  return files.has(path) && !changed.has(path);
}

/** A link stays the same while what it leads to changes. */
async function textThroughLinks(
  { root }: Tree,
  commit: string,
  path: string,
): Promise<string | undefined> {
  const args = ['cat-file', '--batch=%(objecttype)', '--follow-symlinks'];
  const output = await git(root, args, `${commit}:${path}\n`);
  const header = 'blob\n';
  return output.indexOf(header) === 0 ? decode(output.subarray(header.length, -1)) : undefined;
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
