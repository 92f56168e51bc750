import { factsOf } from '@gauntlet/adapter-kit';
import { expect, test } from 'vitest';
import { rust } from '../src/index.ts';
import { modulePaths } from '../src/modules.ts';

test.each([
  ['src/lib.rs', '#[cfg(test)] mod a;', ['src/a.rs', 'src/a/']],
  ['src/net.rs', '#[cfg(test)] mod r#try;', ['src/net/try.rs', 'src/net/try/']],
  ['src/bin/tool.rs', '#[cfg(test)] mod a;', ['src/bin/a.rs', 'src/bin/a/']],
  ['src/lib.rs', '#[cfg(test)] mod a { mod b; }', ['src/a/b.rs', 'src/a/b/']],
  ['src/lib.rs', 'cfg_net! { pub mod a; }', ['src/a.rs', 'src/a/']],
  ['src/net.rs', '#[cfg(test)] #[path = "mock.rs"] mod a;', ['src/mock.rs']],
  ['src/net.rs', '#[path = "os/mod.rs"] #[cfg(unix)] mod a;', ['src/os/']],
  [
    'src/lib.rs',
    '#[cfg_attr(unix, path = "u.rs")] #[cfg_attr(windows, path = "w.rs")] mod a;',
    ['src/w.rs', 'src/u.rs'],
  ],
  ['src/lib.rs', 'mod a;', []],
])('in %s, %s limits %j', async (path, text, places) => {
  const { modules } = await factsOf(rust, path, text);
  expect(modules.flatMap(({ name }) => modulePaths(path, name))).toEqual(places);
});

test('an inner attribute limits the whole file', async () => {
  const limited = await factsOf(rust, 'a.rs', '#![cfg(windows)]\nfn f() {}');
  expect(limited.units.map((unit) => unit.isConditional)).toEqual([true, true]);
  const tests = await factsOf(rust, 'a.rs', '#![cfg(test)]\nfn f() {}');
  expect(tests.units.map((unit) => unit.name)).toEqual(['<module>']);
});
