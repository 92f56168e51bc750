import { GauntletError, parseBaseline, rowsAbout, type Baseline } from '@gauntlet/core';
import { cacheKey } from '../facts/cache.ts';
import { decode, readBytes, readText, shownPath } from '../files/io.ts';
import { baselinePath, type Workspace } from '../survey/workspace.ts';

export function requireBaseline(workspace: Workspace): Baseline {
  const { cache } = workspace;
  const path = baselinePath(workspace);
  const bytes = readBytes(path);
  if (!bytes) {
    throw new GauntletError(
      `The baseline ${shownPath(path)} is missing, so there is nothing to compare with.`,
      'Restore it from git if it was deleted. To start the gate, run `gauntlet init --run`, or `gauntlet baseline`.',
    );
  }
  const key = cacheKey('a sound baseline', bytes);
  const isKnownSound = cache.get(key) !== undefined;
  const baseline = parseBaseline(decode(bytes), shownPath(path), isKnownSound);
  if (!isKnownSound) cache.set(key, '');
  return baseline;
}

/** What the baseline, if there is one, says of some files. Their paths are the tree's. */
export function baselineOf(
  workspace: Workspace,
  isWanted: (path: string) => boolean,
): Baseline | undefined {
  const path = baselinePath(workspace);
  const text = readText(path);
  if (text === undefined) return undefined;
  const rows = rowsAbout(text, (file) => isWanted(workspace.folder + file));
  return parseBaseline(rows, shownPath(path));
}
