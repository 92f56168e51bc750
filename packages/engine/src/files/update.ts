import { GauntletError, messageOf } from '@gauntlet/core';
import { makeFolderFor, readText, writeAtomically } from './io.ts';

/** A lock that a killed process left behind is taken over after this long. */
const STALE_LOCK_MS = 5000;
const RETRY_MS = 50;
const LONGEST_WAIT_MS = 60_000;

export interface Update<Result> {
  /** Undefined leaves the file as it is. */
  readonly text: string | undefined;
  readonly result: Result;
}

/** Reads, changes and writes a file under a lock, so that two at once lose no update. */
export async function updateFile<Result>(
  path: string,
  change: (text: string | undefined) => Update<Result> | Promise<Update<Result>>,
): Promise<Result> {
  for (;;) {
    // The change may be slow, so it runs unlocked, and again if another writer got in first.
    const before = readText(path);
    const { text, result } = await change(before);
    if (text === undefined || text === before) return result;
    const release = await lock(path);
    try {
      if (readText(path) !== before) continue;
      await writeAtomically(path, text);
      return result;
    } finally {
      await release();
    }
  }
}

async function lock(path: string): Promise<() => Promise<void>> {
  const { default: lockfile } = await import('proper-lockfile');
  await makeFolderFor(path);
  try {
    return await lockfile.lock(path, {
      realpath: false,
      stale: STALE_LOCK_MS,
      retries: { retries: LONGEST_WAIT_MS / RETRY_MS, factor: 1, minTimeout: RETRY_MS },
    });
  } catch (error) {
    throw new GauntletError(
      `Cannot lock ${path}: ${messageOf(error)}.`,
      'Nothing was changed. Check that its folder is writable, and try again.',
    );
  }
}
