import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { reportOf, snapshot } from '../audit/shop.ts';
import { expectRefusal, repository, type Files } from '../harness.ts';

const TOOLCHAINS = join(import.meta.dirname, '../../../../scripts/toolchains.sh');

/** The fee is twice the weight, and 5 more when it is both heavy and far. */
const CASES = [
  [11, true, 27],
  [10, true, 20],
  [11, false, 22],
] as const;

type Check = (weight: number, isFar: boolean, fee: number) => string;

interface Suite {
  files: (checks: string) => Files;
  asserting: Check;
  calling: Check;
}

const TS_FEE = `export function fee(weight: number, far: boolean): number {
  let total = weight * 2;
  if (weight > 10 && far) {
    total += 5;
  }
  return total;
}\n`;

const PHP_FEE = `<?php
function fee(int $weight, bool $far): int
{
    $total = $weight * 2;
    if ($weight > 10 && $far) {
        $total += 5;
    }
    return $total;
}\n`;

const title = (flag: boolean) => (flag ? 'True' : 'False');

const SUITES = {
  go: {
    files: (checks) => ({
      'go.mod': 'module example.com/shop\n\ngo 1.21\n',
      'shop.go':
        'package shop\n\nfunc Fee(weight int, far bool) int {\n\ttotal := weight * 2\n\tif weight > 10 && far {\n\t\ttotal += 5\n\t}\n\treturn total\n}\n',
      'shop_test.go': `package shop\n\nimport "testing"\n\nfunc TestFee(t *testing.T) {\n${checks}\n}\n`,
    }),
    asserting: (weight, far, fee) => `if Fee(${weight}, ${far}) != ${fee} { t.Fail() }`,
    calling: (weight, far) => `Fee(${weight}, ${far})`,
  },
  python: {
    files: (checks) => ({
      'pyproject.toml': '[project]\nname = "shop"\nversion = "0"\n',
      'src/shop/__init__.py':
        'def fee(weight, far):\n    total = weight * 2\n    if weight > 10 and far:\n        total += 5\n    return total\n',
      'tests/test_shop.py': `from shop import fee\n\ndef test_fee():\n${checks}\n`,
    }),
    asserting: (weight, far, fee) => `    assert fee(${weight}, ${title(far)}) == ${fee}`,
    calling: (weight, far) => `    fee(${weight}, ${title(far)})`,
  },
  rust: {
    files: (checks) => ({
      'Cargo.toml': '[package]\nname = "shop"\nversion = "0.0.0"\nedition = "2021"\n',
      'src/lib.rs': `pub fn fee(weight: i32, far: bool) -> i32 {\n    let mut total = weight * 2;\n    if weight > 10 && far {\n        total += 5;\n    }\n    total\n}\n\n#[test]\nfn fees() {\n${checks}\n}\n`,
    }),
    asserting: (weight, far, fee) => `assert!(fee(${weight}, ${far}) == ${fee});`,
    calling: (weight, far) => `fee(${weight}, ${far});`,
  },
  typescript: {
    files: (checks) => ({
      'package.json': '{"type": "module", "devDependencies": {"vitest": "4"}}',
      'src/shop.ts': TS_FEE,
      'test/shop.test.ts': `import { expect, test } from 'vitest';\nimport { fee } from '../src/shop';\ntest('fee', () => {\n${checks}\n});\n`,
    }),
    asserting: (weight, far, fee) => `expect(fee(${weight}, ${far})).toBe(${fee});`,
    calling: (weight, far) => `fee(${weight}, ${far});`,
  },
  php: {
    files: (checks) => ({
      'phpunit.xml':
        '<phpunit bootstrap="vendor/autoload.php"><testsuites><testsuite name="shop"><directory>tests</directory></testsuite></testsuites><coverage><include><directory>src</directory></include></coverage></phpunit>',
      'vendor/autoload.php': "<?php require dirname(__DIR__) . '/src/Shop.php';",
      'src/Shop.php': PHP_FEE,
      'tests/ShopTest.php': `<?php\nclass ShopTest extends PHPUnit\\Framework\\TestCase {\npublic function testFee(): void {\n${checks}\n$this->addToAssertionCount(1);\n}\n}\n`,
    }),
    asserting: (weight, far, fee) => `$this->assertSame(${fee}, fee(${weight}, ${far}));`,
    calling: (weight, far) => `fee(${weight}, ${far});`,
  },
} satisfies Record<string, Suite>;

function project(language: keyof typeof SUITES, style: 'asserting' | 'calling', more: Files = {}) {
  const script = `source "$0"; toolchain ${language}; env -0`;
  for (const row of execFileSync('bash', ['-ec', script, TOOLCHAINS]).toString().split('\0')) {
    const [, name, value] = /^(\w+)=(.*)$/s.exec(row) ?? [];
    if (name) vi.stubEnv(name, value);
  }
  const suite: Suite = SUITES[language];
  const checks = CASES.map(([weight, far, fee]) => suite[style](weight, far, fee)).join('\n');
  const ignored = { '.gitignore': 'node_modules\nvendor\n.venv\n' };
  const created = repository({ ...ignored, ...suite.files(checks), ...more });
  if (language === 'typescript') {
    symlinkSync(process.env.GAUNTLET_NODE_MODULES ?? '', created.path('node_modules'));
  }
  return created;
}

