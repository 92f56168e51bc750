import {
  codeIn,
  each,
  field,
  parentOf,
  type FunctionShape,
  type SyntaxNode,
  type SyntaxRules,
} from '@gauntlet/core';
import { hasBuildConstraint } from './constraints.ts';
import { repair } from './repair.ts';

const BRANCHES = [
  'if_statement',
  'for_statement',
  'expression_case',
  'type_case',
  'communication_case',
  '&&',
  '||',
];

const ENDS_RUN = /^(block|(if|for|select|\w+_switch|labeled|break|continue|goto)_statement)$/;

export const syntax: SyntaxRules = {
  functions: {
    function_declaration: declaration,
    method_declaration: declaration,
    func_literal: literal,
  },
  scopes: {},
  branches: each(BRANCHES, true),
  // What `go test -cover` counts as a statement.
  statements: {
    statement_list: (list) => codeIn(list).filter(isCounted),
    if_statement: (node) => node.childrenForFieldName('alternative').filter(isIf),
    labeled_statement: (node) => codeIn(node).slice(1).filter(isCountedApartFromLabel),
  },
  comments: { comment: true },
  file: (root) => ({ isConditional: hasBuildConstraint(root) }),
  repair,
};

function declaration(node: SyntaxNode): FunctionShape | undefined {
  const nameNode = field(node, 'name');
  const body = field(node, 'body');
  if (!nameNode || !body) return undefined;
  const receiver = field(node, 'receiver')?.descendantsOfType('type_identifier')[0]?.text;
  const name = receiver === undefined ? nameNode.text : `${receiver}.${nameNode.text}`;
  return { name, nameNode, body, isPublic: isExported(nameNode.text) };
}

function literal(node: SyntaxNode): FunctionShape | undefined {
  const body = field(node, 'body');
  if (!body) return undefined;
  const name = boundName(node);
  return { name, nameNode: null, body, isPublic: isExported(name ?? '') };
}

function boundName(value: SyntaxNode): string | undefined {
  const list = parentOf(value);
  const binding = list && parentOf(list);
  if (!list || !binding) return undefined;
  if (binding.type === 'keyed_element') return lastName(field(binding, 'key')?.firstChild);
  if (list.type !== 'expression_list') return undefined;
  const left = field(binding, 'left');
  const targets = left
    ? codeIn(left)
    : binding.childrenForFieldName('name').filter((name) => name.isNamed);
  return lastName(targets[codeIn(list).findIndex((item) => item.id === value.id)]);
}

function lastName(target: SyntaxNode | null | undefined): string | undefined {
  const name = target?.type === 'identifier' ? target.text : field(target, 'field')?.text;
  return name === '_' ? undefined : name;
}

function isExported(name: string): boolean {
  return /^\p{Lu}/u.test(name);
}

function isIf(node: SyntaxNode): boolean {
  return node.type === 'if_statement';
}

/** A bare block counts with the plain statements before it, and not at all after a jump. */
function isCounted(statement: SyntaxNode, index: number, all: readonly SyntaxNode[]): boolean {
  return statement.type !== 'block' || !ENDS_RUN.test(all[index - 1]?.type ?? '');
}

/** A label is one with the loop, switch or block that it names. Any other is a place to jump to. */
function isCountedApartFromLabel({ type }: SyntaxNode): boolean {
  return !/^(block|(for|select|\w+_switch)_statement)$/.test(type);
}
