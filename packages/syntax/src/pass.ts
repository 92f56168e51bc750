import { append, type NodePicker, type NodeTable, type SyntaxNode } from '@gauntlet/core';

/** What to do at each type of node. */
export type Visitor = readonly (readonly [type: string, visit: (node: SyntaxNode) => void])[];

/**
 * The one pass over a tree. Nodes come in source order, outer before inner, and each goes to the
 * visitors in turn. The search runs inside WebAssembly, and nothing recurses.
 */
export function runPass(root: SyntaxNode, visitors: readonly Visitor[]): void {
  const visits = new Map<string, ((node: SyntaxNode) => void)[]>();
  for (const visitor of visitors) {
    for (const [type, visit] of visitor) append(visits, type, visit);
  }
  for (const node of root.descendantsOfType([...visits.keys()])) {
    for (const visit of visits.get(node.type) ?? []) visit(node);
  }
}

export function visiting<Rule>(
  table: NodeTable<Rule>,
  visit: (node: SyntaxNode, rule: Rule) => void,
): Visitor {
  return Object.entries(table).map(([type, rule]) => {
    const visitNode = (node: SyntaxNode): void => {
      visit(node, rule);
    };
    return [type, visitNode];
  });
}

/** Visits the nodes that a table picks, each with the node that it was picked at. */
export function picking(
  table: NodeTable<NodePicker>,
  visit: (picked: SyntaxNode, at: SyntaxNode) => void,
): Visitor {
  return visiting(table, (node, pick) => {
    if (pick === true) visit(node, node);
    else for (const picked of pick(node)) visit(picked, node);
  });
}
