import { cpSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, sep } from 'node:path';
import { compareText } from '@gauntlet/core';
import { onTestFinished } from 'vitest';

/** An empty folder that lasts as long as the test. */
export function scratchFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'gauntlet-')));
  onTestFinished(() => {
    rmSync(folder, { recursive: true, force: true });
  });
  return folder;
}

/** In a copy, this repository's history cannot make a recorded report look stale. */
export function copyOutsideGit(project: string): { folder: string; files: string[] } {
  const folder = scratchFolder();
  cpSync(project, folder, { recursive: true });
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return { folder, files: files.map((file) => file.replaceAll(sep, '/')).sort(compareText) };
}
