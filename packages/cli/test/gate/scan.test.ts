import { expect, test } from 'vitest';
import { expectRefusal, folder, minutesAgo, repository, runIn } from '../harness.ts';
import { BAD, CONFIG, GOOD, jsonOf, MANIFEST, measured, SHOP, ungated } from './shop.ts';

const names = (report) => report.functions.map(({ func }) => func);

test('scan needs no gate, and never fails', async () => {
  const report = await jsonOf(ungated(), 'scan');
  expect(report.ceiling).toBeNull();
  expect(report.functions[1]).toMatchObject({
    file: 'src/shop.ts',
    func: 'bad',
    language: 'typescript',
    line: 24,
    end_line: 60,
    complexity: 12,
    cognitive: 11,
    coverage: 0,
    branch_coverage: 0,
    crap: 156,
    pass: true,
    public: true,
    risk: 68.75,
    severity: 'high',
  });
});

test('a display filter changes no total', async () => {
  const shop = ungated();
  const { summary } = await jsonOf(shop, 'scan');
  for (const [filter, shown] of [
    ['--top 1', ['bad']],
    ['--min-score 50', ['bad']],
    ['--summary', []],
  ]) {
    const report = await jsonOf(shop, `scan ${filter}`);
    expect([names(report), report.summary]).toEqual([shown, summary]);
  }
});

test('the table ranks by risk, and gives totals by group', async () => {
  const shop = ungated(
    { 'src/a.ts': [GOOD], 'lib/b.ts': [BAD] },
    { [CONFIG]: 'groups:\n  library: lib\n' },
  );
  const { stdout } = await shop.run('gauntlet scan');
  expect(stdout).toMatch(/high +156\.0 +12 +11 +0\.0% +0\.0% +bad +lib\/b\.ts:1\n.*good/);
  expect(stdout).toMatch(/library +1 +0\.0% +156\.0 +1\n/);
});

test('paths narrow the scan, and results stay relative to the root', async () => {
  const shop = ungated({ 'src/a.ts': [GOOD], 'lib/b.ts': [BAD] }, { [CONFIG]: '' });
  const { stdout } = await runIn(shop.path('src'), ['gauntlet', 'scan', '../lib', '--format=json']);
  expect(JSON.parse(stdout).functions.map(({ file }) => file)).toEqual(['lib/b.ts']);
  expectRefusal(await shop.run('gauntlet scan nowhere'), 'nowhere');
});

test('churn counts commits in the window before HEAD, on any day', async () => {
  const shop = repository({ ...MANIFEST, ...measured(SHOP) });
  const year = 365 * 24 * 60;
  for (const age of [2 * year, year + 2, year + 1, year]) {
    shop.write({ 'src/shop.ts': `${shop.read('src/shop.ts')}\n` });
    shop.commit('Edit', minutesAgo(age));
  }
  shop.date('coverage/lcov.info', new Date());
  const churn = async (line) => (await jsonOf(shop, line)).functions[0].components.churn;
  expect([await churn('scan'), await churn('scan --no-git')]).toEqual([30, 0]);

  const clone = folder();
  clone.git('clone', '--quiet', '--depth=1', `file://${shop.root}`, '.');
  clone.write({ 'coverage/lcov.info': shop.read('coverage/lcov.info') });
  expect((await clone.run('gauntlet scan')).stderr).toMatch('churn is unknown');
});

test.each([
  ['pessimistic', [['bad', 0, 'missing']]],
  ['optimistic', [['bad', 100, 'missing']]],
  ['skip', []],
])('missing_coverage: %s', async (policy, expected) => {
  const shop = ungated({ 'src/a.ts': [GOOD] }, { [CONFIG]: `missing_coverage: ${policy}` });
  shop.write({ 'src/b.ts': measured({ 'src/b.ts': [BAD] })['src/b.ts'] });
  const { functions } = await jsonOf(shop, 'scan');
  const rows = functions.slice(1).map((row) => [row.func, row.coverage, row.coverage_status]);
  expect(rows).toEqual(expected);
});

test('explain marks the source, and says where the coverage came from', async () => {
  const shop = ungated({ 'src/shop.ts': [{ ...BAD, tested: 0 }] });
  const { stdout } = await shop.run('gauntlet explain src/shop.ts::bad');
  expect(stdout).toMatch(/ 3 ~◆ +if \(x === 200\) \{\n 4 ✗ +sum \+= 200;/);
  expect(stdout).toMatch(/coverage_gap +45\.8 +0\.30 +13\.8/);
  expect(stdout).toMatch('Coverage from coverage/lcov.info (lcov), where the file is src/shop.ts');
  expect(await jsonOf(shop, 'explain src/shop.ts:10')).toEqual(
    await jsonOf(shop, 'explain src/shop.ts::bad'),
  );
});

test('explain says what there is when the target is wrong', async () => {
  const shop = ungated();
  expectRefusal(await shop.run('gauntlet explain src/shop.ts::ugly'), 'good, bad');
  expectRefusal(await shop.run('gauntlet explain src/shop.ts'), 'more than one', 'src/shop.ts:24');
  shop.write({ 'coverage/lcov.info': 'SF:dist/other.js\nDA:1,1\nend_of_record\n' });
  expectRefusal(await shop.run('gauntlet explain src/shop.ts:1'), 'dist/other.js', 'src/shop.ts');
});

test.each([
  ['fail_new_abov: 1', 'unknown key fail_new_abov'],
  ['fail_new_above: high', 'fail_new_above must be number'],
  ['weights: { churn: -1 }', 'weights.churn'],
  ['projects: [{ language: cobol }]', 'cobol'],
  ['projects: [{ language: go, dir: ../x }]', 'outside'],
  ['baseline: ../elsewhere.jsonl', 'inside the gate'],
  ['baseline: .git/config', 'inside the gate'],
  ['paths: [', 'not valid YAML'],
])('the config `%s` is refused', async (config, cause) => {
  const shop = ungated(SHOP, { [CONFIG]: config });
  expectRefusal(await shop.run('gauntlet config validate'), 'config.yml', cause);
  expectRefusal(await shop.run('gauntlet scan'), cause);
});

test('config show fills in defaults, and scales the weights', async () => {
  const shop = ungated(SHOP, { [CONFIG]: 'weights: { coverage_gap: 1.3 }' });
  expect((await shop.run('gauntlet config validate')).stdout).toMatch('is valid');
  expect((await shop.run('gauntlet config show')).stdout).toMatch('fail_new_above: 50\n');
  expect((await jsonOf(shop, 'config show')).weights).toMatchObject({
    coverage_gap: 0.65,
    churn: 0.05,
  });
});
