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
