import { perFile, type SyntaxNode } from '@gauntlet/core';

const IMPORTED_LIST =
  /\{([\w$\s,:]*)\}\s*(?:from|=\s*require\()\s*['"](?:node:)?assert(?:\/strict)?['"]/g;

/** Each local name with the member of `node:assert` that it stands for. */
const membersIn = perFile(({ text }) => {
  const lists = Array.from(text.matchAll(IMPORTED_LIST), ([, list = '']) => list);
  const entries = lists
    .flatMap((list) => list.split(','))
    .map((entry) => entry.trim().split(/[\s:]+/));
  return new Map(entries.map((words) => [words.at(-1), words[0]]));
});

/** `ok` is `assert.ok` in a file that imports it from there, and anything at all in another. */
export function withAssertModule(callee: string, at: SyntaxNode): string {
  const members = membersIn(at);
  if (members.size === 0) return callee;
  return callee.replace(/^[\w$]+/, (name) =>
    members.has(name) ? `assert.${members.get(name)}` : name,
  );
}
