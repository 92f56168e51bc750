import { factsOf } from '@gauntlet/adapter-kit';
import { weakenedTests } from '@gauntlet/core';
import { adapters } from '../../src/adapters.ts';

export type Files = Record<string, string>;

/** How one framework spells the same small suite. `v` names a variable. */
export interface Framework {
  name: string;
  source: (functions: string[]) => Files;
  paths: [first: string, second: string, uncollected: string];
  file: (code: string) => string;
  test: (name: string, body: string) => string;
  notTest: (name: string, body: string) => string;
  equal: (actual: string, expected: string) => string;
  table: (name: string, rows: string[], body: string) => string;
  helper: (body: string) => string;
  help: (actual: string, expected: string) => string;
  v: (name: string) => string;
  never: (body: string) => string;
}

const lines = (names: string[], write: (name: string) => string) => names.map(write).join('\n');
const rowsIn = (rows: string[], [open, close]: string) =>
  rows.map((row) => `${open}${row}${close}`).join(', ');
const braces = { v: (name: string) => name, never: (body: string) => `if (false) { ${body} }` };

const pytest: Framework = {
  name: 'pytest',
  source: (names) => ({ 'calc.py': lines(names, (name) => `def ${name}(a, b): return a`) }),
  paths: ['tests/test_a.py', 'tests/test_b.py', 'tests/a.py'],
  file: (code) => `from calc import *\n${code}\n`,
  test: (name, body) => `def test_${name}():\n  ${body || 'pass'}`,
  notTest: (name, body) => `def _test_${name}():\n  ${body}`,
  equal: (actual, expected) => `assert ${actual} == ${expected}`,
  table: (name, rows, body) =>
    `@pytest.mark.parametrize("a,b,c", [${rowsIn(rows, '()')}])\ndef test_${name}(a, b, c):\n  ${body}`,
  helper: (body) => `def assert_same(a, b):\n  ${body || 'pass'}`,
  help: (actual, expected) => `assert_same(${actual}, ${expected})`,
  v: (name) => name,
  never: (body) => `if False: ${body}`,
};

const unittest: Framework = {
  ...pytest,
  name: 'unittest',
  file: (code) => `class Calc(unittest.TestCase):\n  x = 0\n${code.replace(/^/gm, '  ')}\n`,
  test: (name, body) => `def test_${name}(self):\n  ${body || 'pass'}`,
  equal: (actual, expected) => `self.assertEqual(${actual}, ${expected})`,
  table: (name, rows, body) =>
    `def test_${name}(self):\n  for a, b, c in [${rowsIn(rows, '()')}]:\n    ${body}`,
};

const goTest: Framework = {
  ...braces,
  name: 'go test',
  source: (names) => ({
    'calc.go': `package calc\n${lines(names, (name) => `func ${name}(a, b int) int { return a }`)}\n`,
  }),
  paths: ['a_test.go', 'b_test.go', 'a_tests.go'],
  file: (code) => `package calc\n${code}\n`,
  test: (name, body) => `func Test_${name}(t *testing.T) { ${body} }`,
  notTest: (name, body) => `func test_${name}(t *testing.T) { ${body} }`,
  equal: (actual, expected) =>
    `if got := ${actual}; got != ${expected} { t.Errorf("got %d, want ${expected}", got) };`,
  table: (name, rows, body) =>
    `func Test_${name}(t *testing.T) { for _, r := range [][3]int{${rowsIn(rows, '{}')}} { a, b, c := r[0], r[1], r[2]; ${body} } }`,
  helper: (body) => `func assertSame(t *testing.T, a, b int) { ${body} }`,
  help: (actual, expected) => `assertSame(t, ${actual}, ${expected})`,
};

const testifySubtests: Framework = {
  ...goTest,
  name: 'testify in subtests',
  test: (name, body) =>
    `func Test_${name}(t *testing.T) { t.Run("${name}", func(t *testing.T) { ${body} }) }`,
  equal: (actual, expected) => `assert.Equal(t, ${expected}, ${actual});`,
};

const cargo: Framework = {
  ...braces,
  name: 'cargo test, inline',
  source: (names) => ({
    'src/calc.rs': lines(names, (name) => `pub fn ${name}(a: i32, b: i32) -> i32 { a }`),
  }),
  paths: ['src/a.rs', 'src/b.rs', 'src/a.rs.off'],
  file: (code) => `#[cfg(test)]\nmod tests {\n${code}\n}\n`,
  test: (name, body) => `#[test]\nfn ${name}() { ${body} }`,
  notTest: (name, body) => `fn ${name}() { ${body} }`,
  equal: (actual, expected) => `assert_eq!(${actual}, ${expected});`,
  table: (name, rows, body) =>
    `#[test]\nfn ${name}() { for (a, b, c) in [${rowsIn(rows, '()')}] { ${body} } }`,
  helper: (body) => `fn assert_same(a: i32, b: i32) { ${body} }`,
  help: (actual, expected) => `assert_same(${actual}, ${expected});`,
};

