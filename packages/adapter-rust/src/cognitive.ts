import {
  calleeOf,
  childOfType,
  each,
  field,
  ifElse,
  nesting,
  when,
  type CognitiveRules,
  type SyntaxNode,
} from '@gauntlet/core';
import { branchKeywords, keywordsIn } from './macros/tokens.ts';

const WITH_BODY = ['match_expression', 'while_expression', 'for_expression', 'loop_expression'];

export const cognitive: CognitiveRules = {
  structures: {
    if_expression: ifElse,
    ...each(WITH_BODY, nesting('body')),
    let_declaration: (node) => {
      const otherwise = field(node, 'alternative');
      return otherwise ? { nested: [otherwise] } : undefined;
    },
  },
  interruptions: {
    ...each(
      ['break_expression', 'continue_expression'],
      when((jump) => childOfType(jump, 'label') !== undefined),
    ),
    match_pattern: (pattern) => pattern.childrenForFieldName('condition'),
    // A macro's arguments are bare tokens, in which nesting cannot be told.
    macro_invocation: (macro) => [...branchKeywords(macro), ...keywordsIn(macro, /\bmatch\b/g)],
  },
  logic: {
    operators: ['&&', '||'],
    expressions: ['binary_expression', 'let_chain'],
    groups: ['parenthesized_expression'],
  },
  recursion: {
    calls: { call_expression: calleeOf, generic_function: calleeOf },
    ownCallees,
  },
};

function ownCallees(definition: SyntaxNode, name: string): string[] {
  const owner = definition.parent?.parent;
  // In a trait's impl, the same name mostly means the type's own method, or another impl's.
  if (definition.type === 'closure_expression' || field(owner, 'trait')) return [];
  const isAssociated = owner?.type === 'impl_item' || owner?.type === 'trait_item';
  return isAssociated ? [`self.${name}`, `Self::${name}`] : [name];
}
