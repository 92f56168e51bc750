import { createHash } from 'node:crypto';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runAloud } from './child.js';
import { setOutput, workingDirectory } from './job.js';

/** @typedef {import('./job.js').Job} Job */

/** The copy of this repository that the runner fetched for the action. */
const CHECKOUT = fileURLToPath(new URL('../../..', import.meta.url));
const NOT_BUNDLED = new Set(['node_modules', 'test', '.turbo']);

/**
 * Tells the cache steps what to keep, and under which key.
 * @type {(job: Job) => void}
 */
export function locate(job) {
  const hash = createHash('sha256');
  for (const file of ['package.json', 'pnpm-lock.yaml', ...sourcesIn('packages')]) {
    hash.update(`${file}\0`).update(readFileSync(join(CHECKOUT, file)));
  }
  const build = hash.digest('hex').slice(0, 16);
  setOutput(job, 'build', build);
  setOutput(job, 'home', join(job.env.RUNNER_TEMP ?? '', `gauntlet-${build}`));
}

/** @type {(folder: string) => string[]} */
function sourcesIn(folder) {
  return readdirSync(join(CHECKOUT, folder), { withFileTypes: true })
    .filter(({ name }) => !NOT_BUNDLED.has(name))
    .flatMap((entry) => {
      const path = `${folder}/${entry.name}`;
      return entry.isDirectory() ? sourcesIn(path) : [path];
    })
    .sort();
}

/**
 * Runs one of gauntlet's commands. Anything but a verdict is thrown, with the command's message.
 * @type {(job: Job, command: string, args: readonly string[]) => Promise<{ code: 0 | 1, stdout: string }>}
 */
export async function gauntlet(job, command, args) {
  const home = job.env.GAUNTLET_HOME ?? '';
  await install(job, home);
  const { code, stdout, stderr } = await runAloud(
    { ...job, env: { ...job.env, GAUNTLET_CACHE_DIR: join(home, 'cache') } },
    workingDirectory(job),
    [process.execPath, join(home, 'dist', `${command}.js`), ...args],
  );
  // Node also exits 1 when it cannot start a program, but then there is no result.
  if ((code === 0 || code === 1) && stdout !== '') return { code, stdout };
  const message = stderr.slice(`\n${stderr}`.lastIndexOf(`\n${command}: `)).trim();
  const hasMessage = code === 2 && message !== '';
  throw new Error(hasMessage ? message : `${command} was killed, or could not start. See the log.`);
}

/** @type {(job: Job, home: string) => Promise<void>} */
async function install(job, home) {
  if (!existsSync(join(home, 'package.json'))) {
    const { code } = await runAloud(job, CHECKOUT, [process.execPath, 'scripts/setup.js']);
    if (code !== 0) {
      throw new Error(
        'gauntlet could not be installed. It needs Node 20.19 or later, and the npm registry.',
      );
    }
    // The manifest goes last, since it marks the install as whole.
    for (const name of ['dist', 'package.json']) {
      cpSync(join(CHECKOUT, name), join(home, name), { recursive: true });
    }
  }
  setOutput(job, 'installed', 'true');
}
