import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';

/** @typedef {import('./job.js').Job} Job */
/** @typedef {{ code: number | null, stdout: string, stderr: string }} Finished */

/**
 * Runs a program without the action's inputs, since one of them is the token.
 * @type {(job: Job, cwd: string, command: readonly string[]) => Promise<Finished>}
 */
export async function run({ env, print }, cwd, [program = '', ...args]) {
  const inherited = Object.entries(env).filter(([name]) => !name.startsWith('INPUT_'));
  const child = spawn(program, args, {
    cwd,
    env: Object.fromEntries(inherited),
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const streams = { stdout: '', stderr: '' };
  for (const name of /** @type {const} */ (['stdout', 'stderr'])) {
    child[name].setEncoding('utf8').on('data', (/** @type {string} */ text) => {
      streams[name] += text;
      print(text);
    });
  }
  const [code] = await once(child, 'close');
  return { code, ...streams };
}

/**
 * Shows a program's output as text: the runner would obey a line that starts with `::`.
 * @type {typeof run}
 */
export async function runAloud(job, cwd, command) {
  const token = randomUUID();
  job.print(`::stop-commands::${token}\n`);
  try {
    return await run(job, cwd, command);
  } finally {
    job.print(`\n::${token}::\n`);
  }
}
