import { rmSync, symlinkSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { expectRefusal, folder, repository, runIn, type Folder } from '../harness.ts';
import {
  BAD,
  BASELINE,
  CONFIG,
  findings,
  gated,
  GOOD,
  jsonOf,
  MANIFEST,
  measured,
  SHOP,
  type Modules,
} from './shop.ts';

const THRESHOLDS = '.gauntlet/thresholds.yml';
const OTHER = { ...BAD, name: 'other', seed: 900 };
const PYTHON = { 'api/pyproject.toml': '', 'api/app.py': 'def f(a):\n    return a\n' };

function packageIn(dir: string, modules: Modules) {
  const files = Object.entries({ 'package.json': '{}', ...measured(modules) });
  return Object.fromEntries(files.map(([path, text]) => [`${dir}/${path}`, text]));
}

/** Lands what is there on `main`, and starts the next change. */
function land(shop: Folder) {
  shop.commit();
  shop.git('checkout', '--quiet', '-B', 'change');
  shop.git('branch', '--force', 'main');
  shop.commit('Start the next change');
}

const inside = (shop: Folder, dir: string): Folder => ({
  ...shop,
  run: (line) => runIn(shop.path(dir), line.split(' ')),
});

async function gatedInWeb() {
  const shop = repository({ '.gitignore': 'coverage/\n', ...packageIn('web', SHOP) });
  await inside(shop, 'web').run('gauntlet init');
  land(shop);
  return shop;
}

test('a gate whose folder is renamed is still held to its limits', async () => {
  const shop = await gatedInWeb();
  shop.git('mv', 'web', 'app');
  shop.write(packageIn('app', SHOP));
  expect(await findings(inside(shop, 'app'))).toEqual([]);
  shop.write(packageIn('app', { 'src/shop.ts': [GOOD, BAD, OTHER] }));
  await inside(shop, 'app').run('gauntlet init --force');
  expect(await findings(inside(shop, 'app'))).toEqual(['loosened other']);
});

test('a gate that gives way to one further up is a loosening', async () => {
  const shop = await gatedInWeb();
  rmSync(shop.path('web/.gauntlet'), { recursive: true });
  await shop.run('gauntlet init');
  expect(await findings(inside(shop, 'web'))).toEqual([`loosened ${THRESHOLDS}`]);
});

test('a config behind a link is compared like any other', async () => {
  const shop = await gated(SHOP, { 'common.yml': 'fail_new_above: 40\n' });
  rmSync(shop.path(CONFIG));
  symlinkSync('../common.yml', shop.path(CONFIG));
  land(shop);
  expect(await findings(shop)).toEqual([]);
  shop.write({ 'common.yml': 'fail_new_above: 45\n' });
  expect(await findings(shop)).toEqual([`loosened ${CONFIG}`]);
  rmSync(shop.path(CONFIG));
  expect(await findings(shop)).toEqual([`loosened ${CONFIG}`]);
});

test('the first measurement may replace a committed placeholder', async () => {
  const shop = repository(MANIFEST);
  await shop.run('gauntlet init');
  land(shop);
  shop.write(measured(SHOP));
  await shop.run('gauntlet init');
  expect(await findings(shop)).toEqual([]);
});

test('an entry that claims more statements than the code has is a loosening', async () => {
  const shop = await gated();
  shop.write({ [BASELINE]: shop.read(BASELINE).replace('[14,14]', '[14,99]') });
  expect(await findings(shop)).toEqual(['loosened good']);
});

test('recording an allowed function is no loosening', async () => {
  const shop = await gated(SHOP, { [CONFIG]: 'allow: [src/old.ts]' });
  shop.write(measured({ ...SHOP, 'src/old.ts': [OTHER] }));
  await shop.run('gauntlet baseline');
  expect(shop.read(BASELINE)).toMatch('other');
  expect((await jsonOf(shop, 'check')).summary.pass).toBe(true);
});

test('recording old code is no loosening to a check of another path', async () => {
  const shop = await gated();
  shop.write(measured({ ...SHOP, 'lib/old.ts': [OTHER] }));
  land(shop);
  await shop.run('gauntlet baseline');
  expect(shop.read(BASELINE)).toMatch('other');
  expect(await findings(shop, 'check src')).toEqual([]);
});

test('a check of a path is not made stale by a project outside it', async () => {
  const shop = await gated(SHOP, packageIn('inner', { 'src/a.ts': [{ ...GOOD, seed: 7 }] }));
  shop.write({ 'inner/src/b.ts': 'export const b = 1;\n' });
  expect(await findings(shop, 'check src')).toEqual([]);
});

test.each([
  ['exclude: [old/]', 'exclude: [old/a.ts]', 0],
  ['allow: [old/**]', "allow: ['old/a.ts::f']", 0],
  ['allow: [old/a.ts]', "allow: ['old/a.ts::f']", 0],
  ["allow: ['old/a.ts::f']", 'allow: [old/a.ts]', 1],
  ['exclude: [old/**]', 'exclude: [old/]', 1],
  ['exclude: [old/]', 'exclude: [older/a.ts]', 1],
])('from `%s` to `%s` has %i loosenings', async (before, after, count) => {
  const shop = await gated(SHOP, { [CONFIG]: before });
  shop.write({ [CONFIG]: after });
  expect(await findings(shop)).toHaveLength(count);
});

test('taking a project off the list, under one without coverage, is a loosening', async () => {
  const outer = 'projects:\n  - { language: typescript, coverage: none }\n';
  const shop = await gated(SHOP, {
    [CONFIG]: `${outer}  - { language: typescript, dir: src, coverage: coverage/lcov.info }\n`,
  });
  shop.write({ [CONFIG]: outer });
  expect(await findings(shop)).toEqual([`loosened ${CONFIG}`]);
});

test('a new project that the config does not list does not pass unmeasured', async () => {
  const shop = await gated(SHOP, { [CONFIG]: 'projects: [{ language: typescript }]' });
  shop.write({ 'script.py': PYTHON['api/app.py'] });
  expect(await findings(shop)).toEqual([]);
  shop.write(PYTHON);
  expect(await findings(shop)).toEqual(['loosened api/app.py']);
});

test('a listed project whose folder is renamed is told to list it, and that is enough', async () => {
  const listing = (dir: string) => ({
    [CONFIG]: `projects: [{ language: typescript, dir: ${dir} }, { language: typescript, dir: lib }]`,
  });
  const shop = await gated(
    {},
    { ...packageIn('web', SHOP), ...packageIn('lib', { 'a.ts': [OTHER] }), ...listing('web') },
  );
  const fixes = async () => new Set((await jsonOf(shop, 'check')).findings.map(({ fix }) => fix));
  shop.git('mv', 'web', 'app');
  shop.write(packageIn('app', SHOP));
  expect([...(await fixes())]).toEqual([
    expect.stringMatching(/^list its project under `projects`/),
  ]);
  shop.write(listing('app'));
  expect(await findings(shop)).toEqual([]);
});

test('a floor with no coverage at all is refused', async () => {
  const shop = await gated(SHOP, {
    [CONFIG]: 'projects: [{ language: typescript, coverage: none }]',
  });
  const floor = '  coverage_min: { direction: min, value: 50 }\n';
  shop.write({ [THRESHOLDS]: shop.read(THRESHOLDS) + floor });
  expectRefusal(await shop.run('gauntlet check'), 'no project has coverage');
});

test.each(['# Ours.\nexclude: [old/]\n', '# Ours.\n'])(
  'init adds a project without a report to the config %j',
  async (config) => {
    const shop = await gated(SHOP, { ...PYTHON, [CONFIG]: config });
    expect(shop.read(CONFIG).startsWith(config)).toBe(true);
    expect(await findings(shop)).toEqual([]);
  },
);

test('init refuses a listed project whose report is missing', async () => {
  const shop = folder({ ...PYTHON, [CONFIG]: 'projects: [{ language: python, dir: api }]' });
  expectRefusal(await shop.run('gauntlet init'), 'api/coverage.xml is missing');
});

test('init --run runs nothing for a project without tests', async () => {
  const { code, stdout, stderr } = await folder(PYTHON).run('gauntlet init --run');
  expect([code, stdout]).toEqual([0, expect.stringContaining('python in api: no coverage')]);
  expect(stderr).not.toMatch('Running');
});

test('init --run runs tests that the config leaves out', async () => {
  const shop = folder({
    'package.json': '{}',
    'src/a.ts': 'export function f() {\n  return 1;\n}\n',
    'test/a.test.ts': '',
    [CONFIG]: 'paths: [src]',
  });
  vi.stubEnv('PATH', '');
  expectRefusal(await shop.run('gauntlet init --run'), 'The test run failed');
  vi.unstubAllEnvs();
});

test.each(['check', 'check --base main'])(
  '`%s` does not blame a merge in progress for what it brings',
  async (line) => {
    const shop = await gated();
    shop.git('checkout', '--quiet', 'main');
    shop.write({ [CONFIG]: 'fail_new_above: 60\n' });
    shop.commit();
    shop.git('checkout', '--quiet', 'change');
    shop.git('merge', '--quiet', '--no-commit', 'main');
    expect(await findings(shop, line)).toEqual([]);
    shop.write({ [CONFIG]: 'fail_new_above: 70\n' });
    expect(await findings(shop, line)).toEqual([`loosened ${CONFIG}`]);
  },
);

const part = (extra = '') =>
  `pub fn part(n: u8) -> u8 {\n    ${extra}\n    if n > 3 { first(4); }\n    second(5);\n    third(6)\n}\n`;

function crate(attribute: string, extra?: string) {
  return {
    'src/lib.rs': `${attribute} mod part;\npub fn one() -> u8 {\n    1\n}\n`,
    'src/part.rs': part(extra),
    'lcov.info': 'SF:src/lib.rs\nDA:2,1\nDA:3,1\nDA:4,1\nend_of_record\n',
  };
}

async function gatedCrate(attribute: string) {
  const shop = repository({ 'Cargo.toml': '', '.gitignore': 'lcov.info\n', ...crate(attribute) });
  await shop.run('gauntlet init');
  land(shop);
  return shop;
}

test.each(['#[cfg(test)]', '#[cfg(windows)]'])('a module under %s may be edited', async (cfg) => {
  const shop = await gatedCrate(cfg);
  shop.write(crate(cfg, 'before();'));
  expect(await findings(shop)).toEqual([]);
});

test.each(['#[cfg(test)]', '#[cfg(not(coverage))]'])(
  'putting an untouched module under %s is a loosening',
  async (cfg) => {
    const shop = await gatedCrate('');
    shop.write(crate(cfg));
    expect(await findings(shop)).toEqual(['loosened src/part.rs']);
  },
);
