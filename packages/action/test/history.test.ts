import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { repository, type Folder } from '../../cli/test/harness.ts';
import { fetchBase } from '../src/history.js';
import { shallowClone } from './pull-request.ts';

function commits(origin: Folder, count: number) {
  for (let n = 0; n < count; n++)
    origin.git('commit', '--quiet', '--allow-empty', `-m${randomUUID()}`);
  return origin.git('rev-parse', 'HEAD');
}

async function mergeBase(clone: Folder, ref: string) {
  const job = { env: { ...process.env, GITHUB_WORKSPACE: clone.root }, print: () => undefined };
  return clone.git('merge-base', 'HEAD', await fetchBase(job, ref));
}

const isShallow = (clone: Folder) => clone.git('rev-parse', '--is-shallow-repository') === 'true';

test('finds the merge base with a branch, tag, commit or ancestor, and stops there', async () => {
  const origin = repository();
  const fork = commits(origin, 40);
  origin.git('tag', '--annotate', '-mRelease', 'v1');
  origin.git('switch', '--quiet', '--create', 'topic');
  commits(origin, 2);
  origin.git('switch', '--quiet', 'main');
  commits(origin, 3);
  for (const ref of ['main', 'origin/main', 'v1', fork, 'HEAD~2', 'origin/main~3']) {
    const clone = shallowClone(origin.root, 'topic');
    expect([ref, await mergeBase(clone, ref), isShallow(clone)]).toEqual([ref, fork, true]);
  }
});

test('does not settle for an older merge base that a short side branch reaches first', async () => {
  const origin = repository();
  origin.git('branch', 'side');
  const fork = commits(origin, 1);
  origin.git('switch', '--quiet', '--create', 'topic');
  origin.git('commit', '--quiet', '--allow-empty', '-mTopic');
  origin.git('switch', '--quiet', 'side');
  origin.git('commit', '--quiet', '--allow-empty', '-mSide');
  origin.git('switch', '--quiet', 'main');
  commits(origin, 40);
  origin.git('merge', '--quiet', '--no-edit', 'side');
  expect(await mergeBase(shallowClone(origin.root, 'topic'), 'origin/main')).toBe(fork);
});

test('leaves a whole clone whole, and needs no remote once it has the base', async () => {
  const origin = repository();
  const fork = commits(origin, 2);
  origin.git('branch', 'topic');
  commits(origin, 1);
  const clone = shallowClone(origin.root, 'topic');
  clone.git('fetch', '--quiet', '--unshallow', 'origin', 'topic');
  expect([await mergeBase(clone, 'origin/main'), isShallow(clone)]).toEqual([fork, false]);
  clone.git('remote', 'set-url', 'origin', clone.path('gone'));
  expect(await mergeBase(clone, 'origin/main')).toBe(fork);
  expect(await mergeBase(clone, 'main')).toBe(fork);
});
