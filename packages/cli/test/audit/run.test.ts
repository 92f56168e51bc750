import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@gauntlet/adapter-kit';
import { expect, test, vi } from 'vitest';
import { expectRefusal } from '../harness.ts';
import { FEE, LOADS, shop, snapshot, TESTS } from './shop.ts';

const edits = ({ mutants }: { mutants: { line: number; replacement: string; status: string }[] }) =>
  mutants.map(({ line, replacement, status }) => `${line} ${replacement} ${status}`);

function isAlive(pid: string) {
  try {
    process.kill(Number(pid), 0);
    // One that has ended may wait to be reaped.
    return !existsSync('/proc') || !readFileSync(`/proc/${pid}/stat`, 'utf8').includes(') Z ');
  } catch {
    return false;
  }
}

test('each mutant gets its verdict, and uncovered ones get it without a run', async () => {
  const report = await shop().report('src/fee.js');
  expect(edits(report)).toEqual([
    '2 !(weight > 10 && far) survived',
    '2 <= killed',
    '2 >= killed',
    '2 || killed',
    '3 undefined survived',
    '3 / survived',
    '5 undefined not_covered',
  ]);
  expect(report.summary.mutation).toMatchObject({ efficacy: 50, mcover: 600 / 7 });
  expect(report.functions).toMatchObject([{ func: 'fee', complexity: 3, cognitive: 2 }]);
});

test('survivors show their edit and what to check, and an unmet floor is still exit 0', async () => {
  const floors = 'metrics:\n  mutation_efficacy: {direction: min, value: 80}\n';
  const { audit } = shop(TESTS, { '.gauntlet/thresholds.yml': floors });
  const table = await audit('--mutants 6 --top 1');
  expect(table.code).toBe(0);
  expect(table.stdout).toContain(
    'SURVIVED src/fee.js:3 in fee (arithmetic)\n  - return weight * 3;\n  + return weight / 3;\n  Check the exact value',
  );
  expect(table.stdout).toContain('50.0%, UNDER the floor of 80%');
  expect(table.stdout).toContain('2 mutants in 1 function, beyond --mutants');
  const { stdout } = await audit('--mutants 6 --format markdown');
  expect(stdout).toContain('  ```diff\n  - return weight * 3;\n  + return weight / 3;\n  ```');
  expect(stdout).toContain('| `fee` | `src/fee.js:1` | 3.3 | 3 | 2 | 66.7% | 3 | 3 | 1 |');
});

test('the budget goes to the highest CRAP, in the order of the seed', async () => {
  const { report } = shop();
  const first = await report('--mutants 2');
  expect(first.functions.map(({ mutation }) => mutation.not_run)).toEqual([4, 2]);
  expect(first.summary.mutation.mcover).toBe(800 / 9);
  expect(await report('--mutants 2 --jobs 1')).toEqual(first);
  expect(edits(await report('--mutants 2 --seed 1'))).not.toEqual(edits(first));
});

test('a mutant that does not load is invalid, unless passing tests print the same', async () => {
  const words = 'echo Test suite failed to run';
  const broken = await shop(`${TESTS} || { ${words}; false; }`).report('src/fee.js');
  expect(broken.summary.mutation).toMatchObject({ killed: 0, invalid: 3 });
  const chatty = await shop(`${words}; ${TESTS}`).report('src/fee.js');
  expect(chatty.summary.mutation).toMatchObject({ killed: 3, invalid: 0 });
});

test('a failing clean run is refused, with its output', async () => {
  const { audit, temporary } = shop('echo 1 test failed; false');
  expectRefusal(await audit(), 'fail without any mutant', '1 test failed');
  expect(readdirSync(temporary)).toEqual([]);
});

test('tests that load another copy of one file are refused', async () => {
  const { audit } = shop('! grep -q canary src/fee.js');
  expectRefusal(await audit(), 'do not load the private copy of src/tax.js');
});

test('nothing reaches the original: no write, through no link and no variable', async () => {
  const writes = ['data/a', 'absolute/b', 'relative/c', 'node_modules/dep/d', '"$DATA/e"'];
  const { root, path, report, temporary } = shop(
    `for each in ${writes.join(' ')}; do echo >$each || exit; done
     ! grep -qF '* 5' node_modules/shop/tax.js && ${LOADS}`,
    { 'data/a': 'mine', 'node_modules/dep/d': 'mine' },
  );
  symlinkSync(path('data'), path('absolute'));
  symlinkSync(join('..', root.split('/').at(-1) ?? '', 'data'), path('relative'));
  symlinkSync(path('src'), path('node_modules/shop'));
  vi.stubEnv('DATA', path('data'));
  const before = snapshot(root);
  expect((await report('src/tax.js')).summary.mutation).toMatchObject({ killed: 1, survived: 1 });
  expect(snapshot(root)).toEqual(before);
  expect(readdirSync(temporary)).toEqual([]);
});

