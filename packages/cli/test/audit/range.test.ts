import { rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@gauntlet/adapter-kit';
import { expect, test } from 'vitest';
import { expectRefusal, repository } from '../harness.ts';
import { FEE, LCOV, LOADS, reportOf, shopFiles, snapshot } from './shop.ts';

const CONFIG = `projects:
  - dir: .
    language: typescript
    coverage: out/lcov.info
    test_command: . ./tests.sh && cp lcov.info out/ && echo >link/touched
`;

function history() {
  const created = repository({
    ...shopFiles(LOADS),
    '.gauntlet/config.yml': CONFIG,
    '.gitignore': 'out\n',
  });
  symlinkSync(created.path('src'), created.path('link'));
  created.commit();
  rmSync(created.path('src/fee.js'));
  created.write({
    'src/charge.js': FEE.replace('fee', 'charge'),
    'lcov.info': LCOV.replace('fee', 'charge').replace('DA:5,0', 'DA:5,1'),
    'tests.sh': `${LOADS} && grep -q 'return 1' src/charge.js`,
  });
  created.commit();
  return created;
}

test('each side of a range has its own coverage and tests, and a move is followed', async () => {
  const { root, write, run } = history();
  write({ 'src/charge.js': 'not committed', 'out/lcov.info': LCOV });
  const before = snapshot(root);
  const report = reportOf(await run('gauntlet audit HEAD~1..HEAD --format json'));
  expect(report.functions).toMatchObject([
    {
      ...{ file: 'src/charge.js', func: 'charge', coverage: 100 },
      mutation: { killed: 1, survived: 6, not_covered: 0 },
      before: {
        ...{ file: 'src/fee.js', func: 'fee', coverage: 200 / 3 },
        mutation: { killed: 0, survived: 6, not_covered: 1 },
      },
    },
  ]);
  expect(snapshot(root)).toEqual(before);
});

test('the two sides share the budget', async () => {
  const { before, summary } = reportOf(
    await history().run('gauntlet audit HEAD~1.. --mutants 3 --format json'),
  );
  expect([before?.mutation.not_run, summary.mutation.not_run]).toEqual([5, 5]);
});

test('a side whose tests fail is refused', async () => {
  const { write, commit, run } = history();
  write({ 'tests.sh': 'echo broken; false' });
  commit();
  expectRefusal(await run('gauntlet audit HEAD~1..HEAD'), 'test run failed', 'broken');
});

test('--run measures the work tree without writing to it', async () => {
  const { root, run } = history();
  const before = snapshot(root);
  const report = reportOf(await run('gauntlet audit src --run --mutants 0 --format json'));
  expect(report.summary).toMatchObject({ total: 2, coverage: 100 });
  expect(snapshot(root)).toEqual(before);
});

test.each([
  ['src --run', '.'],
  ['HEAD~1..HEAD', '.'],
  ['src --run', 'gone'],
])('%s leaves alone the report behind a link to %s, outside the tree', async (target, name) => {
  const { path, run } = history();
  const elsewhere = scratchFolder();
  writeFileSync(join(elsewhere, 'lcov.info'), 'mine');
  symlinkSync(join(elsewhere, name), path('out'));
  const before = snapshot(elsewhere);
  const report = reportOf(await run(`gauntlet audit ${target} --mutants 0 --format json`));
  expect(report.summary.coverage).toBe(100);
  expect(snapshot(elsewhere)).toEqual(before);
});

test('a workspace without a report is measured in one run, as `check --run` does it', async () => {
  const { run } = repository({
    'package.json': '{ "workspaces": ["*"], "scripts": { "test": "sh ./vitest" } }',
    vitest: 'cp recorded coverage/coverage-final.json',
    recorded: 'SF:shop/fee.js\nDA:2,1\nDA:3,1\nDA:5,1\nend_of_record\n',
    'shop/package.json': '{ "scripts": { "test": "false vitest" } }',
    'shop/fee.js': FEE,
  });
  const report = reportOf(await run('gauntlet audit --run --mutants 0 --format json'));
  expect(report.summary).toMatchObject({ total: 1, coverage: 100 });
});
