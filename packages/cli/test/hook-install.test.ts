import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, renameSync } from 'node:fs';
import { expect, test } from 'vitest';
import { expectRefusal, folder, repository, runIn } from './harness.ts';

const CLAUDE = '.claude/settings.json';
const CODEX = '.codex/hooks.json';
const GATE = { '.gauntlet/config.yml': '' };

test('sets up both agents, and a second run changes nothing', async () => {
  const { run, read } = folder(GATE);
  expect(await run('gauntlet hook install')).toMatchObject({ code: 0, stderr: '' });
  const written = [read(CLAUDE), read(CODEX)];
  const hooks = [{ type: 'command', command: 'gauntlet hook || exit 1' }];
  expect(written.map((text) => JSON.parse(text).hooks)).toMatchObject(
    ['Edit|MultiEdit|Write', 'apply_patch'].map((matcher) => ({
      UserPromptSubmit: [{ hooks }],
      PostToolUse: [{ matcher, hooks }],
      Stop: [{ hooks }],
    })),
  );
  expect((await run('gauntlet hook install')).stdout).toMatch('has the hook already');
  expect([read(CLAUDE), read(CODEX)]).toEqual(written);
});

test("keeps the user's settings, hooks, spelling and layout", async () => {
  const theirs = { hooks: [{ type: 'command', command: 'make lint' }] };
  const respelt = { hooks: [{ type: 'command', command: 'node "tools/gauntlet.js" hook' }] };
  const before = { model: 'x', hooks: { Stop: [theirs], PostToolUse: [respelt] }, env: { A: '1' } };
  const text = JSON.stringify(before, null, '\t').replaceAll('\n', '\r\n');
  const { run, read, path } = folder({ ...GATE, [CLAUDE]: text });
  await run('gauntlet hook install');
  expect(JSON.parse(read(CLAUDE))).toMatchObject({
    ...before,
    hooks: { Stop: [theirs, { hooks: [{ timeout: 600 }] }], PostToolUse: [respelt] },
  });
  expect(read(CLAUDE)).toMatch(/^{\r\n\t"model": "x",\r\n\t"hooks": {\r\n\t\t"Stop"/);
  expect(existsSync(path(CODEX))).toBe(false);
});

test.for(['{ // A comment.\n}', '[]', '{"hooks": []}', '{"hooks": {"Stop": {}}}'])(
  'refuses to touch %j, or any other file',
  async (text) => {
    const { run, read } = folder({ [CLAUDE]: '{}', [CODEX]: text });
    expectRefusal(await run('gauntlet hook install'), CODEX, 'Nothing was changed');
    expect([read(CLAUDE), read(CODEX)]).toEqual(['{}', text]);
  },
);

test('says that there is no gate yet, and knows its actions', async () => {
  const { run, path } = folder();
  expect((await run('gauntlet hook install --agent codex')).stderr).toMatch('gauntlet init');
  expect([existsSync(path(CLAUDE)), existsSync(path(CODEX))]).toEqual([false, true]);
  expectRefusal(await run('gauntlet hook remove'), 'no action remove');
});

test.for([CLAUDE, CODEX])("%s finds a project's own gauntlet in any clone", async (file) => {
  const app = "it's $(here)";
  const bin = 'node_modules/.bin/gauntlet';
  const { path, read } = repository({
    [`${app}/.gauntlet/config.yml`]: '',
    [`${app}/${bin}`]: '#!/bin/sh\necho "ran $1"\nexit 2\n',
  });
  chmodSync(path(`${app}/${bin}`), 0o755);
  await runIn(path(app), ['gauntlet', 'hook', 'install']);
  const { command } = JSON.parse(read(`${app}/${file}`)).hooks.Stop[0].hooks[0];

  const clone = folder().path('a clone');
  renameSync(path('.'), clone);
  const { status, stdout } = spawnSync('sh', ['-c', command], {
    cwd: `${clone}/${app}/.gauntlet`,
    env: { ...process.env, CLAUDE_PROJECT_DIR: `${clone}/${app}` },
    encoding: 'utf8',
  });
  expect({ status, stdout }).toEqual({ status: 1, stdout: 'ran hook\n' });
});
