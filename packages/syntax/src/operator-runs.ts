import { each, field, type LogicRules, type SyntaxNode } from '@gauntlet/core';
import type { Visitor } from './pass.ts';

/** Reports each outermost logical expression with its runs of like operators, read left to right. */
export function operatorRuns(
  { operators, expressions, groups }: LogicRules,
  report: (expression: SyntaxNode, runs: number) => void,
): Visitor {
  const read = new Set<number>();

  const isLogical = (expression: SyntaxNode): boolean => {
    const operator = field(expression, 'operator');
    return !operator || operators.includes(operator.type);
  };

  const countRuns = (outermost: SyntaxNode): number => {
    const unread = outermost.children.toReversed();
    let runs = 0;
    let previous = '';
    for (let node = unread.pop(); node; node = unread.pop()) {
      const { type } = node;
      if (operators.includes(type)) {
        if (type !== previous) runs++;
        previous = type;
      } else if (groups.includes(type) || (expressions.includes(type) && isLogical(node))) {
        read.add(node.id);
        for (const child of node.children.toReversed()) unread.push(child);
      }
    }
    return runs;
  };

  return each(expressions, (node: SyntaxNode) => {
    if (!read.has(node.id) && isLogical(node)) report(node, countRuns(node));
  });
}
