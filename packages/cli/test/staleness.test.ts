import { rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { expectRefusal, folder, minutesAgo, repository, type Folder } from './harness.ts';
import { ALL, coverageByFile, lcov, SCORE, source } from './samples.ts';

const FILES = {
  '.gitignore': 'lcov.info\n',
  'src/a.ts': source(),
  'test/a.test.ts': 'pick(1);\n',
  'test/b.test.ts': 'pick(0);\n',
};

function measure(repo: Folder, time = minutesAgo(10)) {
  repo.write({ 'lcov.info': lcov({ 'src/a.ts': ALL }) });
  repo.date('lcov.info', time);
  return repo;
}

async function expectFresh({ run }: Folder) {
  expect(coverageByFile(await run(SCORE))).toEqual({ 'src/a.ts': 100 });
}

const CHANGES: [string, (repo: Folder) => unknown, string][] = [
  ['an edit', (repo) => repo.write({ 'src/a.ts': source('other') }), 'src/a.ts was modified'],
  ['an edited test', (repo) => repo.write({ 'test/a.test.ts': '' }), 'a.test.ts was modified'],
  ['a new file', (repo) => repo.write({ 'src/b.ts': source() }), 'src/b.ts was modified'],
  ['a deleted test', (repo) => rmSync(repo.path('test/a.test.ts')), 'a.test.ts was deleted'],
  ['deleted tests', (repo) => repo.git('rm', '-r', 'test'), 'a.test.ts was deleted'],
  ['a rename', (repo) => repo.git('mv', 'src/a.ts', 'src/b.ts'), 'src/a.ts was deleted'],
];

describe.for(['uncommitted', 'committed'])('a report is stale after, %s,', (state) => {
  test.for(CHANGES)('%s', async ([, change, cause]) => {
    const repo = measure(repository(FILES));
    // A folder's time must be able to move past that of the files made in it.
    await setTimeout(40);
    change(repo);
    if (state === 'committed') repo.commit();
    expectRefusal(await repo.run(SCORE), 'lcov.info is stale', cause, '--run');
  });
});

describe.for(['uncommitted', 'committed'])('%s, and with a newer file beside it,', (state) => {
  // Which end of a move shows first depends on the file system's clock.
  test.for([
    ['a moved file', 'src/a.ts', 'src/b.ts', /src\/b\.ts was moved|src\/a\.ts was deleted/],
    ['a moved folder', 'src', 'lib', /lib\/a\.ts was moved|src\/a\.ts was deleted/],
  ])('%s makes a report stale', async ([, from, to, cause]) => {
    const repo = repository(FILES);
    await setTimeout(40);
    measure(repo, new Date());
    await setTimeout(40);
    repo.git('mv', from, to);
    repo.write({ [join(dirname(to), 'notes.md')]: '' });
    if (state === 'committed') repo.commit('Move', new Date(Date.now() + 1000));
    expectRefusal(await repo.run(SCORE), 'lcov.info is stale', cause);
  });
});

test("git's log settings do not hide a commit", async () => {
  const repo = measure(folder(FILES));
  repo.git('init');
  repo.git('config', 'log.showRoot', 'false');
  repo.commit();
  expectRefusal(await repo.run(SCORE), 'is stale');
});

describe('a report is not stale after', () => {
  test('testing and then committing', async () => {
    const repo = repository(FILES);
    repo.write({ 'src/a.ts': source('other') });
    repo.git('rm', 'test/b.test.ts');
    repo.date('src/a.ts', minutesAgo(20));
    repo.date('test', minutesAgo(20));
    await expectFresh(measure(repo));
    repo.commit();
    await expectFresh(repo);
  });

  test.for([[[]], [['--depth=1']]])(
    'a fresh clone %j with a downloaded report',
    async ([flags]) => {
      const clone = folder();
      clone.git('clone', ...flags, `file://${repository(FILES).root}`, '.');
      await expectFresh(measure(clone));
    },
  );

  test('moving and then testing', async () => {
    const repo = repository(FILES);
    repo.git('mv', 'test', 'tests');
    await setTimeout(40);
    await expectFresh(measure(repo, new Date()));
  });

  test('saving a file unchanged', async () => {
    const repo = measure(repository(FILES));
    repo.write(FILES);
    await expectFresh(repo);
  });

  test('a change to prose, another language or vendored code', async () => {
    const repo = measure(repository(FILES));
    repo.write({ 'README.md': '', 'tool.py': '', 'vendor/lib.js': source() });
    repo.commit();
    await expectFresh(repo);
  });

  test('a change outside --dir', async () => {
    const repo = measure(repository(FILES));
    repo.write({ 'other/b.ts': source() });
    expect(coverageByFile(await repo.run(`${SCORE} --dir src`))).toEqual({ 'a.ts': 100 });
  });

  test('any change of times outside git', async () => {
    await expectFresh(measure(folder(FILES)));
  });
});

test('outside git, positions that no longer fit make a report stale', async () => {
  const { run } = measure(folder({ 'src/a.ts': `// One.\n// Two.\n// Three.\n${source()}` }));
  expectRefusal(await run(SCORE), 'is stale');
});
