import {
  ANONYMOUS_NAME,
  childOfType,
  countUpTo,
  field,
  parentOf,
  perFile,
  type FunctionShape,
  type ScopeShape,
  type SyntaxNode,
} from '@gauntlet/core';
import { COMMONJS_EXPORT, exportedNames } from './exports.ts';
import { withoutParentheses, WRAPPERS } from './tree.ts';

/** The field that holds the target, for each node that binds a value to a name. */
const TARGETS: Readonly<Record<string, string>> = {
  variable_declarator: 'name',
  public_field_definition: 'name',
  assignment_expression: 'left',
  augmented_assignment_expression: 'left',
  pair: 'key',
  required_parameter: 'pattern',
  assignment_pattern: 'left',
  object_assignment_pattern: 'left',
};

interface Binding {
  readonly name: string | undefined;
  readonly isPublic: boolean;
}

export function functionShape(node: SyntaxNode): FunctionShape | undefined {
  const body = field(node, 'body');
  if (!body) return undefined;
  const nameNode = field(node, 'name');
  const parameters = field(node, 'parameters');
  const hasExpressionBody = body.type !== 'statement_block';
  const { name, isPublic } = bindingOf(node);
  return {
    name: nameNode ? keyText(nameNode) : name,
    nameNode,
    body: withoutParentheses(body),
    hasExpressionBody,
    // Default values run on each call.
    runsFrom: (parameters ?? body).startIndex,
    // A source map may have no entry for such a body, which then lands on the last parameter.
    measuredFrom: hasExpressionBody ? parameters?.lastNamedChild?.startIndex : undefined,
    isPublic,
  };
}

export function classScope(node: SyntaxNode): ScopeShape | undefined {
  if (!node.isNamed) return undefined;
  const { name, isPublic } = bindingOf(node);
  return { prefix: `${field(node, 'name')?.text ?? name ?? ANONYMOUS_NAME}.`, isPublic };
}

export function namespaceScope(node: SyntaxNode): ScopeShape | undefined {
  const name = field(node, 'name');
  return name ? { prefix: `${keyText(name)}.`, isPublic: bindingOf(node).isPublic } : undefined;
}

/** An object qualifies its methods when it is bound to a name itself. */
export function objectScope(node: SyntaxNode): ScopeShape | undefined {
  if (!node.isNamed || !mayHoldFunction(node)) return undefined;
  const { name, isPublic } = bindingOf(node);
  return { prefix: name === undefined ? '' : `${name}.`, isPublic };
}

/** Every function has an arrow, or a `)` before its body or return type. */
const functionSigns = perFile(({ text, startIndex }) =>
  Array.from(text.matchAll(/=>|\)\s*[:{/]/g), ({ index }) => startIndex + index),
);

/** Most objects are plain data, and finding a node's parent is slow. */
function mayHoldFunction(node: SyntaxNode): boolean {
  const signs = functionSigns(node);
  return countUpTo(signs, node.endIndex) > countUpTo(signs, node.startIndex);
}

function bindingOf(node: SyntaxNode): Binding {
  if (node.type === 'method_definition')
    return { name: undefined, isPublic: isVisibleMember(node) };
  let parent = parentOf(node);
  while (parent && WRAPPERS.test(parent.type)) parent = parentOf(parent);
  if (parent?.type === 'export_statement') return { name: 'default', isPublic: true };
  const targetField = parent && TARGETS[parent.type];
  const target = targetField ? field(parent, targetField) : null;
  if (!parent || !target) return { name: undefined, isPublic: false };
  return { name: targetName(target), isPublic: isVisibleBinding(parent, target) };
}

function isVisibleBinding(binding: SyntaxNode, target: SyntaxNode): boolean {
  switch (binding.type) {
    case 'variable_declarator':
      return isExported(target) || binding.parent?.parent?.type === 'export_statement';
    case 'assignment_expression':
      return isExported(target) || COMMONJS_EXPORT.test(target.text);
    case 'public_field_definition':
      return isVisibleMember(binding);
    default:
      return binding.type === 'pair';
  }
}

/** What is assigned to `Queue.prototype.push` is exported along with `Queue`. */
function isExported(target: SyntaxNode): boolean {
  const [owner = ''] = target.text.split('.', 1);
  return exportedNames(target).has(owner);
}

function isVisibleMember(member: SyntaxNode): boolean {
  if (field(member, 'name')?.type === 'private_property_identifier') return false;
  return childOfType(member, 'accessibility_modifier')?.text !== 'private';
}

function targetName(target: SyntaxNode): string | undefined {
  if (target.type.endsWith('_pattern') && target.namedChildCount > 0) return undefined;
  if (target.type === 'subscript_expression') return undefined;
  if (target.type !== 'member_expression') return keyText(target);
  const path = target.text.replace(/\s/g, '');
  return /^[\w$.#]+$/.test(path)
    ? path.replace(/^(this|(module\.)?exports)\.|\bprototype\./g, '')
    : field(target, 'property')?.text;
}

/** Quote style and layout are no part of a name. */
function keyText(key: SyntaxNode): string {
  return key.type === 'string' ? key.text.slice(1, -1) : key.text.replace(/[\s'"]/g, '');
}
