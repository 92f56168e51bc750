import { rmSync, symlinkSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { expectRefusal, folder, repository, runIn, type Folder } from './harness.ts';
import { ALL, coverageByFile, lcov, SCORE, source } from './samples.ts';

const sources = (...paths: string[]) => Object.fromEntries(paths.map((path) => [path, source()]));

async function scored({ write, run }: Folder) {
  write({ 'lcov.info': lcov({ 'src/a.ts': ALL }) });
  return Object.keys(coverageByFile(await run(SCORE)));
}

test.for([
  ['under git', repository],
  ['outside git', folder],
] as const)('%s, only source is scored', async ([, create]) => {
  const kept = ['src/a.ts', 'src/build/b.js', 'src/coverage/c.tsx', 'src/target/d.mjs'];
  const project = create({
    ...sources(...kept, 'src/a.test.ts', 'src/a.d.ts', 'src/a.min.js', 'dist/a.js'),
    ...sources('node_modules/x/index.js', 'vendor/x.js'),
    'src/made.ts': `// @generated\n${source()}`,
    'package.json': '{}',
  });
  const outside = folder(sources('elsewhere.ts'));
  symlinkSync(outside.path('elsewhere.ts'), project.path('src/link.ts'));
  symlinkSync(project.root, project.path('src/loop'));
  expect(await scored(project)).toEqual(kept);
});

test('a build folder beside a manifest is source only if git tracks it', async () => {
  const repo = repository({ ...sources('src/a.ts', 'build/tool.js'), 'package.json': '{}' });
  repo.write(sources('build/new.js', 'coverage/page.js'));
  expect(await scored(repo)).toEqual(['build/new.js', 'build/tool.js', 'src/a.ts']);
});

test('a build script is one only beside its manifest', async () => {
  const scripts = ['build.rs', 'crates/a/build.rs'];
  const modules = ['crates/a/src/commands/build.rs', 'src/build.rs'];
  const repo = repository({
    ...Object.fromEntries(
      [...scripts, ...modules].map((path) => [path, 'fn f() {\n    g();\n}\n']),
    ),
    'Cargo.toml': '',
    'crates/a/Cargo.toml': '',
    'lcov.info': 'SF:src/build.rs\nDA:1,1\nDA:2,1\nend_of_record\n',
  });
  const scoredIn = async (dir: string) =>
    Object.keys(coverageByFile(await repo.run(SCORE.replace('crap4ts', `crap4rs --dir ${dir}`))));
  expect([await scoredIn('.'), await scoredIn('src')]).toEqual([modules, ['build.rs']]);
});

test("a project among a test's fixtures is not source", async () => {
  const fixture = {
    'test/fixtures/app/go.mod': 'module app',
    'test/fixtures/app/a.go': 'package a\nfunc F() {}\n',
  };
  const repo = repository({ ...sources('src/a.ts'), ...fixture });
  repo.write({ 'lcov.info': lcov({ 'src/a.ts': ALL }) });
  expect((await repo.run('gauntlet scan --verbose')).stderr).toMatch('app/a.go: test data');
});

test('a lone carriage return ends no line in Go', async () => {
  const project = folder({
    'go.mod': 'module app',
    'a.go': 'package a\n\n// One\rline.\nfunc F() {\n\tprintln()\n}\n',
    'coverage.out': 'mode: set\napp/a.go:4.10,6.2 1 1\n',
  });
  expect((await project.run('crap4go --ceiling 1')).stdout).toMatch(/a\.go:4:F\t.*100\.0%/);
});

test('untracked files count, and ignored, deleted and linked ones do not', async () => {
  const repo = repository({ ...sources('src/a.ts', 'src/gone.ts'), '.gitignore': 'out/\n' });
  symlinkSync('a.ts', repo.path('src/link.ts'));
  repo.commit();
  rmSync(repo.path('src/gone.ts'));
  repo.write(sources('src/new.ts', 'out/a.ts'));
  expect(await scored(repo)).toEqual(['src/a.ts', 'src/new.ts']);
});

test('skip-worktree hides no file that is there', async () => {
  const repo = repository(sources('src/a.ts', 'src/b.ts', 'src/sparse.ts'));
  repo.git('update-index', '--skip-worktree', 'src/b.ts', 'src/sparse.ts');
  rmSync(repo.path('src/sparse.ts'));
  expect(await scored(repo)).toEqual(['src/a.ts', 'src/b.ts']);
});

test('an ignored folder is scored when it is asked for', async () => {
  const repo = repository({ '.gitignore': 'out/\n' });
  repo.write({ ...sources('out/a.ts'), 'lcov.info': lcov({ 'a.ts': ALL }) });
  expect(coverageByFile(await repo.run(`${SCORE} --dir out`))).toEqual({ 'a.ts': 100 });
});

test('a submodule is a project of its own', async () => {
  const repo = repository(sources('src/a.ts'));
  const { root } = repository(sources('src/a.ts', 'src/inner.ts'));
  repo.git('-c', 'protocol.file.allow=always', 'submodule', 'add', root, 'lib');
  expect(await scored(repo)).toEqual(['src/a.ts']);
  expect(await scored(folder({}, repo.path('lib')))).toEqual(['src/a.ts', 'src/inner.ts']);
});

test('a linked worktree is scored apart from the one around it', async () => {
  const repo = repository(sources('src/a.ts'));
  repo.git('worktree', 'add', 'topic');
  const worktree = folder(sources('src/b.ts'), repo.path('topic'));
  expect(await scored(worktree)).toEqual(['src/a.ts', 'src/b.ts']);
  expect(await scored(repo)).toEqual(['src/a.ts']);
});

test('a repository with no commit', async () => {
  const repo = folder({ ...sources('src/a.ts', 'out/a.ts'), '.gitignore': 'out/\n' });
  repo.git('init');
  expect(await scored(repo)).toEqual(['src/a.ts']);
});

test('a project that is reached through a link', async () => {
  const { path } = folder();
  const repo = repository(sources('src/a.ts'));
  symlinkSync(repo.root, path('link'));
  repo.write({ 'lcov.info': lcov({ [path('link/src/a.ts')]: ALL }) });
  const result = await runIn(repo.root, [...SCORE.split(' '), '--dir', path('link')]);
  expect(coverageByFile(result)).toEqual({ 'src/a.ts': 100 });
});

test("another owner's repository is refused, with the command that trusts it", async () => {
  const { run } = repository(sources('src/a.ts'));
  vi.stubEnv('GIT_TEST_ASSUME_DIFFERENT_OWNER', '1');
  expectRefusal(await run(SCORE), 'belongs to another user', '--add safe.directory');
});

test('a repository on a machine without git is refused', async () => {
  const { run, root } = repository(sources('src/a.ts'));
  vi.stubEnv('PATH', root);
  expectRefusal(await run(SCORE), 'Install git');
});
