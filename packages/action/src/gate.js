import { mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { approvalNote } from './approval.js';
import { run } from './child.js';
import { fetchBase } from './history.js';
import { gauntlet } from './install.js';
import {
  coverageFlags,
  eventOf,
  flags,
  input,
  isOn,
  lines,
  setOutput,
  workingDirectory,
} from './job.js';

/** @typedef {import('./job.js').Job} Job */
/** @typedef {import('./outcome.js').Outcome} Outcome */

const FORMATS = ['json', 'github', 'markdown', 'pr-comment'];
const APPROVABLE = ['loosened', 'test'];
const SHELL_CANNOT_RUN = [126, 127, null];

/**
 * Runs `gauntlet check` once, for the log, the annotations, the summary and the comment.
 * @type {(job: Job, approval: import('./approval.js').Approval) => Promise<Outcome>}
 */
export async function runGate(job, approval) {
  const folder = mkdtempSync(join(job.env.RUNNER_TEMP ?? '', 'check-'));
  const read = (/** @type {string} */ format) => readFileSync(join(folder, format), 'utf8');
  const also = FORMATS.map((format) => `${format}=${join(folder, format)}`);
  const base = baseOf(job);
  const { code } = await gauntlet(job, 'gauntlet', [
    'check',
    `--run=${isOn(job, 'run')}`,
    `--allow-loosening=${approval === 'approved'}`,
    ...flags('base', [base && (await fetchBase(job, base))]),
    ...flags('only', lines(job, 'only')),
    ...flags('also', [...also, ...lines(job, 'also')]),
    ...coverageFlags(job),
  ]);
  job.print(read('github'));
  setOutput(job, 'report', join(folder, 'json'));

  /** @type {{ findings: { kind: string }[] }} */
  const { findings } = JSON.parse(read('json'));
  const needsPerson = findings.some(({ kind }) => APPROVABLE.includes(kind));
  const note = approvalNote(job, approval, needsPerson);
  return {
    code,
    summary: `${read('markdown')}\n${note}`,
    comment: `${read('pr-comment')}\n${note}`,
  };
}

/**
 * On the default branch the merge base is HEAD, so the baseline alone judges, and a loosening that
 * was approved in its pull request does not fail again.
 * @type {(job: Job) => string}
 */
function baseOf(job) {
  const { merge_group: queued, repository } = eventOf(job);
  const branch = job.env.GITHUB_BASE_REF || repository?.default_branch;
  return input(job, 'base') || queued?.base_sha || (branch ? `refs/remotes/origin/${branch}` : '');
}

/**
 * A failed type check fails the gate, and is said first, above a report that may read PASS.
 * @type {(job: Job, gate: Outcome) => Promise<Outcome>}
 */
export async function withTypeCheck(job, gate) {
  const command = input(job, 'typecheck-command');
  if (command === '') return gate;
  const bash = ['bash', '-e', '-o', 'pipefail', '-c', command];
  const { code } = await run(job, workingDirectory(job), bash);
  // An annotation counts only at the start of a line.
  job.print('\n');
  if (code === 0) return gate;
  if (SHELL_CANNOT_RUN.includes(code)) {
    throw new Error('The typecheck-command could not run. Install its tool in an earlier step.');
  }
  const error = `The typecheck-command failed with exit code ${code}. Its output is in the log.`;
  const lead = `## gauntlet: FAIL\n\n${error} The rest of the gate follows.\n\n`;
  return { code: 1, summary: lead + gate.summary, comment: lead + gate.comment, error };
}
