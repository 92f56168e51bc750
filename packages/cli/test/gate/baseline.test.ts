import { rmSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { expectRefusal, runIn } from '../harness.ts';
import { BAD, BASELINE, CONFIG, findings, gated, GOOD, jsonOf, measured, SHOP } from './shop.ts';

const WORSE = { 'src/shop.ts': [GOOD, { ...BAD, branches: 13 }] };
const THRESHOLDS = '.gauntlet/thresholds.yml';

const entries = (shop) =>
  shop
    .read(BASELINE)
    .trim()
    .split('\n')
    .slice(1)
    .map((row) => JSON.parse(row));

test('a finding says the cheapest fix, and doing just that clears it', async () => {
  const shop = await gated();
  const grown = (tested) => measured({ 'src/shop.ts': [{ ...GOOD, branches: 9, tested }, BAD] });
  shop.write(grown(6));
  const [finding] = (await jsonOf(shop, 'check')).findings;
  expect(finding).toMatchObject({ kind: 'regressed', line: 1, before: 7.5, after: 19.75 });
  expect(finding.fix).toBe('cover lines 22, 25 and 28 to reach 100%');
  shop.write(grown(9));
  expect(await findings(shop)).toEqual([]);
});

test('a function that tests cannot save is told to split', async () => {
  const shop = await gated();
  shop.write(measured({ 'src/shop.ts': [GOOD, BAD, { name: 'huge', branches: 40, tested: 40 }] }));
  const { code, stdout } = await shop.run('gauntlet check');
  expect(code).toBe(1);
  expect(stdout).toMatch('fix: complexity 41 is over 30 even when fully tested: split it');
});

test('diff gives every status, and never fails', async () => {
  const [same, gone, moved] = [300, 400, 500].map((seed) => ({ ...GOOD, name: `f${seed}`, seed }));
  const shop = await gated({ 'src/shop.ts': [GOOD, BAD, same, gone, moved] });
  const added = { name: 'added', branches: 1, tested: 1 };
  shop.write(
    measured({
      'src/shop.ts': [{ ...GOOD, tested: 2 }, { ...BAD, tested: 5 }, same, added],
      'src/till.ts': [moved],
    }),
  );
  const { changes } = await jsonOf(shop, 'diff');
  expect(Object.fromEntries(changes.map(({ func, status }) => [func, status]))).toEqual({
    good: 'regressed',
    bad: 'improved',
    f300: 'unchanged',
    f400: 'removed',
    f500: 'moved',
    added: 'new',
  });
  const { code, stdout } = await shop.run('gauntlet diff');
  expect(code).toBe(0);
  expect(stdout).toMatch(/moved .* f500 +src\/till\.ts:1 \(was src\/shop\.ts::f500\)/);
  expect(stdout).toMatch('IMPROVED 1 function');
});

test.each([
  ['improved', 40, 38],
  ['unchanged', 14, 1],
])(
  'a function that sheds tested branches is %s, from %i with %i tested',
  async (status, branches, tested) => {
    const shop = await gated({ 'a.ts': [{ ...GOOD, branches, tested }] });
    shop.write(measured({ 'a.ts': [{ ...GOOD, branches: branches - 1, tested: tested - 1 }] }));
    expect((await jsonOf(shop, 'diff')).changes).toMatchObject([{ status }]);
  },
);

test('baseline locks in an improvement, and that is no loosening', async () => {
  const shop = await gated();
  shop.write(measured({ 'src/shop.ts': [GOOD, { ...BAD, tested: 11 }] }));
  expect(await jsonOf(shop, 'baseline')).toMatchObject({ added: 1, dropped: 1 });
  expect(await findings(shop)).toEqual([]);
  shop.write(measured({ 'src/shop.ts': [GOOD, BAD] }));
  expect(await findings(shop)).toContain('regressed bad');
});

test('baseline says what still fails, and is up to date only when nothing does', async () => {
  const shop = await gated(undefined, { [CONFIG]: 'allow: [old/]' });
  const refresh = async (paths = '') => (await shop.run(`gauntlet baseline${paths}`)).stdout;
  shop.write({ 'old/a.ts': 'export type A = any;\n', ...measured(SHOP) });
  expect(await refresh()).toBe(`${BASELINE} is up to date.\n`);
  shop.write(measured(WORSE));
  expect(await refresh()).toMatch(
    /is unchanged\.\n1 function or hatch still fails.*gauntlet check/,
  );
  shop.write({ 'src/b.ts': 'export type B = any;\n' });
  shop.write(measured({ ...WORSE, 'lib/c.ts': [{ ...GOOD, name: 'fine', seed: 7 }] }));
  expect(await refresh()).toMatch(/1 line written.*\n2 functions or hatches still fail/);
  expect(await jsonOf(shop, 'baseline')).toMatchObject({ added: 0, failing: 2 });
  expect(await refresh(' lib')).toBe(`${BASELINE} is up to date.\n`);
});

test('baseline keeps what is outside the paths that it was given', async () => {
  const shop = await gated({ 'a/a.ts': [GOOD], 'b/b.ts': [BAD], 'c/c.ts': [{ ...BAD, seed: 1 }] });
  rmSync(shop.path('c'), { recursive: true });
  shop.write(
    measured({ 'a/a.ts': [{ ...GOOD, name: 'fine' }], 'b/b.ts': [{ ...BAD, tested: 11 }] }),
  );
  await shop.run('gauntlet baseline a');
  expect(entries(shop).map(({ func, statements }) => [func, statements[0]])).toEqual([
    ['fine', 14],
    ['bad', 0],
    ['bad', 0],
  ]);
});

test('baseline resolves its own merge conflict', async () => {
  const other = { ...BAD, name: 'other', seed: 300 };
  const improve = async (a, b) => {
    shop.write(measured({ 'a.ts': [{ ...BAD, tested: a }], 'b.ts': [{ ...other, tested: b }] }));
    await shop.run('gauntlet baseline');
    shop.commit();
  };
  const shop = await gated({ 'a.ts': [BAD], 'b.ts': [other] });
  await improve(11, undefined);
  shop.git('checkout', '--quiet', 'main');
  await improve(undefined, 11);
  expect(() => shop.git('-c', 'merge.conflictStyle=diff3', 'merge', 'change')).toThrow();
  expectRefusal(await shop.run('gauntlet check'), 'merge conflict', 'gauntlet baseline');
  await improve(11, 11);
  expect(entries(shop).map(({ statements }) => statements)).toEqual([
    [24, 24],
    [24, 24],
  ]);
});

test('a baseline with CRLF line ends is read, and left as it is', async () => {
  const shop = await gated();
  const windows = shop.read(BASELINE).replaceAll('\n', '\r\n');
  shop.write({ [BASELINE]: windows });
  expect(await findings(shop)).toEqual([]);
  await shop.run('gauntlet baseline');
  expect(shop.read(BASELINE)).toBe(windows);
});

test.each(['src/shop.ts::bad', '--all'])(
  'accept %s needs approval, and shows its reason',
  async (target) => {
    const shop = await gated();
    shop.write(measured(WORSE));
    await shop.run(`gauntlet accept ${target} --reason`, 'a hotfix');
    expect(entries(shop).map(({ reason }) => reason)).toEqual(['a hotfix', undefined]);
    const { code, stdout } = await shop.run('gauntlet check');
    expect([code, stdout]).toEqual([1, expect.stringMatching(/loosened.*\n.*reason: a hotfix/)]);
    const approved = await jsonOf(shop, 'check --allow-loosening');
    expect(approved.summary).toMatchObject({ pass: true, allowed: 1 });
  },
);

test('accept needs a reason and one target', async () => {
  const shop = await gated();
  expectRefusal(await shop.run('gauntlet accept src/shop.ts::bad'), 'reason');
  expectRefusal(await shop.run('gauntlet accept --reason why'), '--all');
  expectRefusal(await shop.run('gauntlet accept src/shop.ts::ugly --reason why'), 'ugly');
});

test('approval passes no function finding', async () => {
  const shop = await gated();
  shop.write(measured(WORSE));
  expect((await shop.run('gauntlet check --allow-loosening')).code).toBe(1);
});

test('code from the merge base is unrecorded, not new, and baseline records it', async () => {
  const shop = await gated();
  shop.git('checkout', '--quiet', 'main');
  shop.write(measured({ 'src/shop.ts': [GOOD, BAD], 'src/old.ts': [{ ...BAD, seed: 1 }] }));
  shop.commit();
  expect(await findings(shop)).toEqual(['new bad']);
  shop.git('checkout', '--quiet', '-b', 'later');
  shop.commit();
  expect((await shop.run('gauntlet check')).stdout).toMatch(/Unrecorded.*\n +src\/old\.ts:1 +bad/);
  await shop.run('gauntlet baseline');
  expect(await jsonOf(shop, 'check')).toMatchObject({ findings: [], unrecorded: [] });
});

test('removing the entry of a function that is still there is a loosening', async () => {
  const shop = await gated();
  shop.write({ [BASELINE]: shop.read(BASELINE).replace(/.*"good".*\n/, '') });
  expect(await findings(shop)).toEqual(['loosened good']);
});

test.each([
  ['fail_regression_above: 6', 'raised from 5 to 6'],
  ['component_regression_gate: false', 'from true to false'],
  ['missing_coverage: optimistic', 'to optimistic'],
  ['weights: { churn: 1 }', 'weight of coverage_gap was lowered'],
  ['include: [src/**]', 'include now leaves out'],
  ['paths: [src]', 'paths lost .'],
  ['allow: [src/shop.ts::bad]', 'allow gained'],
  ['hatches: { any: false }', 'any hatches are no longer counted'],
  ['forbid_only: false', 'forbid_only'],
  ['projects: [{ language: typescript, coverage: none }]', 'now has no coverage'],
])('the config `%s` is a loosening', async (config, reason) => {
  const shop = await gated();
  shop.write({ [CONFIG]: `# Tuned.\n${config}\n` });
  expect((await jsonOf(shop, 'check')).findings).toContainEqual(
    expect.objectContaining({
      kind: 'loosened',
      file: CONFIG,
      reason: expect.stringContaining(reason),
    }),
  );
});

test('a tighter config is none', async () => {
  const shop = await gated();
  shop.write({ [CONFIG]: 'fail_new_above: 40\nfail_existing_above: 70\nchurn_window_days: 7\n' });
  expect(await findings(shop)).toEqual([]);
});

test('a lower ceiling holds old code to it, and a floor holds the total', async () => {
  const shop = await gated();
  await shop.run('gauntlet ratchet --metric crap_ceiling --value 100');
  const floor = '  coverage_min:\n    direction: min\n    value: 50\n';
  shop.write({ [THRESHOLDS]: shop.read(THRESHOLDS) + floor });
  expect(await findings(shop)).toEqual([`under_floor ${THRESHOLDS}`, 'over_ceiling bad']);
});

test('an allowed function is reported, and does not fail', async () => {
  const shop = await gated(undefined, { [CONFIG]: 'allow: ["src/*.ts::b*"]' });
  shop.write(measured(WORSE));
  const { code, stdout } = await shop.run('gauntlet check');
  expect([code, stdout]).toEqual([0, expect.stringContaining('regressed (allowed)')]);
});

test('a new gate in a subfolder is a loosening', async () => {
  const shop = await gated({ 'app/shop.ts': [BAD] });
  const inner = (line) => runIn(shop.path('app'), ['gauntlet', ...line.split(' ')]);
  shop.write({
    'app/package.json': '{}',
    ...measured({ 'app/shop.ts': [BAD] }, 'app/coverage/lcov.info'),
  });
  await inner('init');
  expect((await inner('check')).stdout).toMatch('now has a gate of its own');
});

test('a report without its branch data is refused', async () => {
  const shop = await gated();
  shop.write({ 'coverage/lcov.info': shop.read('coverage/lcov.info').replace(/BRDA.*\n/g, '') });
  for (const command of ['check', 'baseline']) {
    expectRefusal(await shop.run(`gauntlet ${command}`), 'branch data is gone', 'accept --all');
  }
});

test('measuring again in another way is one finding, beside what was edited or got bad', async () => {
  const [a, b, edited, dropped, bad] = [300, 400, 500, 600, 700].map((seed) => ({
    ...GOOD,
    name: `f${seed}`,
    seed,
  }));
  const large = { ...bad, branches: 20, tested: 20 };
  const small = { ...dropped, branches: 1, tested: 1 };
  const shop = await gated({ 'a.ts': [a, b, edited, small, large] });
  shop.write(
    measured({
      'a.ts': [
        a,
        b,
        { ...edited, branches: 8 },
        { ...small, tested: undefined },
        { ...large, tested: 1 },
      ],
    }),
  );
  shop.write({ 'coverage/lcov.info': shop.read('coverage/lcov.info').replace(/BRDA.*\n/g, '') });
  await shop.run('gauntlet accept --all --reason upgrade');
  const report = await jsonOf(shop, 'check');
  expect(report.findings.map(({ func }) => func)).toEqual([null, 'f500', 'f600', 'f700']);
  expect(report.findings[0]).toMatchObject({
    kind: 'loosened',
    allowed: false,
    reason: expect.stringMatching(
      /^2 unedited functions .* branch data is gone \(reason: upgrade\)$/,
    ),
  });
});

test('a newer baseline is never overwritten', async () => {
  const shop = await gated();
  shop.write({ [BASELINE]: '{"format":2}\n' });
  for (const line of ['check', 'baseline', 'accept --all --reason why']) {
    expectRefusal(await shop.run(`gauntlet ${line}`), 'newer format 2', 'Upgrade');
  }
});

test("the base is the pull request's, or else the newer of the default branches", async () => {
  const shop = await gated();
  const [main, change] = ['main', 'change'].map((ref) => shop.git('rev-parse', ref));
  shop.commit();
  expect((await jsonOf(shop, 'check')).base).toBe(main);
  shop.git('update-ref', 'refs/remotes/origin/main', change);
  expect((await jsonOf(shop, 'check')).base).toBe(change);
  shop.git('update-ref', 'refs/remotes/origin/release', main);
  vi.stubEnv('GITHUB_BASE_REF', 'release');
  expect((await jsonOf(shop, 'check')).base).toBe(main);
});
