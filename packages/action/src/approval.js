import { eventOf, input } from './job.js';

/** @typedef {'none' | 'approved' | 'outdated'} Approval */

/**
 * A label stays on a pull request while its commits change. So it approves one commit: the head
 * when a person applied it. Later runs on that commit learn of it from the sticky comment.
 * @type {(job: import('./job.js').Job, approvedEarlier: string | undefined) => Approval}
 */
export function approvalOf(job, approvedEarlier) {
  const { action, label, sender, pull_request: pull } = eventOf(job);
  const wanted = input(job, 'approval-label').toLowerCase();
  const isWanted = (/** @type {{ name: string } | undefined} */ each) =>
    each?.name.toLowerCase() === wanted;
  if (!pull?.labels.some(isWanted)) return 'none';
  const isAppliedNow = action === 'labeled' && isWanted(label) && sender?.type === 'User';
  return isAppliedNow || approvedEarlier === pull.head.sha ? 'approved' : 'outdated';
}

/**
 * What to tell a reviewer about the label.
 * @type {(job: import('./job.js').Job, approval: Approval, needsPerson: boolean) => string}
 */
export function approvalNote(job, approval, needsPerson) {
  const name = input(job, 'approval-label');
  if (!needsPerson || name === '' || !eventOf(job).pull_request) return '';
  return {
    none: `A reviewer can approve the \`loosened\` and \`test\` findings with the label \`${name}\`.`,
    approved: `The label \`${name}\` approves the \`loosened\` and \`test\` findings of this commit.`,
    outdated: `The label \`${name}\` does not count: no person is known to have applied it to this commit. To approve, remove it and apply it again.`,
  }[approval];
}
