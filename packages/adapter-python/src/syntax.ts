import {
  childOfType,
  each,
  field,
  fieldText,
  parentOf,
  when,
  type FunctionShape,
  type ScopeShape,
  type SyntaxNode,
  type SyntaxRules,
} from '@gauntlet/core';
import { lostComments, withShortCommentRuns } from './comments.ts';
import { namesInAll } from './exports.ts';
import { alignedStatements } from './indentation.ts';
import { repair } from './repair.ts';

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

/** Docstrings, `...` and scope declarations compile to nothing. */
const INERT = new Set([
  'string',
  'concatenated_string',
  'ellipsis',
  'global_statement',
  'nonlocal_statement',
]);

export const syntax: SyntaxRules = {
  functions: { function_definition: definition, lambda },
  scopes: { class_definition: classScope },
  branches: {
    ...each(BRANCHES, true),
    boolean_operator: (node) => node.childrenForFieldName('operator'),
    case_clause: when((clause) => !isWildcard(clause)),
  },
  statements: {
    block: (block) => alignedStatements(block).filter((statement) => !isInert(statement)),
  },
  comments: { comment: true, block: docstring, module: docstring },
  file: (root) => ({ exports: namesInAll(alignedStatements(root)) }),
  prepare: withShortCommentRuns,
  repair,
  lostComments,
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
  const parent = parentOf(node);
  const name = parent?.type === 'assignment' ? field(parent, 'left')?.text : undefined;
  return { name, nameNode: null, body, folds: true, isPublic: isPublicName(name ?? '_') };
}

function classScope(node: SyntaxNode): ScopeShape {
  const name = fieldText(node, 'name');
  return { prefix: `${name}.`, isPublic: isPublicName(name) };
}

function isPublicName(name: string): boolean {
  return !name.startsWith('_') || /^__.+__$/.test(name);
}

function isWildcard(clause: SyntaxNode): boolean {
  const patterns = clause.namedChildren.filter((child) => child.type === 'case_pattern');
  return patterns.length === 1 && patterns[0]?.text === '_' && !childOfType(clause, ',');
}

/** A statement's type, or that of its expression. */
function typeOf(statement: SyntaxNode): string {
  const { type } = statement;
  return type === 'expression_statement' ? (statement.firstChild?.type ?? type) : type;
}

function docstring(body: SyntaxNode): SyntaxNode[] {
  const first = body.namedChildren.find((child) => !child.isExtra);
  return first && typeOf(first) === 'string' ? [first] : [];
}

function isInert(statement: SyntaxNode): boolean {
  return INERT.has(typeOf(statement));
}
