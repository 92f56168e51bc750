import { ANSWER_MARK } from '@gauntlet/core';
import { expect, test } from 'vitest';
import { ProcessGroup, runCommand } from '../src/private/process.ts';

const place = { folder: '.', env: process.env };
const limits = { signal: new AbortController().signal };

test('a warm runner answers each request on its own, until it dies', async () => {
  const answer = (code: number) => `read _; echo run ${code}; echo ${ANSWER_MARK} ${code}`;
  const group = new ProcessGroup(`${answer(1)}; ${answer(0)}; read _; exit 3`, place);
  expect(await group.ask(limits)).toMatchObject({ outcome: 'failed' });
  expect(await group.ask(limits)).toMatchObject({
    outcome: 'passed',
    output: `run 0\n${ANSWER_MARK} 0\n`,
  });
  expect(group.hasEnded).toBe(false);
  expect(await group.ask(limits)).toMatchObject({ outcome: 'failed' });
  expect(group.hasEnded).toBe(true);
});

test('a child that outlives its command does not hold the run up', async () => {
  const run = await runCommand('sleep 999 & echo done >&2', place, limits);
  expect(run).toMatchObject({ outcome: 'passed', output: 'done\n' });
});
