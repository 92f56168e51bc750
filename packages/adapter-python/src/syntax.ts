import {
  childOfType,
  codeIn,
  each,
  field,
  when,
  type FunctionShape,
  type ScopeShape,
  type SyntaxNode,
  type SyntaxRules,
} from '@gauntlet/core';

const BRANCHES = [
  'if_statement',
  'elif_clause',
  'conditional_expression',
  'for_statement',
  'while_statement',
  'for_in_clause',
  // A comprehension's filter, and a case's guard.
  'if_clause',
  'except_clause',
  'assert_statement',
];

export const syntax: SyntaxRules = {
  functions: { function_definition: definition, lambda },
  scopes: { class_definition: classScope },
  branches: {
    ...each(BRANCHES, true),
    boolean_operator: (node) => node.childrenForFieldName('operator'),
    case_clause: when((clause) => !isWildcard(clause)),
  },
  statements: { block: (block) => codeIn(block).filter((statement) => !isInert(statement)) },
  comments: { comment: true, block: (block) => codeIn(block).slice(0, 1).filter(isDocstring) },
  file: (root) => ({ exports: namesInAll(root) }),
};

function definition(node: SyntaxNode): FunctionShape | undefined {
  const nameNode = field(node, 'name');
  const body = field(node, 'body');
  if (!nameNode || !body) return undefined;
  const name = nameNode.text;
  return { name, nameNode, body, isPublic: isPublicName(name) };
}

function lambda(node: SyntaxNode): FunctionShape | undefined {
  const body = field(node, 'body');
  if (!body) return undefined;
  const { parent } = node;
  const name = parent?.type === 'assignment' ? field(parent, 'left')?.text : undefined;
  return { name, nameNode: null, body, folds: true, isPublic: isPublicName(name ?? '_') };
}

function classScope(node: SyntaxNode): ScopeShape {
  const name = field(node, 'name')?.text ?? '';
  return { prefix: `${name}.`, isPublic: isPublicName(name) };
}

function isPublicName(name: string): boolean {
  return !name.startsWith('_') || /^__.+__$/.test(name);
}

function isWildcard(clause: SyntaxNode): boolean {
  const patterns = clause.namedChildren.filter((child) => child.type === 'case_pattern');
  return patterns.length === 1 && patterns[0]?.text === '_' && !childOfType(clause, ',');
}

function soleExpression(statement: SyntaxNode): string | undefined {
  return statement.type === 'expression_statement' ? statement.firstChild?.type : undefined;
}

function isDocstring(statement: SyntaxNode): boolean {
  return soleExpression(statement) === 'string';
}

/** Docstrings, `...` and scope declarations compile to nothing. */
function isInert(statement: SyntaxNode): boolean {
  const type = soleExpression(statement) ?? statement.type;
  return ['string', 'ellipsis', 'global_statement', 'nonlocal_statement'].includes(type);
}

function namesInAll(root: SyntaxNode): Set<string> {
  const lists = root.namedChildren.filter(
    (statement) => statement.type === 'expression_statement' && /^__all__\b/.test(statement.text),
  );
  return new Set(
    lists.flatMap((list) => list.descendantsOfType('string_content')).map((name) => name.text),
  );
}
