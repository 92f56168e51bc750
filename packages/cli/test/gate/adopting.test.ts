// What a newcomer is told, from the first `init` to the first finding.
import { writeFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { expectRefusal, folder, repository } from '../harness.ts';
import { CONFIG, gated, GOOD, jsonOf, measured, SHOP, ungated } from './shop.ts';

describe('init', () => {
  test('gives the .gitignore lines for a report and for all that the tests left behind', async () => {
    const leave = 'mkdir -p .cache/a && touch .cache/a/b "src/[1].log" quiet.tmp';
    const project = { language: 'typescript', test_command: `cp made.info lcov.info && ${leave}` };
    const shop = repository({
      ...measured(SHOP, 'made.info'),
      '.gitignore': '*.tmp\n',
      [CONFIG]: `projects: [${JSON.stringify({ ...project, coverage: 'lcov.info' })}]`,
    });
    shop.write({ 'notes/mine.md': '', 'lcov.info': '' });
    shop.date('lcov.info', new Date(0));
    const lines = String.raw`/.cache/ /lcov.info /src/\[1].log`.replaceAll(' ', '\n');
    expect((await shop.run('gauntlet init --run')).stdout).toContain(`.gitignore:\n${lines}\n\n`);

    shop.write({ '.gitignore': `*.tmp\n${lines}\n` });
    expect(shop.git('ls-files', '--others', '--exclude-standard', ':!.gauntlet')).toBe(
      'notes/mine.md',
    );
    expect((await shop.run('gauntlet init --run --force')).stdout).not.toMatch('.gitignore');
  });

  test('never says to ignore a folder of source that is not committed yet', async () => {
    const app = Object.entries({ 'package.json': '{}', ...measured(SHOP) });
    const shop = repository();
    shop.write(Object.fromEntries(app.map(([path, text]) => [`app/${path}`, text])));
    expect((await jsonOf(shop, 'init')).to_ignore).toEqual(['/app/coverage/']);
  });

  test('names what it does not measure, and what to do about it', async () => {
    const code = 'def f(a):\n    return a\n';
    const shop = ungated(SHOP, { 'release.py': code, 'api/setup.cfg': '', 'api/app.py': code });
    const { stdout } = await shop.run('gauntlet init');
    expect(stdout).toMatch('typescript: coverage/lcov.info\n');
    expect(stdout).toMatch('delete its `coverage: none`');
    expect(stdout).toMatch('1 file is in no project and not scored, such as release.py.');
    expect((await ungated().run('gauntlet init')).stdout).not.toMatch(/no project|none/);
  });

  test('a second time, points to the commands that loosen nothing', async () => {
    expectRefusal(await (await gated()).run('gauntlet init'), /`gauntlet baseline`.*--force/);
  });
});

describe('a test run that fails', () => {
  const INSTALL = 'cargo install --locked cargo-llvm-cov';
  /** A Rust project whose `cargo` is this shell script. */
  const crate = (script: string | undefined, files = {}) => {
    const created = folder({ 'Cargo.toml': '', 'a.rs': 'fn a() { b() }', 'bin/x': '', ...files });
    if (script) writeFileSync(created.path('bin/cargo'), `#!/bin/sh\n${script}`, { mode: 0o755 });
    vi.stubEnv('PATH', created.path('bin'));
    return created.run('gauntlet scan --run');
  };

  test.for([undefined, 'exit 101'])('for want of a tool says how to get it', async (script) => {
    expectRefusal(await crate(script), INSTALL, '`test_command`');
  });

  test('with the tools in place blames the tests', async () => {
    const result = await crate('[ "$2" = --version ]');
    expectRefusal(result, 'The test run failed: ', 'Fix the tests', '`test_command`');
    expect(result.stderr).not.toMatch(INSTALL);
  });

  test("under the user's own command has no advice about ours", async () => {
    const result = await crate(undefined, {
      [CONFIG]: 'projects: [{ language: rust, test_command: make }]',
    });
    expectRefusal(result, 'Install that tool');
    expect(result.stderr).not.toMatch(/cargo|test_command/);
  });
});

test('a finding in a function that was not edited says so', async () => {
  const shop = await gated({ 'src/shop.ts': [GOOD] });
  shop.write(measured({ 'src/shop.ts': [{ ...GOOD, tested: 2 }] }));
  expect((await shop.run('gauntlet check')).stdout).toMatch(/risk grew.*; it was not edited/);
  shop.write(measured({ 'src/shop.ts': [{ ...GOOD, branches: 10 }] }));
  expect((await shop.run('gauntlet check')).stdout).toMatch(/risk grew[^;]*\n {2}fix:/);
});

test.for(['scan', 'config validate'])('%s names a listed project that is gone', async (line) => {
  const projects = '[{ language: typescript }, { dir: api, language: go }]';
  const { code, stderr } = await ungated(SHOP, { [CONFIG]: `projects: ${projects}` }).run(
    `gauntlet ${line}`,
  );
  expect(code).toBe(0);
  expect(stderr.match(/the project \S+ which is not there/g)).toEqual([
    'the project api, which is not there',
  ]);
});

test('explain, given a bare name, says how to name a function', async () => {
  expectRefusal(await ungated().run('gauntlet explain good'), 'no file good', 'FILE::FUNCTION');
});
