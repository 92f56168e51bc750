import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { GauntletError } from '@gauntlet/core';
import { isInside } from './copy.ts';

export interface Scratch {
  /** Makes an empty folder. */
  readonly folder: () => string;
  /** Aborts when the user interrupts. */
  readonly signal: AbortSignal;
}

const INTERRUPTS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Its input ends when this process does, however that comes about. Tests may still be dying. */
const JANITOR = 'read -r _; rm -rf "$1" || { sleep 1; chmod -R u+rwx "$1"; rm -rf "$1"; }';

/** Lends a place outside `root`, which is gone afterwards, even if this process is killed. */
export async function withScratch<Result>(
  root: string,
  use: (scratch: Scratch) => Promise<Result>,
): Promise<Result> {
  const interruption = new AbortController();
  const interrupt = (): void => {
    interruption.abort(new GauntletError('The audit was interrupted.', 'Nothing was changed.'));
  };
  let home: ReturnType<typeof openHome> | undefined;
  const folder = (): string => mkdtempSync(`${(home ??= openHome(root)).path}/`);
  for (const name of INTERRUPTS) process.on(name, interrupt);
  try {
    const result = await use({ folder, signal: interruption.signal });
    interruption.signal.throwIfAborted();
    return result;
  } catch (error) {
    // An interrupt also reaches git, whose failure is then beside the point.
    throw interruption.signal.aborted ? interruption.signal.reason : error;
  } finally {
    await home?.remove();
    for (const name of INTERRUPTS) process.off(name, interrupt);
  }
}

function openHome(root: string): { path: string; remove: () => Promise<unknown> } {
  if (process.platform === 'win32') {
    throw new GauntletError(
      'An audit runs tests in process groups, which Windows lacks.',
      'Run it under WSL, or give --mutation-report or --mutants 0.',
    );
  }
  const outer = realpathSync(tmpdir());
  if (isInside(root, outer)) {
    throw new GauntletError(
      `The folder for temporary files, ${outer}, is inside the code to be copied.`,
      'Set TMPDIR to a folder outside it.',
    );
  }
  const path = mkdtempSync(join(outer, 'gauntlet-audit-'));
  const janitor = spawn('/bin/sh', ['-c', JANITOR, 'sh', path], {
    cwd: outer,
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  const ended = once(janitor, 'exit');
  const remove = (): Promise<unknown> => {
    janitor.stdin.destroy();
    return ended;
  };
  return { path, remove };
}
