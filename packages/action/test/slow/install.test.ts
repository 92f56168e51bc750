import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@gauntlet/adapter-kit';
import { expect, test } from 'vitest';
import { pullRequest, RISKY } from '../pull-request.ts';
import { REPOSITORY } from '../runner.ts';

/** The runner unpacks an action from an archive, so there is no .git and nothing is built. */
function unpacked() {
  const checkout = scratchFolder();
  execFileSync('bash', ['-c', 'git archive HEAD | tar -x -C "$0"', checkout], { cwd: REPOSITORY });
  return checkout;
}

test('an action installs from its own checkout, and the next run from the cache', async () => {
  const [first, second] = [unpacked(), unpacked()];
  const { push, run } = await pullRequest();
  push({ 'risky.ts': RISKY });
  const failed = { code: 1, summary: expect.stringContaining('risky') };
  expect(await run('check', {}, { checkout: first, inBash: true })).toMatchObject(failed);

  rmSync(first, { recursive: true });
  rmSync(join(second, 'scripts/setup.js'));
  const inputs = { coverage: 'lcov.info' };
  expect(await run('crap-typescript', inputs, { checkout: second, inBash: true })).toMatchObject(
    failed,
  );
});
