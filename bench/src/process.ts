import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { GauntletError } from '@gauntlet/core';

export type Argv = readonly [program: string, ...args: string[]];

export interface Process {
  readonly argv: Argv;
  readonly cwd?: string;
  readonly env?: Readonly<Record<string, string | undefined>>;
  readonly stdin?: string;
}

/** Something that is fetched or built once, by a function in recipes.sh. */
export interface Prepared {
  readonly name: string;
  readonly recipe: Argv;
}

const RECIPES = fileURLToPath(new URL('../recipes.sh', import.meta.url));
const SHOWN_OUTPUT = 2000;

/** Gives what it printed. A failure is often quick, so it must never be taken for a result. */
export function run({ argv, cwd, env, stdin }: Process): Buffer {
  const [program, ...args] = argv;
  const { error, status, signal, stdout, stderr } = spawnSync(program, args, {
    cwd,
    env: { ...process.env, ...env },
    input: stdin,
    maxBuffer: Infinity,
  });
  if (error) throw error;
  if (status === 0) return stdout;
  throw new GauntletError(
    `\`${argv.join(' ')}\` ended with ${signal ?? status} in ${cwd ?? '.'}:`,
    Buffer.concat([stdout, stderr]).subarray(-SHOWN_OUTPUT).toString(),
  );
}

/** Gives the folder in which its recipe ran. */
export function prepare({ name, recipe }: Prepared): string {
  const script = 'source "$0" && prepare "$@"';
  return run({ argv: ['bash', '-c', script, RECIPES, name, ...recipe] })
    .toString()
    .trim();
}
