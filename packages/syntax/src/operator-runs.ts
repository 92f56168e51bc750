import { each, field, type LogicRules, type SyntaxNode } from '@gauntlet/core';
import { picking, type Visitor } from './pass.ts';

/** Charges each outermost logical expression for its runs of like operators, read left to right. */
export function operatorRuns(
  { operators, expressions, groups, shorthand = [], shorthandIn = [] }: LogicRules,
  charge: (expression: SyntaxNode, cost: number) => void,
): Visitor {
  /** The ids of the expressions that were read as part of an outer one. */
  const read = new Set<number>();

  const isLogical = (expression: SyntaxNode): boolean => {
    const operator = field(expression, 'operator');
    return !operator || operators.includes(operator.type);
  };

  const runsIn = (outermost: SyntaxNode): string[] => {
    const runs: string[] = [];
    const unread = outermost.children.toReversed();
    for (let node = unread.pop(); node; node = unread.pop()) {
      const { type } = node;
      if (groups.includes(type) || (expressions.includes(type) && isLogical(node))) {
        read.add(node.id);
        for (const child of node.children.toReversed()) unread.push(child);
      } else if (operators.includes(type) && type !== runs.at(-1)) runs.push(type);
    }
    return runs;
  };

  const costOf = (runs: readonly string[]): number =>
    runs.filter((operator) => !shorthand.includes(operator)).length;

  return [
    ...picking(each(expressions, true), (node) => {
      if (!read.has(node.id) && isLogical(node)) charge(node, costOf(runsIn(node)));
    }),
    ...picking(each(shorthandIn, true), (holder) => {
      const runs = runsIn(holder);
      if (runs.length > 1) charge(holder, costOf(runs));
    }),
  ];
}
