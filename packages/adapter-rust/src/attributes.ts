import type { FileShape, SyntaxNode } from '@gauntlet/core';

type BuildTraits = Pick<FileShape, 'isTest' | 'isConditional'>;

const TEST =
  /^#!?\[((\w+::)*(\w+_)?(test|rstest|bench|test_case)\b|cfg\((test|all\((.*,)?test[,)]))/;
const CONDITIONAL = /^#!?\[cfg\(/;

/** Attributes are the siblings before an item, not its children. */
export function attributesOf(item: SyntaxNode): SyntaxNode[] {
  const attributes: SyntaxNode[] = [];
  for (let node = item.previousNamedSibling; node; node = node.previousNamedSibling) {
    if (node.type === 'attribute_item') attributes.push(node);
    else if (!node.isExtra) break;
  }
  return attributes;
}

export function buildTraits(item: SyntaxNode): BuildTraits {
  return traitsOf(attributesOf(item));
}

export function fileTraits(root: SyntaxNode): BuildTraits {
  return traitsOf(root.namedChildren.filter((child) => child.type === 'inner_attribute_item'));
}

function traitsOf(attributes: readonly SyntaxNode[]): BuildTraits {
  const texts = attributes.map((attribute) => attribute.text.replace(/\s/g, ''));
  return {
    isTest: texts.some((text) => TEST.test(text)),
    isConditional: texts.some((text) => CONDITIONAL.test(text)),
  };
}
