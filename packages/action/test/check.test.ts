// These run the commands in dist/, so `npm test` bundles first.
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@gauntlet/adapter-kit';
import { expect, test } from 'vitest';
import { lcov } from '../../cli/test/samples.ts';
import { BOT, TOKEN } from './comments-api.ts';
import { pullRequest, RISKY } from './pull-request.ts';
import { REPOSITORY } from './runner.ts';

test('in bash, a pass, a failure and an error each take over the one comment', async () => {
  const { api, push, run, machine } = await pullRequest('apps/web');
  const bodies = () => api.comments.map(({ body }) => body);

  const first = push({ 'notes.txt': 'Harmless.' });
  const passed = await run('check', {}, { inBash: true });
  expect(passed).toMatchObject({ code: 0, commands: [], outputs: { 'exit-code': '0' } });
  expect(bodies()).toEqual([expect.stringMatching(/^<!-- gauntlet -->\n[^]*pass/i)]);
  expect(bodies()[0]).toContain(first);
  expect(passed.clone.git('status', '--porcelain')).toBe('');
  expect(readdirSync(join(machine.store, machine.saved[0] ?? '', 'cache'))).not.toEqual([]);

  const broken = await run('check', {}, { inBash: true, untracked: {} });
  expect(broken).toMatchObject({ code: 2, outputs: { 'exit-code': '2', report: '' } });
  expect(broken.commands).toEqual([expect.stringMatching(/^::error .*coverage.*report/)]);
  expect(bodies()).toEqual([expect.stringMatching(/ERROR[^]*coverage.*report/)]);

  push({ 'risky.ts': RISKY });
  const failed = await run('check', { also: 'sarif=out.sarif' }, { inBash: true });
  expect(failed).toMatchObject({ code: 1, outputs: { 'exit-code': '1' } });
  expect(failed.commands).toContainEqual(
    expect.stringMatching(/^::error file=apps\/web\/risky\.ts,line=1/),
  );
  expect(failed.summary).toContain('risky');
  expect(bodies()).toEqual([expect.stringContaining('risky')]);
  expect(JSON.parse(readFileSync(failed.outputs.report ?? '', 'utf8')).summary.pass).toBe(false);
  expect(JSON.parse(failed.clone.read('apps/web/out.sarif')).version).toBe('2.1.0');
  expect(machine.saved).toHaveLength(3);
});

test('a failed install is an error, reaches the comment, and is not cached', async () => {
  const { api, run, machine } = await pullRequest();
  const checkout = scratchFolder();
  for (const path of ['.github', 'packages/action/src', 'package.json', 'pnpm-lock.yaml']) {
    cpSync(join(REPOSITORY, path), join(checkout, path), { recursive: true });
  }
  expect(await run('check', {}, { checkout, inBash: true })).toMatchObject({ code: 2 });
  expect(api.comments[0]?.body).toContain('could not be installed');
  expect(machine.saved).toEqual([]);
});

test("a fork's read-only token changes neither verdict", async () => {
  const { api, push, run } = await pullRequest();
  api.access.canWrite = false;
  const warning = expect.stringMatching(/^::warning .*403/);
  push({ 'notes.txt': 'Harmless.' });
  expect(await run('check')).toMatchObject({ code: 0, commands: [warning] });

  push({ 'risky.ts': RISKY });
  const { code, commands, summary } = await run('check');
  expect(code).toBe(1);
  expect(commands).toEqual(expect.arrayContaining([expect.stringContaining('risky.ts'), warning]));
  expect(summary).toContain('risky');
  expect(api.comments).toEqual([]);
});

test('it pages to its own comment, and leaves every other alone', async () => {
  const { api, run } = await pullRequest();
  await run('check', { only: 'hatches' });
  const [{ body } = { body: '' }] = api.comments.splice(0);
  api.add('someone', body);
  api.add(BOT, `Another workflow quotes it:\n${body}`);
  for (let count = 0; count < 200; count++) api.add('someone', 'Looks fine.');
  const others = structuredClone(api.comments);
  api.add(BOT, `${body} Outdated.`);

  await run('check', { only: 'hatches' });
  expect(api.comments.map((each) => each.body)).toEqual([...others.map((each) => each.body), body]);
  await run('check');
  expect(api.comments.slice(202).map((each) => each.body === body)).toEqual([true, false]);
});

