import type { Adapter } from '@gauntlet/core';
import { analyse, withTree } from '@gauntlet/syntax';
import { expect, test, vi } from 'vitest';
import { adapters } from '../../src/adapters.ts';

const numbered = (count: number, text: string) =>
  Array.from({ length: count }, (_, n) => text.replaceAll('§', String(n))).join('');

const SHAPES: Record<string, (count: number) => string> = {
  'nested-calls.test.ts': (n) => `it('a', () => ${'f('.repeat(n)}${')'.repeat(n)});`,
  'nested-objects.ts': (n) => `a = ${'[{ a: () => 1 }, '.repeat(n)}${']'.repeat(n)};`,
  'skips.test.ts': (n) => numbered(n, "xit('§', run);\n"),
  'pending.test.ts': (n) => numbered(n, "it('§');\n"),
  'macro.rs': (n) => `m! {\nfn g() {}\n${numbered(n, 'fn f§() => 1,\n')}}`,
  'closures.rs': (n) => `fn f() { a${'.g(|| 1)'.repeat(n)}; }`,
  'closures.go': (n) => `package a\nvar b = a${'.g(func() {})'.repeat(n)}`,
  'closures.py': (n) => `a${'.g(lambda: 1)'.repeat(n)}`,
  'closures.php': (n) => `<?php $a${'->g(fn () => 1)'.repeat(n)};`,
  'skips_test.go': (n) => `package a\n${numbered(n, 'func (s S) Test§() { s.t.Skip() }\n')}`,
  'namespaces.php': (n) => `<?php\n${numbered(n, 'namespace A§;\nfunction f() {}\n')}`,
};

function adapterOf(path: string): Adapter {
  return adapters.find(({ dialects }) => dialects[0].extensions.some((end) => path.endsWith(end)));
}

/** Counts the nodes that the rules are handed, and those that tree-sitter passes to find a parent. */
async function nodesMet(path: string, text: string) {
  const adapter = adapterOf(path);
  const nodes = await withTree(adapter, { path, text: '' }, Object.getPrototypeOf);
  let met = 0;
  const count = (member: string, cost: (answer, node) => number) => {
    const { get, value } = Object.getOwnPropertyDescriptor(nodes, member);
    vi.spyOn(nodes, member, get && 'get').mockImplementation(function (...args) {
      const answer = (get ?? value).apply(this, args);
      met += cost(answer, this);
      return answer;
    });
  };
  const depthOf = (node) => {
    let depth = 0;
    for (let at = node.tree.rootNode; at.id !== node.id; at = at.childWithDescendant(node)) depth++;
    return depth;
  };
  for (const member of ['children', 'namedChildren']) count(member, ({ length }) => length);
  for (const member of ['nextSibling', 'nextNamedSibling']) count(member, () => 1);
  count('descendantsOfType', (_, node) => node.descendantCount);
  count('parent', (_, node) => depthOf(node));
  const { status } = await analyse(adapter, { path, text, isTest: adapter.files.tests.test(path) });
  vi.restoreAllMocks();
  expect(status).toBe('parsed');
  return met;
}

test.for(Object.entries(SHAPES))('twice as much of %s is twice the work', async ([path, shape]) => {
  const once = await nodesMet(path, shape(50));
  expect(await nodesMet(path, shape(100))).toBeLessThan(2.2 * once);
});
