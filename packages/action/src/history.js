import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { run } from './child.js';
import { workingDirectory } from './job.js';

/** @typedef {import('./job.js').Job} Job */

const DEEPER = ['--deepen=32', '--deepen=256', '--deepen=2048', '--unshallow'];

/**
 * Fetches a ref, and as much history as its merge base with HEAD needs. It gives the ref in a form
 * that resolves here. Where there is no merge base at all, it is for gauntlet to say so.
 * @type {(job: Job, ref: string) => Promise<string>}
 */
export async function fetchBase(job, ref) {
  const [, name = '', ancestry = ''] = /^([^~^]*)(.*)$/s.exec(ref) ?? [];
  const known = (await commitOf(job, name)) ?? (await commitOf(job, `refs/remotes/origin/${name}`));
  const base = (known ?? (await fetchTip(job, name))) + ancestry;
  for (const deeper of DEEPER) {
    const cuts = await cutsHiding(job, base);
    if (cuts.length === 0) break;
    await fetchFromOrigin(job, [deeper], cuts);
  }
  return base;
}

/** @type {(job: Job, name: string) => Promise<string>} */
async function fetchTip(job, name) {
  // With a depth, a fetch would make a whole clone shallow.
  const depth = (await cutsOf(job)).length > 0 ? ['--depth=1'] : [];
  await fetchFromOrigin(job, depth, [name.replace(/^(refs\/remotes\/)?origin\//, 'refs/heads/')]);
  return (await commitOf(job, 'FETCH_HEAD')) ?? name;
}

/**
 * The cuts that may hide the merge base. Finding one is not enough: while either side's own
 * history is cut short, a newer one may lie behind the cut.
 * @type {(job: Job, base: string) => Promise<string[]>}
 */
async function cutsHiding(job, base) {
  const cuts = await cutsOf(job);
  const commit = await commitOf(job, base);
  if (commit === undefined || cuts.length === 0) return cuts;
  const { stdout } = await git(job, ['rev-list', `HEAD...${commit}`]);
  return cuts.filter((cut) => stdout.includes(cut));
}

/**
 * The commits whose parents a shallow clone lacks.
 * @type {(job: Job) => Promise<string[]>}
 */
async function cutsOf(job) {
  const { code, stdout, stderr } = await git(job, ['rev-parse', '--git-path', 'shallow']);
  if (code !== 0) throw new Error(`git cannot read the checkout: ${stderr.trim()}`);
  const file = resolve(workingDirectory(job), stdout.trim());
  return existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : [];
}

/** @type {(job: Job, options: string[], refs: string[]) => Promise<void>} */
async function fetchFromOrigin(job, options, refs) {
  const quietly = ['--quiet', '--no-tags', '--no-recurse-submodules'];
  const { code, stderr } = await git(job, [
    'fetch',
    ...quietly,
    ...options,
    '--',
    'origin',
    ...refs,
  ]);
  if (code === 0) return;
  throw new Error(
    `Could not fetch the base from origin: ${stderr.trim()}\nCheck its spelling. If the checkout keeps no credentials, give it fetch-depth: 0.`,
  );
}

/** @type {(job: Job, ref: string) => Promise<string | undefined>} */
async function commitOf(job, ref) {
  const args = ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`];
  const { code, stdout } = await git(job, args);
  return code === 0 ? stdout.trim() : undefined;
}

/** @type {(job: Job, args: string[]) => ReturnType<typeof run>} */
function git(job, args) {
  return run({ ...job, print: () => undefined }, workingDirectory(job), ['git', ...args]);
}
