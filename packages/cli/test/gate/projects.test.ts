import { expect, test } from 'vitest';
import { expectRefusal, folder, minutesAgo } from '../harness.ts';
import { BAD, CONFIG, GOOD, jsonOf, measured, SHOP, ungated, type Modules } from './shop.ts';

const PYTHON = { 'api/pyproject.toml': '', 'api/app.py': 'def f(a):\n    return a\n' };
const PYTHON_REPORT = { 'api/lcov.info': 'SF:app.py\nDA:1,1\nDA:2,1\nend_of_record\n' };

function packageIn(dir: string, modules: Modules) {
  const files = Object.entries({ 'package.json': '{}', ...measured(modules) });
  return Object.fromEntries(files.map(([path, text]) => [`${dir}/${path}`, text]));
}

const TWO_PACKAGES = {
  ...packageIn('a', { 'src/index.ts': [GOOD] }),
  ...packageIn('b', { 'src/index.ts': [{ ...GOOD, tested: undefined }] }),
};

const projectsOf = ({ projects }) =>
  projects.map(({ language, dir, reports }) => [language, dir, ...reports].join(' '));
const coverageOf = ({ functions }) => functions.map(({ coverage }) => coverage);

test('every language and package is found, each with its own report', async () => {
  const stray = { 'eslint.config.js': 'export default [() => 1];\n' };
  const shop = folder({ ...TWO_PACKAGES, ...PYTHON, ...PYTHON_REPORT, ...stray });
  const report = await jsonOf(shop, 'scan');
  expect(projectsOf(report)).toEqual([
    'python api api/lcov.info',
    'typescript a a/coverage/lcov.info',
    'typescript b b/coverage/lcov.info',
  ]);
  expect(coverageOf(report)).toEqual([100, 100, 0]);
  expect(report.left_out).toEqual([{ file: 'eslint.config.js', reason: 'in no project' }]);
});

test('a broken file stops the run only when it is in a project', async () => {
  const shop = folder({ ...PYTHON, ...PYTHON_REPORT, 'api/page.js': '{% if a %}\n' });
  const { left_out: leftOut } = await jsonOf(shop, 'scan');
  expect(leftOut).toEqual([{ file: 'api/page.js', reason: 'in no project' }]);
  shop.write({ 'api/package.json': '{}' });
  expectRefusal(await shop.run('gauntlet scan'), 'api/page.js:1');
});

test('a package belongs to the project whose report lists it', async () => {
  const shop = ungated({ 'packages/a/index.ts': [GOOD] }, { 'packages/a/package.json': '{}' });
  expect(projectsOf(await jsonOf(shop, 'scan'))).toEqual(['typescript . coverage/lcov.info']);
});

test('a path in such a package needs no report of its own, listed or not', async () => {
  const shop = ungated(
    { 'packages/a/index.ts': [GOOD] },
    { 'packages/a/package.json': '{}', 'packages/a/new.ts': 'export function f() {\n  g();\n}\n' },
  );
  expect(coverageOf(await jsonOf(shop, 'scan packages/a/new.ts'))).toEqual([0]);
});

test('--run with a path runs no tests of the project around it', async () => {
  const shop = ungated(SHOP, {
    ...TWO_PACKAGES,
    [CONFIG]: `projects:
  - { language: typescript, test_command: exit 1 }
  - { language: typescript, dir: a, test_command: echo >> coverage/lcov.info }`,
  });
  shop.date('a/coverage/lcov.info', minutesAgo(1));
  expect(coverageOf(await jsonOf(shop, 'scan a --run'))).toEqual([100]);
});

test('a manifest beside nothing but tool settings needs no report', async () => {
  const root = { 'package.json': '{}', 'vite.config.ts': 'export default () => ({});\n' };
  expect(projectsOf(await jsonOf(folder({ ...TWO_PACKAGES, ...root }), 'scan'))).toHaveLength(2);
});

test('a project without a report is exit 2, unless its path is left out', async () => {
  const shop = folder({ ...TWO_PACKAGES, ...PYTHON });
  expectRefusal(await shop.run('gauntlet scan'), 'api/coverage.xml is missing', '` in api to');
  expect(coverageOf(await jsonOf(shop, 'scan a'))).toEqual([100]);
  shop.write({ [CONFIG]: 'allow_missing_coverage: true' });
  expect((await jsonOf(shop, 'scan')).summary.unmeasured).toBe(1);
});

test('init writes `coverage: none` for it, and then it is judged on complexity', async () => {
  const shop = folder({ ...TWO_PACKAGES, ...PYTHON });
  expect((await shop.run('gauntlet init')).stdout).toMatch('python in api: no coverage');
  expect(shop.read(CONFIG)).toMatch('coverage: none');
  const withIfs = (count) => ({
    'api/more.py': `def g(a):\n${'    if a:\n        a -= 1\n'.repeat(count)}`,
  });
  shop.write(withIfs(29));
  expect((await shop.run('gauntlet check')).code).toBe(0);
  shop.write(withIfs(30));
  expect((await shop.run('gauntlet check')).stdout).toMatch('complexity 31 is over 30');
});

test('--coverage goes to the project that it measures', async () => {
  const shop = folder(TWO_PACKAGES);
  const elsewhere = shop.read('a/coverage/lcov.info').replace('SF:', 'SF:/ci/b/');
  shop.write({ 'b.info': elsewhere, 'tie.info': shop.read('a/coverage/lcov.info') });
  expect(coverageOf(await jsonOf(shop, 'scan --coverage b.info'))).toEqual([100, 100]);
  expectRefusal(await shop.run('gauntlet scan --coverage tie.info'), 'could be');
  expectRefusal(await shop.run('gauntlet scan --coverage gone.info'), 'gone.info is missing');
});

test.each([
  ['--run', 'scan --run', ''],
  ['auto_coverage', 'scan', 'auto_coverage: true\n'],
])('%s runs the test command', async (_, line, setting) => {
  const project = {
    language: 'typescript',
    coverage: 'out.info',
    test_command: 'cp made.info out.info',
  };
  const config = `${setting}projects: [${JSON.stringify(project)}]`;
  const shop = folder({ ...measured(SHOP, 'made.info'), [CONFIG]: config });
  expect(coverageOf(await jsonOf(shop, line))).toEqual([100, 0]);
});

test('a configured project may live in a folder that is otherwise left out', async () => {
  const config = 'projects: [{ dir: tests/tool, language: typescript }]';
  const shop = folder({ ...packageIn('tests/tool', { 'a.ts': [BAD] }), [CONFIG]: config });
  expect(coverageOf(await jsonOf(shop, 'scan'))).toEqual([0]);
});

test('a tree without functions is exit 2', async () => {
  expectRefusal(await folder({ 'notes.md': '' }).run('gauntlet scan'), 'Found no function');
});

test('a placeholder says what to run next, and gives way to a measurement', async () => {
  const shop = folder({ 'package.json': '{}' });
  expect((await shop.run('gauntlet init')).stdout).toMatch('gauntlet init --run');
  expect(shop.read('.gauntlet/thresholds.yml')).toMatch('value: 8 # PLACEHOLDER');
  shop.write(measured(SHOP));
  expect(await jsonOf(shop, 'init')).toMatchObject({ crap_ceiling: 156, functions: 2 });
  expectRefusal(await shop.run('gauntlet init'), '--force');
  shop.write(measured({ 'src/shop.ts': [GOOD] }));
  expect(await jsonOf(shop, 'init --force')).toMatchObject({ crap_ceiling: 30 });
});
