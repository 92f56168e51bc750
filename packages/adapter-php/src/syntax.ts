import {
  childOfType,
  each,
  field,
  parentOf,
  type FunctionShape,
  type ScopeShape,
  type SyntaxNode,
  type SyntaxRules,
} from '@gauntlet/core';
import { repair } from './repair.ts';

const BRANCHES = [
  'if_statement',
  'else_if_clause',
  'conditional_expression',
  'for_statement',
  'foreach_statement',
  'while_statement',
  'do_statement',
  'case_statement',
  'match_conditional_expression',
  'catch_clause',
  '&&',
  '||',
  'and',
  'or',
];

const STATEMENTS =
  'expression return echo if switch for foreach while do try break continue unset goto exit'
    .split(' ')
    .map((kind) => `${kind}_statement`);

const CLASSES = ['class_declaration', 'trait_declaration', 'enum_declaration', 'anonymous_class'];

export const syntax: SyntaxRules = {
  functions: {
    function_definition: declaration,
    method_declaration: declaration,
    property_hook: hook,
    anonymous_function: closure,
    arrow_function: (node) => closure(node, true),
  },
  scopes: { namespace_definition: namespaceScope, ...each(CLASSES, classScope) },
  branches: each(BRANCHES, true),
  statements: each([...STATEMENTS, 'global_declaration', 'function_static_declaration'], true),
  comments: { comment: true },
  repair,
};

function declaration(node: SyntaxNode): FunctionShape | undefined {
  const nameNode = field(node, 'name');
  const body = field(node, 'body');
  if (!nameNode || !body) return undefined;
  return { name: nameNode.text, nameNode, body, isPublic: isVisible(node) };
}

function hook(node: SyntaxNode): FunctionShape | undefined {
  const nameNode = childOfType(node, 'name');
  const body = field(node, 'body');
  const property = node.parent?.parent;
  if (!nameNode || !body || !property) return undefined;
  const variable = field(childOfType(property, 'property_element') ?? property, 'name');
  return {
    name: `${variable?.text ?? ''}::${nameNode.text}`,
    nameNode,
    body,
    hasExpressionBody: body.type !== 'compound_statement',
    isPublic: isVisible(property),
  };
}

function closure(node: SyntaxNode, folds = false): FunctionShape | undefined {
  const body = field(node, 'body');
  if (!body) return undefined;
  const parent = parentOf(node);
  const target = parent?.type === 'assignment_expression' ? field(parent, 'left') : null;
  const name = (target?.type === 'variable_name' ? target.lastChild : field(target, 'name'))?.text;
  return { name, nameNode: null, body, folds, isPublic: false };
}

function isVisible(member: SyntaxNode): boolean {
  return !member.children.some(
    (child) => child.type === 'visibility_modifier' && /^(private|protected)$/i.test(child.text),
  );
}

/** Without braces, a namespace lasts until the next one. */
function namespaceScope(node: SyntaxNode): ScopeShape {
  const name = field(node, 'name')?.text;
  const scope = { prefix: name === undefined ? '' : `${name}\\`, isPublic: true };
  if (field(node, 'body') || !node.parent) return scope;
  let next = node.nextNamedSibling;
  while (next && next.type !== node.type) next = next.nextNamedSibling;
  return { ...scope, end: next?.startIndex ?? node.parent.endIndex };
}

function classScope(node: SyntaxNode): ScopeShape {
  const name = field(node, 'name')?.text ?? 'class@anonymous';
  const base = childOfType(node, 'base_clause')?.text ?? '';
  return {
    prefix: `${name}::`,
    isPublic: true,
    isTest: name.endsWith('Test') && base.endsWith('TestCase'),
  };
}
