import {
  codeIn,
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
import { attributeScope, fileTraits } from './attributes.ts';
import { reveal, revealedMacro } from './macros/reveal.ts';
import { branchKeywords } from './macros/tokens.ts';
import { declaredFiles } from './modules.ts';
import { repaired } from './repair.ts';

const CONTROL_FLOW = ['if_expression', 'while_expression', 'for_expression', 'loop_expression'];

export const syntax: SyntaxRules = {
  functions: { function_item: item, closure_expression: closure },
  scopes: {
    impl_item: implScope,
    trait_item: namedScope,
    mod_item: (node) => macroScope(node) ?? moduleScope(node),
    unsafe_block: macroScope,
    ...each(['attribute_item', 'inner_attribute_item'], attributeScope),
  },
  branches: {
    ...each(CONTROL_FLOW, true),
    binary_expression: (node) => node.childrenForFieldName('operator').filter(isLogical),
    let_chain: (chain) => chain.children.filter(isLogical),
    let_declaration: (node) => node.childrenForFieldName('alternative'),
    match_pattern: (pattern) => [
      ...when((arm) => arm.firstChild?.type !== '_')(pattern),
      ...pattern.childrenForFieldName('condition'),
    ],
    ...each(['macro_invocation', 'macro_definition'], branchKeywords),
  },
  statements: { block: (block) => codeIn(block).filter(isStatement) },
  comments: { line_comment: true, block_comment: true },
  file: fileTraits,
  repair: ({ text }) => repaired(text),
  reveal,
};

function item(node: SyntaxNode): FunctionShape | undefined {
  const nameNode = field(node, 'name');
  const body = field(node, 'body');
  if (!nameNode || !body) return undefined;
  const isPublic = isPlainPub(node) || isTraitMethod(node);
  // llvm-cov gives the signature a region, which counts the calls.
  const measuredFrom = node.startIndex;
  return { name: nameNode.text, nameNode, body, measuredFrom, isPublic };
}

function closure(node: SyntaxNode): FunctionShape | undefined {
  const body = field(node, 'body');
  if (!body) return undefined;
  const parent = parentOf(node);
  const target = parent?.type === 'let_declaration' ? field(parent, 'pattern') : null;
  const name = target?.type === 'identifier' ? target.text : undefined;
  return { name, nameNode: null, body, hasExpressionBody: body.type !== 'block', isPublic: false };
}

function implScope(node: SyntaxNode): ScopeShape {
  // `&'a shapes::Square<T>` is `Square`.
  let name = field(node, 'type');
  for (let inner = name; inner; inner = field(inner, 'name') ?? field(inner, 'type')) name = inner;
  return { prefix: `${name?.text.replace(/\s+/g, ' ') ?? ''}::`, isPublic: true };
}

function namedScope(node: SyntaxNode): ScopeShape {
  return { prefix: `${fieldText(node, 'name')}::`, isPublic: true };
}

function moduleScope(node: SyntaxNode): ScopeShape {
  return {
    ...namedScope(node),
    modules: field(node, 'body') ? undefined : declaredFiles(node),
  };
}

/** A function in `macro_rules!` is built only where the macro is used, so it is conditional too. */
function macroScope(node: SyntaxNode): ScopeShape | undefined {
  const macro = revealedMacro(node);
  if (!macro) return undefined;
  if (macro.defines) return { prefix: `${macro.defines}!::`, isPublic: true, isConditional: true };
  return { prefix: '', isPublic: true, isConditional: macro.name.startsWith('cfg_') };
}

function isPlainPub(node: SyntaxNode): boolean {
  return node.firstChild?.text === 'pub';
}

function isTraitMethod(node: SyntaxNode): boolean {
  let owner = node.parent?.parent;
  while (owner?.type === 'mod_item') owner = owner.parent?.parent;
  return owner?.type === 'trait_item' || field(owner, 'trait') !== null;
}

function isLogical({ type }: SyntaxNode): boolean {
  return type === '&&' || type === '||';
}

function isStatement({ type }: SyntaxNode): boolean {
  return !/_item$|^(label|use_declaration|macro_definition|empty_statement)$/.test(type);
}
