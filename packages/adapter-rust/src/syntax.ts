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
import { buildTraits, fileTraits } from './attributes.ts';

const CONTROL_FLOW = ['if_expression', 'while_expression', 'for_expression', 'loop_expression'];

export const syntax: SyntaxRules = {
  functions: { function_item: item, closure_expression: closure },
  scopes: { impl_item: implScope, trait_item: namedScope, mod_item: moduleScope },
  branches: {
    ...each(CONTROL_FLOW, true),
    binary_expression: (node) => node.childrenForFieldName('operator').filter(isLogical),
    let_chain: (chain) => chain.children.filter(isLogical),
    let_declaration: (node) => node.childrenForFieldName('alternative'),
    match_pattern: (pattern) => [
      ...when((arm) => arm.firstChild?.type !== '_')(pattern),
      ...pattern.childrenForFieldName('condition'),
    ],
    macro_invocation: (macro) => macro.descendantsOfType(['if', 'while', 'for', 'loop']),
  },
  statements: { block: (block) => codeIn(block).filter(isStatement) },
  comments: { line_comment: true, block_comment: true },
  file: fileTraits,
};

function item(node: SyntaxNode): FunctionShape | undefined {
  const nameNode = field(node, 'name');
  const body = field(node, 'body');
  if (!nameNode || !body) return undefined;
  const isPublic = isPlainPub(node) || isTraitMethod(node);
  // llvm-cov gives the signature a region, which counts the calls.
  const measuredFrom = node.startIndex;
  return { name: nameNode.text, nameNode, body, measuredFrom, isPublic, ...buildTraits(node) };
}

function closure(node: SyntaxNode): FunctionShape | undefined {
  const body = field(node, 'body');
  if (!body) return undefined;
  const { parent } = node;
  const target = parent?.type === 'let_declaration' ? field(parent, 'pattern') : null;
  const name = target?.type === 'identifier' ? target.text : undefined;
  return { name, nameNode: null, body, hasExpressionBody: body.type !== 'block', isPublic: false };
}

function implScope(node: SyntaxNode): ScopeShape {
  const type = field(node, 'type');
  const name = field(type, 'name') ?? field(type, 'type') ?? type;
  return {
    prefix: `${name?.text.replace(/\s+/g, ' ') ?? ''}::`,
    isPublic: true,
    ...buildTraits(node),
  };
}

function namedScope(node: SyntaxNode): ScopeShape {
  return { prefix: `${field(node, 'name')?.text ?? ''}::`, isPublic: true, ...buildTraits(node) };
}

function moduleScope(node: SyntaxNode): ScopeShape {
  return {
    ...namedScope(node),
    module: field(node, 'body') ? undefined : field(node, 'name')?.text,
  };
}

function isPlainPub(node: SyntaxNode): boolean {
  return childOfType(node, 'visibility_modifier')?.text === 'pub';
}

function isTraitMethod(node: SyntaxNode): boolean {
  const owner = node.parent?.parent;
  return owner?.type === 'trait_item' || field(owner, 'trait') !== null;
}

function isLogical({ type }: SyntaxNode): boolean {
  return type === '&&' || type === '||';
}

function isStatement({ type }: SyntaxNode): boolean {
  return !/_item$|^(label|use_declaration|macro_definition|empty_statement)$/.test(type);
}
