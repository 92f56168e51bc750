import { execFile, spawnSync } from 'node:child_process';
import { GauntletError } from '@gauntlet/core';

export interface GitResult {
  readonly ok: boolean;
  readonly stdout: Buffer;
  readonly stderr: string;
}

/**
 * Reading must neither take the index's lock nor depend on the user's language. And git tells a
 * hook where its own repository is, which is wrong for a submodule or from another folder.
 */
const ENVIRONMENT = {
  GIT_OPTIONAL_LOCKS: '0',
  LC_ALL: 'C',
  GIT_DIR: undefined,
  GIT_COMMON_DIR: undefined,
  GIT_WORK_TREE: undefined,
  GIT_INDEX_FILE: undefined,
};

const NO_SUCH_FILE = 1;

/** When git cannot tell, the file counts as tracked. */
export function isTracked(cwd: string, name: string): boolean {
  const args = ['--literal-pathspecs', 'ls-files', '--error-unmatch', '--', name];
  const env = { ...process.env, ...ENVIRONMENT };
  return spawnSync('git', args, { cwd, env, stdio: 'ignore' }).status !== NO_SUCH_FILE;
}

export function tryGit(cwd: string, args: readonly string[], input = ''): Promise<GitResult> {
  const env = { ...process.env, ...ENVIRONMENT };
  return new Promise((resolve) => {
    const options = { cwd, env, encoding: 'buffer', maxBuffer: Infinity } as const;
    const child = execFile('git', args, options, (error, stdout, stderr) => {
      resolve({ ok: !error, stdout, stderr: stderr.toString().trim() });
    });
    // A git that fails before it reads its input is reported through its exit code.
    child.stdin?.on('error', () => undefined).end(input);
  });
}

export async function git(cwd: string, args: readonly string[], input?: string): Promise<Buffer> {
  const { ok, stdout, stderr } = await tryGit(cwd, args, input);
  if (ok) return stdout;
  throw new GauntletError(
    `git ${args[0] ?? ''} failed in ${cwd}: ${stderr}`,
    'Mend the repository, and run again.',
  );
}

/** One line of output, or undefined when git says no. */
export async function askGit(cwd: string, args: readonly string[]): Promise<string | undefined> {
  const { ok, stdout } = await tryGit(cwd, args);
  return ok ? stdout.toString().trimEnd() : undefined;
}

/** The fields of a command that is given `-z`. */
export async function gitFields(cwd: string, args: readonly string[]): Promise<string[]> {
  return (await git(cwd, args)).toString().split('\0').filter(Boolean);
}
