import type { FileShape, ScopeShape, SyntaxNode } from '@gauntlet/core';

type BuildTraits = Required<Pick<FileShape, 'isTest' | 'isConditional'>>;

const TEST_MARKER = /^#\[(\w+::)*((\w+_)?test|rstest|proptest|quickcheck|bench|test_case)[(\]]/;
const CONDITION = /^#!?\[cfg\((.*)\)\]$/;
const CONDITIONAL_PATH = /^#\[cfg_attr\(.*,path=/;

/** These hold their attributes. Anything else comes after them, as a sibling. */
const HOLDERS = new Set(['match_arm', 'field_initializer']);

/** An attribute limits all that it stands on: an item, a statement, an arm or an argument. */
export function attributeScope(attribute: SyntaxNode): ScopeShape | undefined {
  const traits = traitsOf([attribute]);
  if (!traits.isTest && !traits.isConditional) return undefined;
  return { prefix: '', isPublic: true, ...traits, end: targetOf(attribute)?.endIndex };
}

export function fileTraits(root: SyntaxNode): BuildTraits {
  const items = /#!\s*\[\s*cfg\b/.test(root.text) ? root.namedChildren : [];
  return traitsOf(items.filter((child) => child.type === 'inner_attribute_item'));
}

export function attributesOf(item: SyntaxNode): SyntaxNode[] {
  const attributes: SyntaxNode[] = [];
  for (let node = item.previousNamedSibling; node; node = node.previousNamedSibling) {
    if (node.type === 'attribute_item') attributes.push(node);
    else if (!node.isExtra) break;
  }
  return attributes;
}

function targetOf(attribute: SyntaxNode): SyntaxNode | null {
  const { parent } = attribute;
  if (attribute.type === 'inner_attribute_item' || HOLDERS.has(parent?.type ?? '')) return parent;
  let target = attribute.nextNamedSibling;
  while (target?.isExtra || target?.type === 'attribute_item') target = target.nextNamedSibling;
  return target;
}

function traitsOf(attributes: readonly SyntaxNode[]): BuildTraits {
  const texts = attributes.map((attribute) => attribute.text.replace(/\s/g, ''));
  return {
    isTest: texts.some((text) => TEST_MARKER.test(text) || needsTest(CONDITION.exec(text)?.[1])),
    isConditional: texts.some((text) => CONDITION.test(text) || CONDITIONAL_PATH.test(text)),
  };
}

/** Whether a `cfg` predicate holds in test builds alone. */
function needsTest(predicate = ''): boolean {
  const reduced = predicate.replace(/(\w+)\(([^()]*)\)/g, (_, operator: string, list: string) => {
    const terms = list.split(',').filter(Boolean);
    const decides = operator === 'all' || (operator === 'any' && new Set(terms).size === 1);
    return decides && terms.includes('test') ? 'test' : 'other';
  });
  return reduced === predicate ? predicate === 'test' : needsTest(reduced);
}