const AUDIT = 'gauntlet audit --run --format json';
const NONE = { killed: 0, survived: 0, timeout: 0, invalid: 0, not_covered: 0, not_run: 0 };

describe.each(Object.keys(SUITES) as (keyof typeof SUITES)[])('%s', (language) => {
  test.each([
    ['asserting', 'killed'],
    ['calling', 'survived'],
  ] as const)('with full coverage and tests that are %s, all are %s', async (style, status) => {
    const { root, run } = project(language, style);
    const before = snapshot(root);
    const { summary } = reportOf(await run(AUDIT));
    expect(summary).toMatchObject({ coverage: 100, mutation: { ...NONE, [status]: 7 } });
    expect(snapshot(root)).toEqual(before);
  });
});

test('a warm vitest carries no failure over to the next mutant', async () => {
  const { files, asserting } = SUITES.typescript;
  const own = files(asserting(11, true, 27));
  const { run } = project('typescript', 'asserting', {
    ...own,
    'test/skipped-by-bail.test.ts': own['test/shop.test.ts'],
    'vitest.config.js': 'export default { test: { maxWorkers: 1 } };',
  });
  const result = await run(`${AUDIT} --jobs 1`);
  expect(reportOf(result).summary.mutation).toMatchObject({ ...NONE, killed: 5, survived: 2 });
  expect(result.stderr).toMatch(/killed.*survived.*killed/s);
  const survivors = reportOf(result).mutants.filter(({ status }) => status === 'survived');
  expect(survivors.map(({ replacement }) => replacement)).toEqual(['>=', '||']);
});

test('a TypeScript mutant that fails while a test is imported is invalid', async () => {
  const { files, calling } = SUITES.typescript;
  const checks = `${calling(11, true)}\n});\nfee(1, false).toFixed();\ntest('more', () => {`;
  const { run } = project('typescript', 'calling', files(checks));
  const { mutation } = reportOf(await run(AUDIT)).summary;
  expect(mutation).toMatchObject({ ...NONE, invalid: 1, survived: 6 });
});

test('the copy wins over an editable install', async () => {
  const { root, path, write, run } = project('python', 'asserting');
  const shell = (command: string) => execFileSync('sh', ['-c', command], { cwd: root }).toString();
  const tools = shell('python -c "import site; print(site.getsitepackages()[0])"');
  shell('python -m venv --without-pip .venv');
  const site = shell('echo .venv/lib/*/site-packages').trim();
  write({ [`${site}/shop.pth`]: `${path('src')}\n${tools}` });
  const before = snapshot(root);
  const result = await run(AUDIT, '--test-command', '.venv/bin/python -m pytest -x');
  expect(reportOf(result).summary.mutation).toMatchObject({ ...NONE, killed: 7 });
  expect(snapshot(root)).toEqual(before);
});

test('a Python mutant that fails while a test is imported is invalid', async () => {
  const { run } = project('python', 'calling', {
    'tests/test_import.py': 'from shop import fee\nSTEP = fee(1, False) + 1\n',
  });
  const { mutation } = reportOf(await run(AUDIT)).summary;
  expect(mutation).toMatchObject({ ...NONE, invalid: 1, survived: 6 });
});

test.each([
  [
    'go',
    'shop.go',
    'package shop\n\nfunc Fee(weight int, far bool) string {\n\tname := string(rune(weight))\n\tname += name\n\treturn name\n}\n',
  ],
  [
    'rust',
    'src/lib.rs',
    'pub fn twice(name: &str) -> usize {\n    let both = name.to_owned() + name;\n    both.len()\n}\n#[test]\nfn runs() { twice("a"); }\n',
  ],
] as const)('a %s mutant that does not compile is invalid', async (language, file, text) => {
  const { run } = project(language, 'calling', { [file]: text });
  const { mutation } = reportOf(await run(AUDIT)).summary;
  expect(mutation).toMatchObject({ ...NONE, invalid: 1, survived: 1 });
});

test('an autoloader with an absolute base is refused', async () => {
  const { root, path, write, run } = project('php', 'asserting');
  write({ 'vendor/autoload.php': `<?php require '${path('src/Shop.php')}';` });
  execFileSync('phpunit', ['--coverage-clover', 'coverage.xml'], { cwd: root });
  expectRefusal(await run('gauntlet audit'), 'do not load the private copy of src/Shop.php');
});

test('jest reaches the copy through a workspace link', async () => {
  const { path, run } = project('typescript', 'asserting', {
    'package.json': '{"scripts": {"test": "jest app"}}',
    'app/shop.test.js': `const { fee } = require('shop');\ntest('fee', () => {\n${CASES.map(([weight, far, fee]) => SUITES.typescript.asserting(weight, far, fee)).join('\n')}\n});\n`,
    'lib/index.js': `${TS_FEE.replace(/: \w+|export /g, '')}module.exports = { fee };\n`,
  });
  mkdirSync(path('app/node_modules'));
  symlinkSync(path('lib'), path('app/node_modules/shop'));
  const { mutation } = reportOf(await run(`${AUDIT} lib`)).summary;
  expect(mutation).toMatchObject({ ...NONE, killed: 7 });
});
