import {
  calleeOf,
  childOfType,
  codeIn,
  each,
  field,
  nesting,
  when,
  type CognitiveRules,
  type Structure,
  type SyntaxNode,
} from '@gauntlet/core';

const WITH_BODY = [
  'foreach_statement',
  'while_statement',
  'do_statement',
  'switch_statement',
  'match_expression',
  'catch_clause',
];

export const cognitive: CognitiveRules = {
  structures: {
    if_statement: ifClauses,
    conditional_expression: ternary,
    // With `endfor`, each statement is a body of its own.
    for_statement: (node) => ({ nested: node.childrenForFieldName('body') }),
    ...each(WITH_BODY, nesting('body')),
  },
  interruptions: {
    goto_statement: true,
    ...each(['break_statement', 'continue_statement'], when(leavesSeveralLevels)),
  },
  logic: {
    operators: ['&&', '||', 'and', 'or'],
    expressions: ['binary_expression'],
    groups: ['parenthesized_expression'],
  },
  recursion: {
    calls: {
      function_call_expression: calleeOf,
      ...each(['member_call_expression', 'scoped_call_expression'], methodCallee),
    },
    ownCallees,
  },
};

function ifClauses(node: SyntaxNode): Structure {
  const { nested } = nesting('body')(node);
  if (!field(node, 'alternative')) return { nested };
  const clauses = node.childrenForFieldName('alternative');
  return { nested, alternatives: clauses.flatMap((clause) => field(clause, 'body') ?? []) };
}

/** `a ?: b` is shorthand for a default, like `??`. */
function ternary(node: SyntaxNode): Structure | undefined {
  return field(node, 'body') ? nesting('body', 'alternative')(node) : undefined;
}

function leavesSeveralLevels(jump: SyntaxNode): boolean {
  return codeIn(jump).some((levels) => levels.text !== '1');
}

function methodCallee(call: SyntaxNode): string {
  const start = childOfType(call, 'arguments')?.startIndex ?? call.endIndex;
  return call.text.slice(0, start - call.startIndex);
}

function ownCallees({ type, parent }: SyntaxNode, name: string): string[] {
  if (type === 'function_definition') return [name];
  if (type !== 'method_declaration') return [field(parent, 'left')?.text ?? `$${name}`];
  return [`$this->${name}`, `self::${name}`, `static::${name}`];
}
