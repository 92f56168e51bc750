import type { SyntaxNode } from './syntax-rules.ts';

/** Works something out once for each file, however many of its nodes ask. */
export function perFile<Value>(compute: (root: SyntaxNode) => Value): (node: SyntaxNode) => Value {
  const values = new WeakMap<object, Value>();
  return ({ tree }) => {
    const value = values.get(tree) ?? compute(tree.rootNode);
    values.set(tree, value);
    return value;
  };
}

/** Works something out once for each node. */
export function perNode<Value>(compute: (node: SyntaxNode) => Value): (node: SyntaxNode) => Value {
  const valuesIn = perFile(() => new Map<number, Value>());
  return (node) => {
    const values = valuesIn(node);
    const value = values.get(node.id) ?? compute(node);
    values.set(node.id, value);
    return value;
  };
}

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
