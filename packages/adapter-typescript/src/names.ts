import {
  childOfType,
  field,
  type FunctionShape,
  type ScopeShape,
  type SyntaxNode,
} from '@gauntlet/core';

/** Nodes that pass a value on unchanged. */
const WRAPPERS = /^(parenthesized|as|satisfies|non_null)_expression$|^type_assertion$/;

/** The field that holds the target, for each node that binds a value to a name. */
const TARGETS: Readonly<Record<string, string>> = {
  variable_declarator: 'name',
  public_field_definition: 'name',
  assignment_expression: 'left',
  augmented_assignment_expression: 'left',
  pair: 'key',
  required_parameter: 'pattern',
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
  const { name, isPublic } = bindingOf(node);
  return {
    name: nameNode ? keyText(nameNode) : name,
    nameNode,
    body,
    hasExpressionBody: body.type !== 'statement_block',
    // Default values run on each call.
    runsFrom: field(node, 'parameters')?.startIndex,
    isPublic,
  };
}

export function classScope(node: SyntaxNode): ScopeShape | undefined {
  if (!node.isNamed) return undefined;
  const { name, isPublic } = bindingOf(node);
  return { prefix: `${field(node, 'name')?.text ?? name ?? '<anonymous>'}.`, isPublic };
}

export function namespaceScope(node: SyntaxNode): ScopeShape | undefined {
  const name = field(node, 'name');
  return name ? { prefix: `${keyText(name)}.`, isPublic: bindingOf(node).isPublic } : undefined;
}

/** An object qualifies its methods when it is bound to a name itself. */
export function objectScope(node: SyntaxNode): ScopeShape | undefined {
  if (!node.isNamed || !/=>|\)\s*[:{]/.test(node.text)) return undefined;
  const { name, isPublic } = bindingOf(node);
  return { prefix: name === undefined ? '' : `${name}.`, isPublic };
}

function bindingOf(node: SyntaxNode): Binding {
  if (node.type === 'method_definition')
    return { name: undefined, isPublic: isVisibleMember(node) };
  let { parent } = node;
  while (parent && WRAPPERS.test(parent.type)) parent = parent.parent;
  if (parent?.type === 'export_statement') return { name: 'default', isPublic: true };
  const target = field(parent, TARGETS[parent?.type ?? ''] ?? '');
  if (!parent || !target) return { name: undefined, isPublic: false };
  return { name: targetName(target), isPublic: isVisibleBinding(parent, target) };
}

function isVisibleBinding(binding: SyntaxNode, target: SyntaxNode): boolean {
  switch (binding.type) {
    case 'variable_declarator':
      return binding.parent?.parent?.type === 'export_statement';
    case 'assignment_expression':
      return /^(module\.)?exports\b/.test(target.text);
    default:
      return isVisibleMember(binding);
  }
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

/** Names in `export { a }`, `export default a` and `module.exports = { a }`. */
export function exportedNames(root: SyntaxNode): Set<string> {
  const values = root.namedChildren.flatMap((statement) => exportedValue(statement) ?? []);
  const items = values.flatMap((value) =>
    value.type === 'identifier' ? value : value.namedChildren,
  );
  return new Set(items.map((item) => (field(item, 'value') ?? field(item, 'name') ?? item).text));
}

function exportedValue(statement: SyntaxNode): SyntaxNode | null {
  if (statement.type === 'export_statement') {
    return field(statement, 'source') || field(statement, 'declaration')
      ? null
      : statement.lastNamedChild;
  }
  const assignment = statement.type === 'expression_statement' ? statement.firstChild : null;
  const isExport = /^(module\.)?exports\b/.test(field(assignment, 'left')?.text ?? '');
  return isExport ? field(assignment, 'right') : null;
}