test('the label approves the commit that a person applied it to, and no later one', async () => {
  const { api, project, push, run } = await pullRequest();
  const labels = ['gauntlet-approved'];
  const labelled = (name: string, type = 'User') => ({
    labels,
    event: { action: 'labeled', label: { name }, sender: { type } },
  });
  const verdict = async (more: object) => [
    (await run('check', {}, more)).code,
    /reviewer can|approves|does not count/.exec(api.comments[0]?.body ?? '')?.[0],
  ];
  const thresholds = project.read('.gauntlet/thresholds.yml');
  push({ '.gauntlet/thresholds.yml': thresholds.replace('30', '40') });

  expect(await verdict({})).toEqual([1, 'reviewer can']);
  expect(await verdict(labelled('gauntlet-approved', 'Bot'))).toEqual([1, 'does not count']);
  expect(await verdict(labelled('gauntlet-approved'))).toEqual([0, 'approves']);
  expect(await verdict(labelled('docs'))).toEqual([0, 'approves']);
  push({ '.gauntlet/thresholds.yml': thresholds.replace('30', '400') });
  expect(await verdict(labelled('docs'))).toEqual([1, 'does not count']);
  expect(await verdict({ labels })).toEqual([1, 'does not count']);
});

test('on a push, main does not fail again for a loosening that it took in', async () => {
  const { api, origin, project, push, run } = await pullRequest();
  const base_sha = origin.git('rev-parse', 'HEAD');
  push({
    '.gauntlet/thresholds.yml': project.read('.gauntlet/thresholds.yml').replace('30', '40'),
  });
  origin.git('branch', '--force', 'main');
  const [env, event] = [{ GITHUB_BASE_REF: '' }, { pull_request: undefined }];
  expect(await run('check', {}, { env, event })).toMatchObject({ code: 0 });
  const queued = { ...event, merge_group: { base_sha } };
  expect(await run('check', {}, { env, event: queued })).toMatchObject({ code: 1 });
  expect(api.comments).toEqual([]);
});

test('a type check that fails is a failure, and one that cannot run is an error', async () => {
  const { api, run } = await pullRequest();
  const typed = (command: string) => run('check', { 'typecheck-command': command });
  const passed = await typed('test -f pick.ts && env');
  expect(passed).toMatchObject({ code: 0, log: expect.stringContaining('RUNNER_TEMP=') });
  expect(passed.log).not.toContain(TOKEN);
  expect(await typed('exit 2')).toMatchObject({ code: 1 });
  expect(api.comments[0]?.body).toMatch(/^(<!--.*\n)+\n## gauntlet: FAIL\n\nThe typecheck/);
  expect(await typed('./no-such-checker')).toMatchObject({ code: 2 });
});

test('a folder of shards is merged, and an empty or missing one is an error', async () => {
  const { run } = await pullRequest();
  const untracked = {
    'shards/1/lcov.info': lcov({ 'pick.ts': [1, 1, 0] }),
    'shards/2/lcov.info': lcov({ 'pick.ts': [0, 0, 1] }),
  };
  const { outputs } = await run('crap-typescript', { coverage: 'shards' }, { untracked });
  expect(readFileSync(outputs.report ?? '', 'utf8')).toContain('coverage=100.0%');
  expect(await run('check', { coverage: 'shards' })).toMatchObject({ code: 2 });
  expect(await run('check', { coverage: scratchFolder() })).toMatchObject({
    code: 2,
    summary: expect.stringContaining('is empty'),
  });
});

test.for([
  [{ run: 'yes' }, 'true or false'],
  [{ base: 'mian' }, 'mian'],
  [{ 'working-directory': 'nowhere' }, 'not a folder'],
] as const)('%j is an error that says why', async ([inputs, cause]) => {
  const { api, run } = await pullRequest();
  expect(await run('check', inputs)).toMatchObject({ code: 2 });
  expect(api.comments[0]?.body).toContain(cause);
});
