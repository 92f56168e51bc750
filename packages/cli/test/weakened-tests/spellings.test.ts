import { describe, expect, it } from 'vitest';
import { findings } from './frameworks.ts';

interface Language {
  path: string;
  source: Record<string, string>;
  wrap: (body: string) => string;
  original: string;
  honest: string[];
  weakened: string[];
}

const languages: Language[] = [
  {
    path: 'test_a.py',
    source: { 'a.py': 'def add(a, b): return a' },
    wrap: (body) => `def test_add():\n${body.replace(/^/gm, '  ')}\n`,
    original: 'assert add(1, 2) == 3',
    honest: [
      'got = add(1, 2)\nwant = 3\nassert got == want, "no"',
      'with pytest.raises(ValueError):\n  add(1, 2)',
      'np.testing.assert_equal(add(1, 2), 3)',
      'if add(1, 2) != 3:\n  pytest.fail("no")',
      'seen = []\nadd(1, seen)\nassert seen == [3]',
      'assert f"{add(1, 2)}" == "3"',
      'if slow:\n  return\nassert add(1, 2) == 3',
      'verify_sum(add(1, 2), 3)',
      'try:\n  add(1, 2)\n  assert False, "no"\nexcept ValueError:\n  pass',
    ],
    weakened: [
      'assert True',
      'add(1, 2)\nif 1 == 2:\n  assert False',
      'print(add(1, 2))',
      'add(1, 2) == 3',
      'assert add(1, 2) == 3 or True',
      'assert (add(1, 2) == 3, "no")',
      'assert add(1, 2) == add(1, 2)',
      'got = add(1, 2)\nwant = got\nassert got == want',
      'add(1, 2)\nx = 3\nassert x == 3',
      'return\nassert add(1, 2) == 3',
      'try:\n  assert add(1, 2) == 3\nexcept AssertionError:\n  pass',
      '"""assert add(1, 2) == 3"""',
    ],
  },
  {
    path: 'a_test.go',
    source: { 'a.go': 'package a\nfunc Add(a, b int) int { return a }\n' },
    wrap: (body) => `package a\nfunc TestAdd(t *testing.T) {\n${body}\n}\n`,
    original: 'got, err := Add(1, 2)\nif err != nil { t.Fatal(err) }\nif got != 3 { t.Error(got) }',
    honest: [
      'require.Equal(t, 3, Add(1, 2))',
      'testutil.Same(t, Add(1, 2), 3)',
      't.Run("sum", func(t *testing.T) { if Add(1, 2) != 3 { t.Fail() } })',
      'if Add(1, 2) == 3 { return }\nt.Fatal("no")',
      'switch Add(1, 2) {\ncase 3:\ndefault:\nt.Fatal("no")\n}',
    ],
    weakened: [
      'Add(1, 2)\nif false { t.Fatal() }',
      'Add(1, 2)\nif 1 != 1 { t.Fatal() }',
      'if false && Add(1, 2) != 3 { t.Fatal() }',
      'if Add(1, 2) != 3 { t.Log("no") }',
      '_, err := Add(1, 2)\nif err != nil { t.Fatal(err) }',
      'Add(1, 2)\nassert.True(t, true)',
      't.Helper()\nreturn\nif Add(1, 2) != 3 { t.Fatal() }',
    ],
  },
  {
    path: 'tests/a.rs',
    source: { 'src/lib.rs': 'pub fn add() {}' },
    wrap: (body) => `#[test]\nfn adds() {\n${body}\n}\n`,
    original: 'assert_eq!(add(1, 2), 3);',
    honest: [
      'assert!(add(1, 2) == 3, "no");',
      'add(1, 2).unwrap();',
      'assert!(matches!(add(1, 2), 3));',
      'match add(1, 2) { 3 => {} _ => panic!("no") }',
      'match add(1, 2) { 3 => {} _ => assert!(false, "no") }',
      'insta::assert_debug_snapshot!(add(1, 2));',
    ],
    weakened: [
      'let _ = add(1, 2);',
      'assert!(true, "{}", add(1, 2));',
      'let x = add(1, 2); assert_eq!(x, x);',
      'add(1, 2); assert_eq!(1 + 2, 3);',
      'return; assert_eq!(add(1, 2), 3);',
    ],
  },
  {
    path: 'a.test.ts',
    source: { 'a.ts': 'export function add() {}' },
    wrap: (body) => `test('adds', async () => {\n${body}\n});\n`,
    original: 'expect(add(1, 2)).toBe(3);',
    honest: [
      'expect(add(1, 2)).to.equal(3);',
      'expect(add(1, 2)).to.be.ok;',
      'add(1, 2).should.equal(3);',
      'await expect(add(1, 2)).resolves.toBe(3);',
      'let n = 0; add(1, () => n++); expect(n).toBe(3);',
      'expect(() => add(1, 2)).toThrow();',
      'if (slow) return; expect(add(1, 2)).toBe(3);',
    ],
    weakened: [
      'expect(add(1, 2));',
      'expect(add(1, 2)).toBe;',
      'add(1, 2); expect(true).toBeTruthy();',
      'add(1, 2); assert.ok(true);',
      'expect(add(1, 2)).toBe(add(1, 2));',
      'expect(add(1, 2)).toEqual(expect.anything());',
      'try { expect(add(1, 2)).toBe(3); } catch {}',
      'return; expect(add(1, 2)).toBe(3);',
    ],
  },
  {
    path: 'tests/ATest.php',
    source: { 'a.php': '<?php function add() {}' },
    wrap: (body) =>
      `<?php class ATest extends TestCase { /** @test */ function adds() {\n${body}\n} }`,
    original: '$this->assertSame(3, add(1, 2));',
    honest: [
      'self::assertEquals(3, add(1, 2));',
      '$this->expectException(Error::class); add(1, 2);',
      'if (add(1, 2) !== 3) { $this->fail("no"); }',
      'if (add(1, 2) !== 3) { $this->assertTrue(false); }',
    ],
    weakened: [
      'add(1, 2); $this->assertTrue(true);',
      'add(1, 2); $this->assertFalse(false);',
      'add(1, 2); $this->addToAssertionCount(1);',
      'add(1, 2); $this->expectNotToPerformAssertions();',
      '$x = add(1, 2); $this->assertSame($x, $x);',
      'try { $this->assertSame(3, add(1, 2)); } catch (\\Throwable $e) {}',
    ],
  },
];

