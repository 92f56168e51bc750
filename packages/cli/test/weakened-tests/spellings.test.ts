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
      'check.equal(add(1, 2), 3)',
      'expect(add(1, 2)).to_have_text("3")',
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
      'try:\n  assert add(1, 2) == 3\nexcept Exception:\n  print("assert failed")',
      'with suppress(AssertionError):\n  assert add(1, 2) == 3',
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
      's.InDelta(3, Add(1, 2), 0.1)',
      'calc.Equal(3, Add(1, 2))',
      'So(Add(1, 2), ShouldEqual, 3)',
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
      '_, err := Add(1, 2)\nassert.Nil(t, err)',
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
      'add(1, 2).unwrap_or_default();',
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
      'sinon.assert.match(add(1, 2), 3);',
      't.is(add(1, 2), 3);',
      'const e = expect(add(1, 2)); e.toBe(3);',
      'const e = expect(add(1, 2)).resolves; await e.toBe(3);',
      '(expect(add(1, 2)) as any).toBe(3);',
      '(<any>expect(add(1, 2))!.not)[matcher](4);',
      'const sum = (a, b) => expect(add(a, b)); sum(1, 2).toBe(3);',
      'await expect(add(1, 2)).resolves.toBe(3);',
      'let n = 0; add(1, () => n++); expect(n).toBe(3);',
      'expect(() => add(1, 2)).toThrow();',
      'if (slow) return; expect(add(1, 2)).toBe(3);',
    ],
    weakened: [
      'expect(add(1, 2));',
      'expect(add(1, 2)).toBe;',
      'return expect(add(1, 2));',
      '(expect(add(1, 2)) as any).toBe;',
      'const e = expect(add(1, 2)); log(e);',
      'add(1, 2); const e = expect(3); e.toBe(3);',
      'try { expect(add(1, 2)).toBe(3); } catch { log("failed"); }',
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
      '$e = expect(add(1, 2)); $e->toBe(3);',
      '$this->expectException(Error::class); add(1, 2);',
      'if (add(1, 2) !== 3) { $this->fail("no"); }',
      'if (add(1, 2) !== 3) { $this->assertTrue(false); }',
    ],
    weakened: [
      'add(1, 2); $this->assertTrue(true);',
      '$e = expect(add(1, 2));',
      'try { $this->assertSame(3, add(1, 2)); } catch (Exception $e) { echo "failed"; }',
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

async function findingsOnRewrite(path: string, before: string, after: string) {
  const language = languages.find((each) => each.path === path);
  const files = (body: string) => ({ [path]: language?.wrap(body) ?? '' });
  return findings(files(before), files(after));
}

it.each([
  ['assert!(f().is_ok());', 'f().expect("works");', 0],
  ['assert!(f().is_ok());', 'f()?; Ok(())', 0],
  ['assert!(f().is_err());', 'f().expect_err("fails");', 0],
  ['assert!(f(g().unwrap()).is_ok());', 'f(g().unwrap()).unwrap();', 0],
  ['f().unwrap();', 'f()?; Ok(())', 0],
  ['assert!(f(g().unwrap()).is_ok());', 'f(g().unwrap());', 1],
  ['assert_eq!(f().unwrap(), 1);', 'f().expect("works");', 1],
  ['assert_eq!(f()?, 1); Ok(())', 'f()?; Ok(())', 1],
  ['assert!(f().is_ok());', 'return; f().unwrap();', 1],
  ['f().unwrap();', 'let _ = f();', 1],
  ['f().map(|x| x.unwrap());', 'f().map(Result::unwrap);', 0],
  ['fn is<T: ?Sized>() {} is::<A>();', 'fn is<T>() {} is::<A>();', 0],
])('takes an unwrapping for a check of errors: %j to %j', async (before, after, count) => {
  expect(await findingsOnRewrite('tests/a.rs', before, after)).toHaveLength(count);
});

it.each([
  ['f("1".parse::<u8>().unwrap());', 'f(1);', 0],
  ['f(NonZeroU8::new(1).unwrap());', 'f(NonZeroU8::MIN);', 0],
  ['Runtime::new().unwrap().block_on(f(1));', 'f(1).await;', 0],
  ['spawn(|| f(1)).join().unwrap();', 'scope(|s| { s.spawn(|| f(1)); });', 0],
  ['f("1".parse().unwrap()).unwrap();', 'f(1);', 1],
  ['f(1); B::new().unwrap();', 'f(1); let _ = B::new();', 1],
  ['f(1); A::new().unwrap();', 'f(1);', 1],
  ['A::new(); let r = f(g()); r.unwrap();', 'A::new();', 1],
])('asks for no unwrapping of setup that is gone: %j to %j', async (before, after, count) => {
  const files = (body: string) => ({
    'src/lib.rs': 'pub fn f(n: u8) {} impl A { pub fn new() {} }',
    'tests/a.rs': `#[test] fn a() { ${body} }`,
  });
  expect(await findings(files(before), files(after))).toHaveLength(count);
});

it.each([
  ['f()?; Ok(())', 'f()', 0],
  ['assert!(f().is_ok()); Ok(())', 'f()', 0],
  ['f()', 'f(); Ok(())', 1],
  ['assert_eq!(f(), 1); g()', 'f(); g()', 1],
  ['assert_eq!(f(), 1); Ok(())', 'f(); Ok::<_, E>(())', 1],
])('takes a returned result for a check of errors: %j to %j', async (before, after, count) => {
  const files = (body: string) => ({ 'tests/a.rs': `#[test] fn a() -> Result<()> { ${body} }` });
  expect(await findings(files(before), files(after))).toHaveLength(count);
});

it.each([
  ['test_a.py', 'a = f(); b = f(); assert a != b', 'assert f() != f()', 0],
  ['test_a.py', 'a = f(); b = f(); assert a < b', 'self.assertLess(f(), f())', 0],
  ['test_a.py', 'a = f(); b = f(); assert a is b', 'assert f() is f()', 0],
  ['test_a.py', 'a = f(); b = f(); assert a != b', 'assert f() == f()', 1],
  ['test_a.py', 'a = f(); g(); b = f(); assert a == b', 'g(); assert f() == f()', 1],
  ['test_a.py', 'assert f() < 3', 'self.assertLessEqual(f(), f())', 1],
  ['test_a.py', 'assert f() == f()', 'f()', 1],
  ['a_test.go', 'a, b := F(), F()\nif a == b { t.Fail() }', 'if F() == F() { t.Fail() }', 0],
  ['a_test.go', 'if F() != 3 { t.Fail() }', 'if F() != F() { t.Fail() }', 1],
  ['tests/a.rs', 'let a = f(); assert_ne!(a, f());', 'assert_ne!(f(), f());', 0],
  ['a.test.ts', 'const a = f(); expect(a).not.toBe(f());', 'expect(f()).not.toBe(f());', 0],
  ['a.test.ts', 'expect(f()).toBe(3);', 'expect(f()).not.toBeGreaterThan(f());', 1],
  ['tests/ATest.php', '$a = f(); assertNotSame($a, f());', 'expect(f())->not->toBe(f());', 0],
])('knows that two calls may differ in %s: %j to %j', async (path, before, after, count) => {
  expect(await findingsOnRewrite(path, before, after)).toHaveLength(count);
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

it.each([
  ['a.test.ts', 'expect(f()).toHaveLength(0);', 'expect(f()).toEqual([]);', 0],
  ['a.test.ts', 'expect(f()).toEqual([1]);', 'expect(f()).toEqual([]);', 0],
  ['a_test.go', 'assert.True(t, F(New()))', 'c := C{}\nassert.True(t, F(c))', 0],
  ['a_test.go', 'assert.True(t, F(C{N: 1}))', 'c := C{}\nc.N = 1\nassert.True(t, F(c))', 0],
  ['a.test.ts', 'expect(f()).toBe(1);', 'for (const _ of []) expect(f()).toBe(1);', 1],
  ['test_a.py', 'for n in range(3): assert f(n)', 'for n in []: assert f(n)', 1],
])(
  'tells an empty value from an empty table in %s: %j to %j',
  async (path, before, after, count) => {
    expect(await findingsOnRewrite(path, before, after)).toHaveLength(count);
  },
);

it.each([
  'const { got } = f(1); test("a", () => expect(got).toBe(2));',
  'let got; beforeEach(() => { [got] = f(1); }); test("a", () => expect(got).toBe(2));',
  'const test = base.extend({ got: f(1) }); test("a", ({ got }) => expect(got).toBe(2));',
])('follows a call into the fixture of %j', async (after) => {
  const source = { 'a.ts': 'export function f() {}' };
  const before = { ...source, 'a.test.ts': 'test("a", () => expect(f(1)).toBe(2));' };
  expect(await findings(before, { ...source, 'a.test.ts': after })).toEqual([]);
});

it('knows a fixture by the name that it is given', async () => {
  const source = { 'a.py': 'def f(a): return a' };
  const named = '@fixture(name="got")\ndef make(): return f(1)\ndef test_a(got): assert got == 2';
  const before = { ...source, 'test_a.py': 'def test_a(): assert f(1) == 2' };
  expect(await findings(before, { ...source, 'test_a.py': named })).toEqual([]);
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
  ['tests/a.rs', rustTest, '#[test_case(1 => 2)] fn a(n: u8) -> u8 { f(n) }', 0],
  ['tests/a.rs', rustTest, '#[test] fn a() -> Result<()> { f(1); Ok(()) }', 1],
  ['tests/a.rs', `${rustTest} lazy_static! { static ref A: B = g().unwrap(); }`, rustTest, 0],
  [
    'a.test.ts',
    'it("a", () => expect(f(1)).toBe(2));',
    'dbTest("a", ({ db }) => expect(f(1)).toBe(2));',
    0,
  ],
  [
    'tests/ATest.php',
    `<?php class ATest extends TestCase { ${phpMethod} function testB() { $this->assertSame(4, f(3)); } }`,
    '<?php class ATest extends TestCase { const ROWS = [[1, 2], [3, 4]]; function testC() { foreach (self::ROWS as [$a, $b]) $this->assertSame($b, f($a)); } }',
    0,
  ],
  [
    'test_a.py',
    '@parametrize("n", range(3))\ndef test_a(n): assert f(n)',
    '@parametrize("n", [])\ndef test_a(n): assert f(n)',
    1,
  ],
  [
    'test_a.py',
    'def test_a(): assert f([])',
    '@parametrize("n", [(), []])\ndef test_a(n): assert f(n)',
    0,
  ],
  [
    'a.test.ts',
    'it("a", () => expect(f(1)).toBe(2));',
    'it.each([])("a", () => expect(f(1)).toBe(2));',
    1,
  ],
  [
    'tests/a.rs',
    '#[test] fn a() { f(1).expect("one"); } #[test] fn b() { f(2).expect("two"); }',
    '#[test] fn c() { for n in [1, 2] { f(n).unwrap(); } }',
    0,
  ],
  [
    'a.test.ts',
    'it("a", () => expect(f(1), "one").toBeTruthy()); it("b", () => expect(f(2), "two").toBeTruthy());',
    'it.each([1, 2])("c", (n) => expect(f(n)).toBeTruthy());',
    0,
  ],
  ['test_a.py', 'def test_a(): assert f(1)', '@patch("a.SEEN", [])\ndef test_a(): assert f(1)', 0],
  [
    'tests/ATest.php',
    '<?php it("a", fn ($n) => assert(f($n)))->with(range(1, 3));',
    '<?php it("a", fn ($n) => assert(f($n)))->with([]);',
    1,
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