test('a variable leads into the copy for a file yet to be written, and a URL stays one', async () => {
  const { root, path, report, write } = shop(LOADS, { 'data/a': 'mine' });
  const site = `https:/${root}`;
  write({
    'tests.sh': `echo >"$NEW" && echo >"\${DATABASE#sqlite:///}" && test -f data/new -a -f data/a
      test $? = 0 -a "$SITE" = ${site} && ${LOADS}`,
  });
  vi.stubEnv('NEW', path('data/new'));
  vi.stubEnv('DATABASE', `sqlite:///${path('data/a')}`);
  vi.stubEnv('SITE', site);
  const before = snapshot(root);
  await report('src/tax.js --mutants 1');
  expect(snapshot(root)).toEqual(before);
});

test('dependencies behind a link are copied, and caches are not', async () => {
  const { path, report } = shop(`test ! -e cache && echo >node_modules/dep/new && ${LOADS}`, {
    'cache/CACHEDIR.TAG': '',
  });
  const elsewhere = scratchFolder();
  mkdirSync(join(elsewhere, 'dep'));
  symlinkSync(elsewhere, path('node_modules'));
  await report('--mutants 1');
  expect(readdirSync(join(elsewhere, 'dep'))).toEqual([]);
});

test('no two versions of a file are written in the same second', async () => {
  const log = join(scratchFolder(), 'log');
  await shop(`date -r src/tax.js +%s >>${log}; ${LOADS}`).report('src/tax.js --jobs 1');
  expect(new Set(readFileSync(log, 'utf8').trim().split('\n')).size).toBe(4);
});

test('a file that is not UTF-8 is left alone, and the report says so', async () => {
  const latin = Buffer.from(`${FEE}// caf\xe9\n`, 'latin1');
  const report = await shop(TESTS, { 'src/fee.js': latin }).report('src/fee.js');
  expect(report.not_mutated).toMatchObject([{ func: 'fee', reason: 'encoding' }]);
});

/** On one mutant of `tax`, the tests start a child and wait for ever. */
function hanging() {
  const pids = join(scratchFolder(), 'pids');
  const hang = `sleep 999 & echo $! $$ >${pids}.new; mv ${pids}.new ${pids}; wait`;
  const created = shop(`if grep -qF 'price * 5' src/tax.js; then ${hang}; fi; ${LOADS}`);
  const expectNothingLeft = () => {
    expect(readFileSync(pids, 'utf8').trim().split(' ').filter(isAlive)).toEqual([]);
    expect(readdirSync(created.temporary)).toEqual([]);
  };
  const started = () => vi.waitUntil(() => existsSync(pids), { timeout: 30_000 });
  return { ...created, started, expectNothingLeft };
}

test('a timeout is no kill, and ends the whole process group', async () => {
  const { report, expectNothingLeft } = hanging();
  const { summary } = await report('src/tax.js --timeout-slack 1');
  expect(summary.mutation).toMatchObject({ timeout: 1, killed: 0, survived: 1 });
  expectNothingLeft();
});

test('when the time is spent, what is running ends without a verdict', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  try {
    const { report, started, expectNothingLeft } = hanging();
    const pending = report('src/tax.js --time 1h --timeout-slack 2h');
    await started();
    vi.advanceTimersByTime(3_600_000);
    expect((await pending).not_mutated).toMatchObject([{ reason: 'time_budget' }]);
    expectNothingLeft();
  } finally {
    vi.useRealTimers();
  }
});

test('Ctrl-C leaves no process and no folder', async () => {
  const { audit, started, expectNothingLeft } = hanging();
  const pending = audit('src/tax.js --timeout-slack 1h');
  await started();
  process.emit('SIGINT');
  expectRefusal(await pending, 'interrupted');
  expectNothingLeft();
});

// Only another process can be killed, so this runs the bundle.
test('nor does kill -9', async () => {
  const { root, started, expectNothingLeft } = hanging();
  const bundle = join(import.meta.dirname, '../../../../dist/gauntlet.js');
  const flags = ['--no-cache', '--timeout-slack', '1h', '--test-command', '. ./tests.sh'];
  const child = spawn(process.execPath, [bundle, 'audit', 'src/tax.js', ...flags], { cwd: root });
  await started();
  child.kill('SIGKILL');
  await vi.waitFor(expectNothingLeft, { timeout: 30_000 });
});

test.each([
  ['--shard 3/2', '--shard must be I/N'],
  ['--time soon', '--time must be a time'],
  ['--mutants 1.5', 'whole number'],
  ['tests.sh', 'Found no function in tests.sh'],
  ['main..HEAD', 'main does not resolve'],
  ['main..HEAD --compare a.json', 'takes no --compare'],
  ['--compare lcov.info', 'not JSON'],
  ['--mutation-report package.json', 'schemaVersion is missing'],
])('%s is refused', async (flags, message) => {
  expectRefusal(await shop().audit(flags), message);
});
