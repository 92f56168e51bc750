import {
  calleeOf,
  childOfType,
  codeIn,
  each,
  field,
  nesting,
  type CognitiveRules,
  type Structure,
  type SyntaxNode,
} from '@gauntlet/core';

export const cognitive: CognitiveRules = {
  structures: {
    ...each(['if_statement', 'for_statement', 'while_statement', 'except_clause'], suites),
    match_statement: nesting('body'),
    conditional_expression: (node) => ({ nested: codeIn(node).toSpliced(1, 1) }),
    for_in_clause: nesting(),
  },
  interruptions: {
    // A comprehension's filter, and a case's guard.
    if_clause: true,
    try_statement: (node) => node.children.filter(({ type }) => type === 'else_clause'),
  },
  logic: {
    operators: ['and', 'or'],
    expressions: ['boolean_operator'],
    groups: ['parenthesized_expression'],
  },
  recursion: { calls: { call: calleeOf }, ownCallees },
};

function suites(node: SyntaxNode): Structure {
  return {
    nested: blockIn(node),
    alternatives: node.childrenForFieldName('alternative').flatMap(blockIn),
  };
}

function blockIn(clause: SyntaxNode): SyntaxNode[] {
  const block = childOfType(clause, 'block');
  return block ? [block] : [];
}

function ownCallees({ parent }: SyntaxNode, name: string): string[] {
  if (parent?.type === 'assignment') return [field(parent, 'left')?.text ?? name];
  const block = parent?.type === 'decorated_definition' ? parent.parent : parent;
  return block?.parent?.type === 'class_definition' ? [`self.${name}`, `cls.${name}`] : [name];
}
