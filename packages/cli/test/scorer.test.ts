import { readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { adapters } from '../src/adapters.ts';
import { expectRefusal, folder, repository, runIn } from './harness.ts';
import { ALL, coverageByFile, lcov, NONE, SCORE, SOME, source } from './samples.ts';

const FILES = {
  'src/b.ts': source('second'),
  'src/a.ts': source('first'),
  'lcov.info': lcov({ 'src/b.ts': NONE, 'src/a.ts': ALL }),
};
const ceilingFile = (value: number) =>
  `metrics:\n  crap_ceiling: { direction: max, value: ${value} }\n`;
const example = (file: string) =>
  readFileSync(new URL(`../../../examples/typescript/${file}`, import.meta.url), 'utf8');

describe('output', () => {
  test('text has a row for each function, and totals', async () => {
    expect(await folder(FILES).run('crap4ts --coverage lcov.info --ceiling 5')).toEqual({
      code: 1,
      stderr: '',
      stdout: [
        'src/a.ts:1:first\tcomplexity=2\tcoverage=100.0%\tcrap=2.00\tok',
        'src/b.ts:1:second\tcomplexity=2\tcoverage=0.0%\tcrap=6.00\tFAIL',
        '',
        'ceiling=5.00 total=2 failing=1 max_crap=6.00',
        '',
      ].join('\n'),
    });
  });

  test('JSON has exactly the agreed keys', async () => {
    const row = { line: 1, complexity: 2, pass: true };
    expect(JSON.parse((await folder(FILES).run(SCORE)).stdout)).toEqual({
      ceiling: 30,
      functions: [
        { ...row, file: 'src/a.ts', func: 'first', coverage: 100, crap: 2 },
        { ...row, file: 'src/b.ts', func: 'second', coverage: 0, crap: 6 },
      ],
      summary: { total: 2, failing: 0, max_crap: 6 },
    });
  });

  test('max_crap passes as the ceiling, and its rounded value does not', async () => {
    const { run } = folder({ 'a.ts': source(), 'lcov.info': lcov({ 'a.ts': [1, 0, 0] }) });
    const { max_crap: highest } = JSON.parse((await run(SCORE)).stdout).summary;
    expect((await run(`crap4ts --coverage lcov.info --ceiling ${highest}`)).code).toBe(0);
    expect((await run('crap4ts --coverage lcov.info --ceiling 3.185')).code).toBe(1);
  });

  test('a file that the report lacks scores 0%, and is labelled', async () => {
    const { run } = folder({ ...FILES, 'src/c.ts': source('third') });
    const result = await run(`${SCORE} --verbose`);
    expect(coverageByFile(result)['src/c.ts']).toBe(0);
    expect(result.stderr).toContain('missing: src/c.ts:1:third');
    expect((await run(SCORE)).stderr).toContain('1 function is missing');
  });

  test('the bundled example scores as documented', async () => {
    const { run } = folder({
      'src/shop.ts': example('src/shop.ts'),
      'coverage/coverage-final.json': example('vitest-coverage.json'),
    });
    expect((await run('crap4ts --ceiling 10')).stdout).toBe(example('expected.txt'));
  });
});

describe('flags', () => {
  test('the ceiling comes from the file, unless --ceiling is given', async () => {
    const { run } = folder({ ...FILES, '.gauntlet/thresholds.yml': ceilingFile(5) });
    expect((await run('crap4ts --coverage lcov.info')).code).toBe(1);
    expect((await run('crap4ts --coverage lcov.info --ceiling 6')).code).toBe(0);
  });

  test.for(['--thresholds', '--ceiling-file'])('%s names another file', async (flag) => {
    const { run } = folder({ ...FILES, 'limits.yml': ceilingFile(7) });
    const { stdout } = await run(`crap4ts --coverage lcov.info ${flag} limits.yml`);
    expect(stdout).toContain('ceiling=7.00');
  });

  test.for([
    ['crap4go --profile', 'a.go', 'package a\nfunc A() {\n\tB()\n}\n'],
    ['crap4rs --coverage-json', 'a.rs', '\nfn a() {\n    b();\n}\n'],
  ])('%s is --coverage', async ([command, file, text]) => {
    const { run } = folder({ [file]: text, report: `SF:${file}\nDA:3,1\nend_of_record\n` });
    const result = await run(`${command} report --ceiling 30 --format json`);
    expect(coverageByFile(result)).toEqual({ [file]: 100 });
  });

  test('files are relative to --dir, and the same from any folder', async () => {
    const { run, path } = repository(FILES);
    const fromRoot = await run(`${SCORE} --dir src`);
    expect(coverageByFile(fromRoot)).toEqual({ 'a.ts': 100, 'b.ts': 0 });
    const args = SCORE.replace('lcov.info', '../lcov.info').split(' ');
    expect(await runIn(path('src'), args)).toEqual(fromRoot);
  });

  test('--exclude repeats, and --verbose says what was left out', async () => {
    const { run } = folder({ ...FILES, 'tools/c.ts': source() });
    const result = await run(`${SCORE} --exclude tools --exclude **/b.ts --verbose`);
    expect(coverageByFile(result)).toEqual({ 'src/a.ts': 100 });
    expect(result.stderr).toContain('left out tools/c.ts: excluded');
  });

  test.for(['gauntlet', ...adapters.map(({ scorer }) => scorer)])(
    '%s has --help and --version',
    async (command) => {
      const { run } = folder();
      expect(await run(`${command} --version`)).toEqual({ code: 0, stdout: '0.0.0\n', stderr: '' });
      expect((await run(`${command} --help`)).stdout).toContain(command);
    },
  );
});

describe('unmeasured never means green', () => {
  test.for(adapters)('$scorer names its missing report, and how to make one', async (adapter) => {
    const { run } = folder({ [`a${adapter.dialects[0].extensions[0]}`]: '' });
    const result = await run(`${adapter.scorer} --ceiling 30`);
    expectRefusal(result, `${adapter.coverage.defaultReport} is missing`, '--run');
  });

  test.for([
    ['no bytes', '', 'is empty'],
    ['blank lines', ' \n\n', 'is empty'],
    ['no files', '{}', 'is empty'],
    ['no lines', 'SF:src/a.ts\nend_of_record\n', 'is empty'],
    ['cut-off lcov', FILES['lcov.info'].slice(0, -15), 'cannot be read as lcov'],
    ['cut-off JSON', example('vitest-coverage.json').slice(0, 400), /cannot be read|cut off/],
    ['cut-off XML', '<coverage line-rate="1"><packages><package>', /cannot be read|cut off/],
    ['an error page', '<html>Not Found</html>', 'none of the formats'],
    ['other files', lcov({ 'lib/other.ts': ALL }), 'matches no source file'],
    ['lines past the end', 'SF:src/a.ts\nDA:99,1\nend_of_record\n', 'is stale'],
  ] as const)('a report with %s', async ([, report, cause]) => {
    const result = await folder({ ...FILES, 'lcov.info': report }).run(SCORE);
    expectRefusal(result, 'lcov.info', cause);
  });

  test.for([
    ['--celing 3', 'Unknown argument'],
    ['stray', 'Unknown argument'],
    ['--ceiling 40', '--ceiling'],
    ['--format xml', 'format'],
    ['--coverage', 'coverage'],
    ['--coverage lost.info', 'lost.info is missing'],
    ['--coverage src', 'Cannot read'],
    ['--dir nowhere', 'nowhere is not a folder'],
    ['--dir src/a.ts/below', 'is not a folder'],
    ['--exclude src', 'Found no TypeScript function'],
    ['--changed main', 'git does not track'],
  ])('%s', async ([flags, cause]) => {
    expectRefusal(await folder(FILES).run(`${SCORE} ${flags}`), cause);
  });

  test.for(['high', '', 'NaN', 'Infinity', '-1'])('a ceiling of "%s"', async (value) => {
    const result = await folder(FILES).run(`crap4ts --coverage lcov.info --ceiling=${value}`);
    expectRefusal(result, 'ceiling');
  });

  test('no ceiling', async () => {
    expectRefusal(await folder(FILES).run('crap4ts --coverage lcov.info'), 'gauntlet init');
  });

  test('sources without a function', async () => {
    const files = { 'a.ts': 'go();\n', 'lcov.info': 'SF:a.ts\nDA:1,1\nend_of_record\n' };
    expectRefusal(await folder(files).run(SCORE), 'Found no TypeScript function');
  });

  test('a broken file', async () => {
    const { run } = folder({ ...FILES, 'src/c.ts': '\nfunction broken( { if (\n' });
    expectRefusal(await run(SCORE), /src\/c\.ts:\d/);
  });
});

describe('merging', () => {
  test('shards add up by hits, in either order', async () => {
    const { run } = folder({
      'a.ts': source(),
      'b.ts': source(),
      one: lcov({ 'a.ts': SOME }),
      two: lcov({ '/shard/a.ts': [1, 0, 1], '/shard/b.ts': SOME }),
    });
    const merge = (first: string, second: string) =>
      run(`crap4ts --ceiling 30 --format json --coverage ${first} --coverage ${second}`);
    expect(coverageByFile(await merge('one', 'two'))).toEqual({ 'a.ts': 100, 'b.ts': 67 });
    expect(await merge('two', 'one')).toEqual(await merge('one', 'two'));
    expect(coverageByFile(await merge('one', 'one'))).toEqual({ 'a.ts': 67, 'b.ts': 0 });
  });

  test('statements and lines merge by line', async () => {
    const { run } = folder({
      'src/shop.ts': example('src/shop.ts'),
      'first.json': example('vitest-coverage.json'),
      'lcov.info':
        'SF:src/shop.ts\nFN:7,refund\nFNDA:1,refund\nDA:8,1\nDA:9,0\nDA:10,0\nend_of_record\n',
    });
    const { functions } = JSON.parse((await run(`${SCORE} --coverage first.json`)).stdout);
    expect(functions).toMatchObject([{ coverage: 100 }, { coverage: expect.closeTo(33.33) }]);
  });
});

describe('--changed', () => {
  const onBranch = () => {
    const repo = repository({ 'a.ts': source(), 'b.ts': source(), 'c.ts': source() });
    repo.git('switch', '--quiet', '--create', 'topic');
    return repo;
  };

  test('scores committed, uncommitted and untracked changes since the merge base', async () => {
    const repo = onBranch();
    repo.write({ 'a.ts': source('committed') });
    repo.commit();
    repo.git('switch', '--quiet', 'main');
    repo.write({ 'c.ts': source('onMain') });
    repo.commit();
    repo.git('switch', '--quiet', 'topic');
    repo.write({ 'b.ts': source('edited'), 'née d.ts': source('untracked') });
    repo.write({ 'lcov.info': lcov({ 'a.ts': ALL, 'b.ts': SOME, 'c.ts': ALL }) });
    expect(coverageByFile(await repo.run(`${SCORE} --changed main`))).toEqual({
      'a.ts': 100,
      'b.ts': 67,
      'née d.ts': 0,
    });
  });

  test('an empty set passes, with a warning', async () => {
    const result = await onBranch().run(`${SCORE} --changed main`);
    expect(result).toMatchObject({ code: 0, stderr: expect.stringContaining('warning') });
    expect(coverageByFile(result)).toEqual({});
  });

  test('a ref that does not resolve', async () => {
    expectRefusal(await onBranch().run(`${SCORE} --changed mian`), 'mian does not resolve');
  });

  test('a ref with no merge base', async () => {
    const repo = onBranch();
    repo.git('checkout', '--quiet', '--orphan', 'apart');
    repo.commit('Unrelated');
    expectRefusal(await repo.run(`${SCORE} --changed main`), 'no merge base');
  });
});

describe('--run', () => {
  /** A Go project whose `go` command is this shell script. */
  const project = (script: string | undefined) => {
    const created = folder({ 'a.go': 'package a\nfunc A() {\n\tB()\n}\n', 'bin/keep': '' });
    if (script) writeFileSync(created.path('bin/go'), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
    vi.stubEnv('PATH', created.path('bin'));
    return created;
  };
  const WRITE = String.raw`printf 'SF:a.go\nDA:3,1\nend_of_record\n' >coverage.out`;
  const RUN = 'crap4go --run --ceiling 30 --format json';

  test('scores the report that the tests wrote', async () => {
    expect(coverageByFile(await project(WRITE).run(RUN))).toEqual({ 'a.go': 100 });
  });

  test.for([
    ['failing tests', `${WRITE}; exit 1`, 'exit code 1'],
    ['a tool that is not installed', undefined, 'Install that tool'],
    ['a run that leaves the old report', 'true', 'did not write coverage.out'],
  ] as const)('refuses %s', async ([, script, cause]) => {
    const { run, write } = project(script);
    write({ 'coverage.out': 'SF:a.go\nDA:3,1\nend_of_record\n' });
    expectRefusal(await run(RUN), cause);
  });

  test('refuses a report path that cannot be written', async () => {
    expectRefusal(await project(WRITE).run(`${RUN} --coverage a.go/out`), 'a.go');
  });
});

test('a generated file is listed where the report measures it, and never fails', async () => {
  const generated = (name: string) => `/* @generated */ ${source(name)}`;
  const { run } = folder({
    'a.ts': source(),
    'measured.ts': generated('measured'),
    'remapped.ts': generated('remapped'),
    'unlisted.ts': generated('unlisted'),
    'lcov.info': `${lcov({ 'a.ts': ALL, 'measured.ts': NONE })}SF:remapped.ts\nDA:900,1\nend_of_record\n`,
  });
  const result = await run('crap4ts --coverage lcov.info --ceiling 2 --format json');
  expect(coverageByFile(result)).toEqual({ 'a.ts': 100, 'measured.ts': 0 });
  expect(JSON.parse(result.stdout).summary.max_crap).toBe(2);
});
