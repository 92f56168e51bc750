import { DamagedSource, LIMITS, type SyntaxNode } from '@gauntlet/core';

// Some work grows with the square of the depth, such as the names of nested functions.

export function refuseDeepSyntax(root: SyntaxNode): void {
  const pending = [{ node: root, room: LIMITS.syntaxDepth - 1 }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { node, room } = next;
    if (room < 0) throw tooDeep(node, 'syntax nests', LIMITS.syntaxDepth);
    // Most nodes have too few descendants to pass the limit, so hardly any are visited.
    if (node.descendantCount - node.childCount <= room) continue;
    for (const child of node.namedChildren) {
      if (child.descendantCount > room) pending.push({ node: child, room: room - 1 });
    }
  }
}

export function refuseDeepFunction(node: SyntaxNode, depth: number): void {
  if (depth > LIMITS.functionDepth) throw tooDeep(node, 'functions nest', LIMITS.functionDepth);
}

function tooDeep({ startIndex }: SyntaxNode, what: string, limit: number): DamagedSource {
  return new DamagedSource({
    offset: startIndex,
    reason: `${what} deeper than the limit of ${limit} levels`,
  });
}
