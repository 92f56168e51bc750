import { perFile } from './once.ts';
import type { SyntaxNode } from './syntax-rules.ts';

const searchIn = perFile((root) => ({
  /** From the root down to the node that was last searched for. */
  path: [root],
  parents: new Map<number, SyntaxNode | null>([[root.id, null]]),
}));

/**
 * A node's own `parent` searches down from the root each time. This goes on from the last search,
 * so it suits rules that climb, or that meet a node at every level of deeply nested code.
 */
export function parentOf(node: SyntaxNode): SyntaxNode | null {
  const { path, parents } = searchIn(node);
  for (let outer = path.at(-1); outer && !parents.has(node.id); outer = path.at(-1)) {
    const inner = outer.childWithDescendant(node);
    if (inner) {
      parents.set(inner.id, outer);
      path.push(inner);
    } else path.pop();
  }
  return parents.get(node.id) ?? null;
}

/** The nodes around one, innermost first. */
export function ancestorsOf(node: SyntaxNode): SyntaxNode[] {
  const ancestors: SyntaxNode[] = [];
  for (let outer = parentOf(node); outer; outer = parentOf(outer)) ancestors.push(outer);
  return ancestors;
}

/** The nearest node around another that has one of some types. */
export function enclosing(node: SyntaxNode, types: readonly string[]): SyntaxNode | null {
  return ancestorsOf(node).find(({ type }) => types.includes(type)) ?? null;
}
