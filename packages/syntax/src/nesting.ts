import { DamagedSource, LIMITS, type SyntaxNode, type SyntaxRules } from '@gauntlet/core';

/** Some work grows with the square of the depth, such as the names of nested functions. */
export function refuseDeepNesting(root: SyntaxNode, rules: SyntaxRules): void {
  const pending = [{ node: root, depth: 0, functions: 0 }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { node } = next;
    const depth = next.depth + 1;
    const functions = next.functions + Number(Object.hasOwn(rules.functions, node.type));
    if (depth > LIMITS.syntaxDepth) throw tooDeep(node, 'syntax nests', LIMITS.syntaxDepth);
    if (functions > LIMITS.functionDepth)
      throw tooDeep(node, 'functions nest', LIMITS.functionDepth);
    // Most nodes have too few descendants to pass a limit, so hardly any are visited.
    const room = Math.min(LIMITS.syntaxDepth - depth, LIMITS.functionDepth - functions);
    if (node.descendantCount - node.childCount <= room) continue;
    for (const child of node.namedChildren) {
      if (child.descendantCount > room) pending.push({ node: child, depth, functions });
    }
  }
}

function tooDeep({ startIndex }: SyntaxNode, what: string, limit: number): DamagedSource {
  return new DamagedSource({
    offset: startIndex,
    reason: `${what} deeper than the limit of ${limit} levels`,
  });
}
