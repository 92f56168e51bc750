import { approvalOf } from './approval.js';
import { approvedCommit, findComment, writeComment } from './comment.js';
import { runGate, withTypeCheck } from './gate.js';
import { annotate, eventOf, isOn } from './job.js';
import { errorOutcome, messageOf } from './outcome.js';

/**
 * The `check` action. The comment follows every outcome, errors included, and changes none.
 * @type {(job: import('./job.js').Job) => Promise<import('./outcome.js').Outcome>}
 */
export async function check(job) {
  const pull = isOn(job, 'comment') ? eventOf(job).pull_request : undefined;
  // If the comments cannot be read, no approval is known, and writing one says why.
  const earlier = pull && (await findComment(job, pull).catch(() => undefined));
  const approval = approvalOf(job, approvedCommit(earlier));
  const outcome = await runGate(job, approval)
    .then((gate) => withTypeCheck(job, gate))
    .catch(errorOutcome);
  if (!pull) return outcome;

  const text = outcome.comment ?? outcome.summary;
  await writeComment(job, pull, text, approval === 'approved').catch((error) => {
    annotate(
      job,
      'warning',
      `The comment was not written (${messageOf(error)}), so the verdict is in the job summary. A comment needs pull-requests: write, which a fork's token never has.`,
    );
  });
  return outcome;
}
