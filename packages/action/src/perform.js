import { check } from './check.js';
import { locate } from './install.js';
import { annotate, setOutput, summarise } from './job.js';
import { score } from './score.js';
import { errorOutcome } from './outcome.js';

/**
 * Runs one step of an action, and gives its exit code.
 * @param {string} step `locate`, `check`, or the name of a scorer.
 * @param {import('./job.js').Job} job
 * @returns {Promise<number>}
 */
export async function perform(step, job) {
  if (step === 'locate') {
    locate(job);
    return 0;
  }
  const running = step === 'check' ? check(job) : score(job, step);
  const { code, summary, error } = await running.catch(errorOutcome);
  if (error !== undefined) annotate(job, 'error', error);
  summarise(job, summary);
  setOutput(job, 'exit-code', String(code));
  return code;
}
