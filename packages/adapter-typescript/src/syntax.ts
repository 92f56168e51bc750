import { each, field, type SyntaxNode, type SyntaxRules } from '@gauntlet/core';
import { exportedNames } from './exports.ts';
import { classScope, functionShape, namespaceScope, objectScope } from './names.ts';
import { withoutCommonGaps } from './repair/common-gaps.ts';
import { withoutParentheses } from './tree.ts';

const FUNCTIONS = [
  'function_declaration',
  'generator_function_declaration',
  'function_expression',
  'generator_function',
  'arrow_function',
  'method_definition',
];

const BRANCHES = [
  'if_statement',
  'ternary_expression',
  'for_statement',
  'for_in_statement',
  'while_statement',
  'do_statement',
  'switch_case',
  'catch_clause',
  ...['&&', '||', '??', '&&=', '||=', '??='],
];

const STATEMENTS =
  'expression return throw if switch for for_in while do try break continue debugger with'
    .split(' ')
    .map((kind) => `${kind}_statement`);

export const syntax: SyntaxRules = {
  functions: each(FUNCTIONS, functionShape),
  scopes: {
    ...each(['class_declaration', 'abstract_class_declaration', 'class'], classScope),
    ...each(['internal_module', 'module'], namespaceScope),
    object: objectScope,
  },
  branches: each(BRANCHES, true),
  statements: { ...each(STATEMENTS, true), variable_declarator: initialiser },
  comments: { comment: true },
  file: (root) => ({ exports: exportedNames(root) }),
  prepare: withoutCommonGaps,
  // Few files need Babel, and it is slow to load.
  repair: async (parsed) => (await import('./repair/index.ts')).repair(parsed),
};

/** istanbul counts a variable's value as the statement, and a bare declaration as none. */
function initialiser(declarator: SyntaxNode): SyntaxNode[] {
  const value = field(declarator, 'value');
  return value ? [withoutParentheses(value)] : [];
}
