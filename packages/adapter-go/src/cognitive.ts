import {
  calleeOf,
  childOfType,
  each,
  field,
  ifElse,
  nesting,
  when,
  type CognitiveRules,
  type Structure,
  type SyntaxNode,
} from '@gauntlet/core';

const SWITCHES = ['expression_switch_statement', 'type_switch_statement', 'select_statement'];

export const cognitive: CognitiveRules = {
  structures: {
    if_statement: ifElse,
    for_statement: nesting('body'),
    ...each(SWITCHES, cases),
  },
  interruptions: each(
    ['goto_statement', 'break_statement', 'continue_statement'],
    when((jump) => childOfType(jump, 'label_name') !== undefined),
  ),
  logic: {
    operators: ['&&', '||'],
    expressions: ['binary_expression'],
    groups: ['parenthesized_expression'],
  },
  recursion: { calls: { call_expression: calleeOf }, ownCallees },
};

function cases(node: SyntaxNode): Structure {
  return { nested: node.namedChildren.filter(({ type }) => type.endsWith('_case')) };
}

function ownCallees(definition: SyntaxNode, name: string): string[] {
  if (definition.type === 'func_literal') {
    // Only a variable that was declared earlier is in scope inside its own value.
    const binding = definition.parent?.parent;
    return binding?.type === 'assignment_statement' ? [field(binding, 'left')?.text ?? name] : [];
  }
  const receiver = field(definition, 'receiver');
  if (!receiver) return [name];
  const variable = field(childOfType(receiver, 'parameter_declaration'), 'name');
  return variable ? [`${variable.text}.${name}`] : [];
}
