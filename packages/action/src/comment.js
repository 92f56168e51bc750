import { posix } from 'node:path';
import { input } from './job.js';
import { clipped } from './outcome.js';

/** @typedef {import('./job.js').Job} Job */
/** @typedef {import('./job.js').PullRequest} PullRequest */
/** @typedef {{ id: number, body: string, user: { login: string } | null }} Comment */

const MARKER = '<!-- gauntlet -->';
const APPROVED = /\n<!-- approved: (\w+) -->$/;
const LONGEST_BODY = 65_536;
const PAGE_SIZE = 100;
const TIMEOUT_MS = 30_000;

/**
 * This gate's comment. One that quotes it, or that someone else wrote, is never taken for it.
 * @type {(job: Job, pull: PullRequest) => Promise<Comment | undefined>}
 */
export async function findComment(job, pull) {
  const isOwn = (/** @type {Comment} */ { user, body }) =>
    user?.login === input(job, 'comment-author') && body.startsWith(headerOf(job));
  for (let page = 1; ; page++) {
    const path = `${pull.number}/comments?per_page=${PAGE_SIZE}&page=${page}`;
    const comments = /** @type {Comment[]} */ (await request(job, 'GET', path));
    const own = comments.find(isOwn);
    if (own || comments.length < PAGE_SIZE) return own;
  }
}

/** @type {(comment: Comment | undefined) => string | undefined} */
export function approvedCommit(comment) {
  return APPROVED.exec(comment?.body ?? '')?.[1];
}

/** @type {(job: Job, pull: PullRequest, text: string, isApproved: boolean) => Promise<void>} */
export async function writeComment(job, pull, text, isApproved) {
  const { sha } = pull.head;
  const header = headerOf(job);
  const footer = `\n\nFor commit ${sha}.${isApproved ? `\n<!-- approved: ${sha} -->` : ''}`;
  const room = LONGEST_BODY - header.length - footer.length;
  const body = header + clipped(text.replace(MARKER, '').trim(), room) + footer;
  // Another run may have made the comment while this one's tests ran.
  const own = await findComment(job, pull);
  await (own
    ? request(job, 'PATCH', `comments/${own.id}`, { body })
    : request(job, 'POST', `${pull.number}/comments`, { body }));
}

/**
 * Gates on different folders, or on different parts, keep a comment each.
 * @type {(job: Job) => string}
 */
function headerOf(job) {
  const scope = `${posix.join(input(job, 'working-directory'), './')} ${input(job, 'only')}`;
  return `${MARKER}\n<!-- scope: ${encodeURIComponent(scope.trim())} -->\n\n`;
}

/** @type {(job: Job, method: string, path: string, payload?: object) => Promise<unknown>} */
async function request(job, method, path, payload) {
  const { GITHUB_API_URL: api, GITHUB_REPOSITORY: repository } = job.env;
  const response = await globalThis.fetch(`${api}/repos/${repository}/issues/${path}`, {
    method,
    headers: {
      accept: 'application/vnd.github+json',
      authorization: `Bearer ${input(job, 'token')}`,
      'content-type': 'application/json',
    },
    body: JSON.stringify(payload),
    signal: globalThis.AbortSignal.timeout(TIMEOUT_MS),
  });
  if (response.ok) return response.json();
  await response.body?.cancel();
  throw new Error(`GitHub answered ${response.status}`);
}
