import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { scratchFolder } from '@gauntlet/adapter-kit';
import { expect, vi } from 'vitest';
import { run, type Program } from '../src/run.ts';

export type Files = Record<string, string | Uint8Array>;

export interface Result {
  code: number;
  stdout: string;
  stderr: string;
}

/** Runs a command in this process, such as `['crap4ts', '--ceiling', '30']`. */
export async function runIn(
  folder: string,
  [command = '', ...args]: string[],
  program: Partial<Program> = {},
): Promise<Result> {
  const streams = { stdout: '', stderr: '' };
  const before = process.cwd();
  process.chdir(folder);
  try {
    const code = await run({ command, version: '0.0.0', ...program }, args, {
      out: (text) => (streams.stdout += text),
      err: (text) => (streams.stderr += text),
    });
    return { code, ...streams };
  } finally {
    process.chdir(before);
  }
}

/** A folder that lasts as long as the test. */
export function folder(files: Files = {}, root = scratchFolder()) {
  isolate();
  const path = (file: string) => join(root, file);
  const write = (more: Files) => {
    for (const [file, content] of Object.entries(more)) {
      mkdirSync(dirname(path(file)), { recursive: true });
      writeFileSync(path(file), content);
    }
  };
  const git = (args: string[], env = {}) =>
    execFileSync('git', args, {
      cwd: root,
      env: { ...process.env, ...env },
      encoding: 'utf8',
      stdio: 'pipe',
    }).trim();
  write(files);
  return {
    root,
    path,
    write,
    read: (file: string) => readFileSync(path(file), 'utf8'),
    /** Dates a file, so that no test has to wait for the clock. */
    date: (file: string, time: Date) => utimesSync(path(file), time, time),
    git: (...args: string[]) => git(args),
    commit(message = 'Change', time = new Date()) {
      const date = time.toISOString();
      git(['add', '--all']);
      git(['commit', '--quiet', '--allow-empty', '--message', message], {
        GIT_AUTHOR_DATE: date,
        GIT_COMMITTER_DATE: date,
      });
    },
    /** `line` is split at spaces. Arguments that hold one follow it. */
    run: (line: string, ...more: string[]) => runIn(root, [...line.split(' '), ...more]),
  };
}

export type Folder = ReturnType<typeof folder>;

/** A git repository on the branch `main`, with these files written and committed an hour ago. */
export function repository(files: Files = {}): Folder {
  const created = folder(files);
  for (const file of Object.keys(files)) created.date(file, minutesAgo(60));
  created.git('init', '--quiet', '--initial-branch=main');
  created.commit('Start', minutesAgo(60));
  return created;
}

export function minutesAgo(minutes: number): Date {
  return new Date(Date.now() - minutes * 60_000);
}

/** Exit 2, with no result and no stack trace, and a message that holds each of these. */
export function expectRefusal({ code, stdout, stderr }: Result, ...parts: (string | RegExp)[]) {
  for (const part of parts) expect(stderr).toMatch(part);
  expect(stderr).not.toMatch(/^\s+at |internal error/m);
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
}

/** Keeps the user's git settings, and the CI that runs these tests, out of them. */
function isolate() {
  for (const name of Object.keys(process.env)) {
    if (/^(CI$|CI_|GITHUB_|GITLAB_|GIT_(DIR|INDEX_FILE|WORK_TREE)$)/.test(name)) {
      vi.stubEnv(name, undefined);
    }
  }
  vi.stubEnv('GIT_CONFIG_GLOBAL', '/dev/null');
  vi.stubEnv('GIT_CONFIG_NOSYSTEM', '1');
  for (const role of ['AUTHOR', 'COMMITTER']) {
    vi.stubEnv(`GIT_${role}_NAME`, 'Test');
    vi.stubEnv(`GIT_${role}_EMAIL`, 'test@example.invalid');
  }
}
