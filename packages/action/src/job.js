// What the runner gives a step, and what it takes back.
import { appendFileSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';

/**
 * @typedef {object} Job
 * @property {Readonly<Record<string, string | undefined>>} env
 * @property {(text: string) => void} print Writes to the job's log.
 */

/**
 * The parts of the webhook payload that are used.
 * @typedef {object} Event
 * @property {string} [action]
 * @property {{ name: string }} [label]
 * @property {{ type: string }} [sender]
 * @property {{ default_branch: string }} [repository]
 * @property {{ base_sha: string }} [merge_group]
 * @property {PullRequest} [pull_request]
 */

/** @typedef {{ number: number, head: { sha: string }, labels: { name: string }[] }} PullRequest */

/** @type {(job: Job, name: string) => string} */
export function input({ env }, name) {
  return env[`INPUT_${name.toUpperCase().replaceAll('-', '_')}`]?.trim() ?? '';
}

/** @type {(job: Job, name: string) => boolean} */
export function isOn(job, name) {
  const value = input(job, name);
  if (value === 'true' || value === 'false') return value === 'true';
  throw new Error(`The input \`${name}\` is "${value}". Set it to true or false.`);
}

/** @type {(job: Job, name: string) => string[]} */
export function lines(job, name) {
  return input(job, name)
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
}

/**
 * Joined by `=`, a value cannot be read as another flag.
 * @type {(flag: string, values: readonly string[]) => string[]}
 */
export function flags(flag, values) {
  return values.filter(Boolean).map((value) => `--${flag}=${value}`);
}

/** @type {(job: Job) => string} */
export function workingDirectory(job) {
  const written = input(job, 'working-directory');
  const path = resolve(job.env.GITHUB_WORKSPACE ?? '', written);
  if (isFolder(path)) return path;
  throw new Error(`The working-directory ${written} is not a folder. Check the repository out.`);
}

/**
 * The `coverage` input as flags. A folder stands for every file in it, as shards arrive that way.
 * @type {(job: Job) => string[]}
 */
export function coverageFlags(job) {
  const reports = lines(job, 'coverage').flatMap((written) => {
    const path = resolve(workingDirectory(job), written);
    if (!isFolder(path)) return [written];
    const files = readdirSync(path, { recursive: true, encoding: 'utf8' })
      .filter((name) => !isFolder(join(path, name)))
      .map((name) => join(written, name));
    if (files.length > 0) return files.sort();
    throw new Error(`The coverage folder ${written} is empty. Download the reports into it.`);
  });
  return flags('coverage', reports);
}

/** @type {(path: string) => boolean} */
function isFolder(path) {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() === true;
}

/** @type {(job: Job) => Event} */
export function eventOf({ env }) {
  return JSON.parse(readFileSync(env.GITHUB_EVENT_PATH ?? '', 'utf8'));
}

/** @type {(job: Job, name: string, value: string) => void} */
export function setOutput({ env }, name, value) {
  appendFileSync(env.GITHUB_OUTPUT ?? '', `${name}=${value}\n`);
}

/** @type {(job: Job, markdown: string) => void} */
export function summarise({ env }, markdown) {
  appendFileSync(env.GITHUB_STEP_SUMMARY ?? '', `${markdown}\n`);
}

/** @type {(job: Job, level: 'error' | 'warning', message: string) => void} */
export function annotate({ print }, level, message) {
  print(`::${level} title=gauntlet::${message.replace(/[%\r\n]/g, encodeURIComponent)}\n`);
}
