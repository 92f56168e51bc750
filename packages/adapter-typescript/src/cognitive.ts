import {
  calleeOf,
  each,
  field,
  ifElse,
  nesting,
  type CognitiveRules,
  type SyntaxNode,
} from '@gauntlet/core';

const WITH_BODY = [
  'for_statement',
  'for_in_statement',
  'while_statement',
  'do_statement',
  'switch_statement',
  'catch_clause',
];

/** The grammar reads `a && b as C` as `(a && b) as C`, which must not end the run. */
const ASSERTIONS = ['as_expression', 'satisfies_expression', 'non_null_expression'];

export const cognitive: CognitiveRules = {
  structures: {
    if_statement: ifElse,
    ternary_expression: nesting('consequence', 'alternative'),
    ...each(WITH_BODY, nesting('body')),
  },
  interruptions: each(['break_statement', 'continue_statement'], (jump: SyntaxNode) =>
    jump.childrenForFieldName('label'),
  ),
  logic: {
    operators: ['&&', '||', '??'],
    expressions: ['binary_expression'],
    groups: ['parenthesized_expression', ...ASSERTIONS],
    // As in SonarSource's own analyser for this language, whose figures its users already know.
    shorthand: ['||', '??'],
    shorthandIn: ['jsx_expression'],
  },
  recursion: { calls: { call_expression: calleeOf }, ownCallees },
};

function ownCallees(definition: SyntaxNode, name: string): string[] {
  const holder = definition.type === 'method_definition' ? definition : definition.parent;
  const isMember = /^(method_definition|\w*field_definition|pair)$/.test(holder?.type ?? '');
  if (isMember) return [`this.${name}`];
  return [holder?.type === 'assignment_expression' ? (field(holder, 'left')?.text ?? name) : name];
}