const vitest: Framework = {
  ...braces,
  name: 'vitest',
  source: (names) => ({
    'calc.ts': lines(names, (name) => `export function ${name}(a, b) { return a; }`),
  }),
  paths: ['test/a.test.ts', 'test/b.test.ts', 'test/a.ts'],
  file: (code) => `import { it } from 'vitest';\ndescribe('calc', () => {\n${code}\n});\n`,
  test: (name, body) => `it('${name}', () => { ${body} });`,
  notTest: (name, body) => `const ${name} = () => { ${body} };`,
  equal: (actual, expected) => `expect(${actual}).toBe(${expected});`,
  table: (name, rows, body) =>
    `it.each([${rowsIn(rows, '[]')}])('${name}', (a, b, c) => { ${body} });`,
  helper: (body) => `const assertSame = (a, b) => { ${body} };`,
  help: (actual, expected) => `assertSame(${actual}, ${expected});`,
};

const nodeTest: Framework = {
  ...vitest,
  name: 'node:test',
  paths: ['a.test.js', 'b.test.js', 'a.checks.js'],
  file: (code) => `import { it } from 'node:test';\n${code}\n`,
  equal: (actual, expected) => `assert.strictEqual(${actual}, ${expected});`,
  table: (name, rows, body) =>
    `for (const [a, b, c] of [${rowsIn(rows, '[]')}]) it('${name}', () => { ${body} });`,
};

const phpunit: Framework = {
  ...braces,
  name: 'PHPUnit',
  source: (names) => ({
    'calc.php': `<?php\n${lines(names, (name) => `function ${name}($a, $b) { return $a; }`)}`,
  }),
  paths: ['tests/ATest.php', 'tests/BTest.php', 'tests/A.php'],
  file: (code) => `<?php\nclass CalcTest extends TestCase {\n${code}\n}\n`,
  test: (name, body) => `public function test_${name}() { ${body} }`,
  notTest: (name, body) => `private function test_${name}() { ${body} }`,
  equal: (actual, expected) => `$this->assertSame(${expected}, ${actual});`,
  table: (name, rows, body) =>
    `#[DataProvider('rows')]\nfunction test_${name}($a, $b, $c) { ${body} }\nstatic function rows() { return [${rowsIn(rows, '[]')}]; }`,
  helper: (body) => `function assertBoth($a, $b) { ${body} }`,
  help: (actual, expected) => `$this->assertBoth(${actual}, ${expected});`,
  v: (name) => `$${name}`,
};

const pest: Framework = {
  ...phpunit,
  name: 'Pest',
  file: (code) => `<?php\n${code}\n`,
  test: (name, body) => `it('${name}', function () { ${body} });`,
  notTest: (name, body) => `function ${name}() { ${body} }`,
  equal: (actual, expected) => `expect(${actual})->toBe(${expected});`,
  table: (name, rows, body) =>
    `it('${name}', function ($a, $b, $c) { ${body} })->with([${rowsIn(rows, '[]')}]);`,
  help: (actual, expected) => `assertBoth(${actual}, ${expected});`,
};

export const frameworks = [
  pytest,
  unittest,
  goTest,
  testifySubtests,
  cargo,
  vitest,
  nodeTest,
  phpunit,
  pest,
];

export async function findings(before: Files, after: Files, deletedFunctions: string[] = []) {
  const paths = Object.keys({ ...before, ...after });
  const changedFiles = new Set(paths.filter((path) => before[path] !== after[path]));
  return weakenedTests({
    before: (await analysed(before)).filter(({ path }) => changedFiles.has(path)),
    after: await analysed(after),
    changedFiles,
    deletedFunctions,
  });
}

function analysed(files: Files) {
  const parsed = Object.entries(files).flatMap(([path, text]) =>
    adapters
      .filter(({ dialects }) =>
        dialects.some((d) => d.extensions.some((end) => path.endsWith(end))),
      )
      .map(async (adapter) => ({ path, facts: await factsOf(adapter, path, text) })),
  );
  return Promise.all(parsed);
}
