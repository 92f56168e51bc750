import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Project } from './project.ts';
import type { Command } from './timing.ts';

const scratch = mkdtempSync(join(tmpdir(), 'gauntlet-bench-'));
process.on('exit', () => {
  remove(scratch);
});

// A copy, so that a new build does not change a run that is under way.
for (const name of ['dist', 'package.json']) {
  cpSync(new URL(`../../${name}`, import.meta.url), join(scratch, name), { recursive: true });
}

/** One of the package's programs, with a cache that lasts as long as the benchmark. */
export function program(name: string, { root }: Project, args: readonly string[]): Command {
  return {
    label: `\`${[name, ...args].join(' ')}\``,
    argv: [process.execPath, join(scratch, 'dist', `${name}.js`), ...args],
    cwd: root,
    env: { GAUNTLET_CACHE_DIR: join(scratch, 'cache'), CLAUDE_PROJECT_DIR: root },
  };
}

export function gauntlet(project: Project, line: string): Command {
  return program('gauntlet', project, line.split(' '));
}

/** As on a new CI machine: the cache is empty, and the time includes filling it. */
export function cold(command: Command): Command {
  const cache = join(scratch, 'empty-cache');
  return {
    ...command,
    env: { ...command.env, GAUNTLET_CACHE_DIR: cache },
    before: () => {
      remove(cache);
    },
  };
}

function remove(folder: string): void {
  rmSync(folder, { recursive: true, force: true });
}
