import {
  calleeOf,
  codeIn,
  each,
  field,
  nesting,
  type CognitiveRules,
  type StructureRule,
  type SyntaxNode,
} from '@gauntlet/core';

export const cognitive: CognitiveRules = {
  structures: {
    if_statement: suites('consequence'),
    ...each(['for_statement', 'while_statement'], suites('body')),
    except_clause: (node) => ({ nested: blockIn(node) }),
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

/** An `if` or a loop, with the `elif` and `else` clauses that follow its first block. */
function suites(first: string): StructureRule {
  return (node) => {
    const { nested } = nesting(first)(node);
    if (!field(node, 'alternative')) return { nested };
    return { nested, alternatives: node.childrenForFieldName('alternative').flatMap(blockIn) };
  };
}

function blockIn(clause: SyntaxNode): SyntaxNode[] {
  return clause.children.filter(({ type }) => type === 'block');
}

function ownCallees({ parent }: SyntaxNode, name: string): string[] {
  if (parent?.type === 'assignment') return [field(parent, 'left')?.text ?? name];
  const block = parent?.type === 'decorated_definition' ? parent.parent : parent;
  return block?.parent?.type === 'class_definition' ? [`self.${name}`, `cls.${name}`] : [name];
}
