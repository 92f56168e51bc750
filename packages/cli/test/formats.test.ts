import { execFileSync, spawn } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { FORMAT_NAMES } from '@gauntlet/reporters';
import { expect, onTestFinished, test } from 'vitest';
import { regressed } from './gated.ts';
import { expectRefusal, folder } from './harness.ts';

const ALSO_ALL = FORMAT_NAMES.map((name) => `--also ${name}=../out/${name}`).join(' ');

/** How each format says that the run failed. */
const FAILURE = {
  table: /^FAIL /m,
  markdown: /^## ❌/,
  'pr-comment': /^<!-- gauntlet -->\n## ❌/,
  github: /^::error |: FAIL/m,
  sarif: /"level": "error"/,
  gitlab: /"severity": "major"/,
  agent: /^FAIL\n/,
};

test.for([
  ['check', '', 1],
  ['check --only hatches', '', 1],
  ['check', 'allow: [src/a.ts]', 0],
  ['diff', '', 0],
  ['scan', '', 0],
] as const)('every format of `%s` with "%s" agrees with exit %d', async ([line, config, code]) => {
  const { gauntlet, read } = await regressed({ config });
  expect(await gauntlet(`${line} ${ALSO_ALL}`)).toEqual({
    code,
    stdout: read('out/table'),
    stderr: '',
  });
  for (const [name, failure] of Object.entries(FAILURE)) {
    expect([name, failure.test(read(`out/${name}`))]).toEqual([name, code === 1]);
  }
  if (line.startsWith('check')) expect(JSON.parse(read('out/json')).summary.pass).toBe(code === 0);
});

test("paths for CI start at the repository's top, and JSON's at the gate", async () => {
  const { gauntlet, read } = await regressed();
  await gauntlet(`check ${ALSO_ALL}`);
  const parsed = (name: string) => JSON.parse(read(`out/${name}`));
  expect(read('out/github')).toMatch(/^::error file=web\/src\/a\.ts,line=1,title=/);
  expect(parsed('gitlab')[0].location).toEqual({ path: 'web/src/a.ts', lines: { begin: 1 } });
  expect(parsed('sarif').runs[0].results[0].locations[0].physicalLocation).toMatchObject({
    artifactLocation: { uri: 'web/src/a.ts' },
  });
  expect(parsed('json').findings[0].file).toBe('src/a.ts');
});

test('cognitive complexity stands beside cyclomatic in a diff', async () => {
  const { gauntlet, read } = await regressed();
  const { stdout } = await gauntlet(`diff ${ALSO_ALL}`);
  expect(stdout).toMatch(/CC +COGNITIVE.*\nregressed .* 2\.0 → 6\.0 +2 +1 +100\.0% → 0\.0%/);
  expect(read('out/markdown')).toContain('| 2.0 → 6.0 | 2 | 1 |');
  expect(JSON.parse(read('out/json')).changes).toMatchObject([{ func: 'pick', cognitive: 1 }]);
});

test('--output takes the place of stdout, and keeps the exit code', async () => {
  const { gauntlet, read } = await regressed();
  const result = await gauntlet('check --format sarif --output report.sarif');
  expect(result).toMatchObject({ code: 1, stdout: '' });
  expect(result.stderr).toMatch(/FAIL, \d findings\. Wrote report\.sarif\./);
  expect(read('web/report.sarif')).toBe((await gauntlet('check --format sarif')).stdout);
});

test('a file that cannot be written is exit 2', async () => {
  const { gauntlet } = await regressed();
  expectRefusal(await gauntlet('check --output src'), 'Cannot write src');
});

test('a pipe is written to, not replaced', async () => {
  const { gauntlet, path } = await regressed();
  execFileSync('mkfifo', [path('pipe')]);
  const reader = spawn('cat', [path('pipe')]);
  onTestFinished(() => void reader.kill());
  const received = text(reader.stdout);
  await gauntlet('check --also agent=../pipe');
  expect(statSync(path('pipe')).isFIFO()).toBe(true);
  expect(await received).toMatch(/^FAIL\n/);
});

test.for([
  ['--also sarif', '--also takes FORMAT=FILE'],
  ['--also pdf=out', 'The formats are table, json'],
  ['--also sarif=', 'The file for sarif has no name'],
  ['--output out --also json=./out', 'Two formats would be written to ./out'],
] as const)('refuses %s', async ([options, message]) => {
  const { run, path } = folder();
  expectRefusal(await run(`gauntlet scan ${options}`), message);
  expect(existsSync(path('out'))).toBe(false);
});
