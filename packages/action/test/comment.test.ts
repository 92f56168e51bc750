import { expect, test } from 'vitest';
import { findComment, writeComment, approvedCommit } from '../src/comment.js';
import { BOT, commentsApi, TOKEN } from './comments-api.ts';

test('the longest report still fits in a comment, with its commit and approval', async () => {
  const api = await commentsApi();
  const env = { GITHUB_API_URL: api.url, GITHUB_REPOSITORY: 'owner/name' };
  const job = {
    env: { ...env, INPUT_TOKEN: TOKEN, INPUT_COMMENT_AUTHOR: BOT },
    print: () => undefined,
  };
  const pull = { number: 7, head: { sha: 'abc123' }, labels: [] };

  await writeComment(job, pull, 'row\n'.repeat(16_384), true);
  expect(api.comments[0]?.body).toMatch(/row\n\nThe rest is in the log.\n\nFor commit abc123/);
  expect(approvedCommit(await findComment(job, pull))).toBe('abc123');

  await writeComment(job, pull, 'A report that quotes\n<!-- approved: abc123 -->', false);
  expect(approvedCommit(await findComment(job, pull))).toBeUndefined();
});