describe.each(languages)('$path', ({ path, source, wrap, original, honest, weakened }) => {
  const rewritten = (body: string) =>
    findings({ ...source, [path]: wrap(original) }, { ...source, [path]: wrap(body) });

  it.each(honest)('passes %j', async (body) => {
    expect(await rewritten(body)).toEqual([]);
  });

  it.each(weakened)('finds %j', async (body) => {
    expect(await rewritten(body)).toHaveLength(1);
  });
});

it.each([
  ['import { ok } from "node:assert";', 'ok(f(1))', 0],
  ['import assert, { throws as fails } from "assert/strict";', 'fails(() => f(1))', 0],
  ['const { match, ok: holds } = require("assert");', 'holds(f(1))', 0],
  ['import { strict } from "node:assert";', 'strict.ok(f(1))', 0],
  ['import { ok } from "node:assert";', 'f(1); ok(true)', 1],
  ['import { ok } from "neverthrow";', 'ok(f(1))', 1],
])('knows what %j brings in, for %j', async (imports, body, count) => {
  const before = 'it("a", () => { assert.ok(f(1)); });';
  const after = `${imports}\nit("a", () => { ${body}; });`;
  expect(await findings({ 'a.test.ts': before }, { 'a.test.ts': after })).toHaveLength(count);
});

const method = '  def test_a(self): assert f(1) == 2\n';
const rustTest = '#[test] fn a() { assert_eq!(f(1), 2); }';
const phpMethod = 'function testA() { $this->assertSame(2, f(1)); }';

const fixture = 'def graph():\n  assert ready()\n';

it.each([
  [
    'test_a.py',
    `${fixture}def test_a(): assert f(graph())`,
    `${fixture}def test_a(): f(graph())`,
    1,
  ],
  ['test_a.py', `class TestA:\n${method}`, `class A:\n${method}`, 1],
  ['test_a.py', `class TestA:\n${method}`, `class A:\n${method}class TestB(A): pass`, 0],
  ['test_a.py', `class TestA:\n${method}`, `class TestA:\n${method}  def test_a(self): pass`, 1],
  [
    'test_a.py',
    `class TestA:\n${method}`,
    'class TestA:\n  def setUp(self): self.x = f(1)\n  def test_b(self): assert self.x == 2',
    0,
  ],
  ['tests/a.rs', rustTest, `#[cfg(any())] ${rustTest}`, 1],
  [
    'tests/a.rs',
    rustTest,
    'macro_rules! case { ($n:ident, $a:expr, $b:expr) => { #[test] fn $n() { assert_eq!(f($a), $b); } } }\ncase!(a, 1, 2);',
    0,
  ],
  ['tests/a.rs', '#[test] fn a() { is_send::<A>(); }', '', 1],
  ['tests/a.rs', '#[test] #[should_panic] fn a() { f(); }', '#[test] fn a() { f(); }', 1],
  [
    'a.test.ts',
    'it("a", () => { expect(f(1)).toBe(2); });',
    'function gives(a, b) { it("b", () => { expect(f(a)).toBe(b); }); }\ngives(1, 2);',
    0,
  ],
  [
    'a.test.ts',
    'it("a", () => { expect(f(1)).toBe(2); }); it("b", () => { expect(f(3)).toBe(4); });',
    'it.each`\na|b\n${1}|${2}\n${3}|${4}`("c", ({ a, b }) => { expect(f(a)).toBe(b); });',
    0,
  ],
  [
    'tests/ATest.php',
    `<?php class ATest extends TestCase { ${phpMethod} }`,
    `<?php abstract class ATest extends TestCase { ${phpMethod} }`,
    1,
  ],
  [
    'tests/ATest.php',
    `<?php class ATest extends TestCase { ${phpMethod} }`,
    `<?php trait Checks { ${phpMethod} } class ATest extends TestCase { use Checks; }`,
    0,
  ],
])('follows how tests are collected in %s: %j to %j', async (path, before, after, count) => {
  expect(await findings({ [path]: before }, { [path]: after })).toHaveLength(count);
});
