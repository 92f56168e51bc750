import type { SyntaxNode } from '@gauntlet/core';

/** The attribute whose name ends with a word, as in `#[Word]` or `#[\Vendor\Word]`. */
export function attributeNamedBy({ parent }: SyntaxNode): SyntaxNode | undefined {
  const owner = parent?.type === 'qualified_name' ? parent.parent : parent;
  return owner?.type === 'attribute' ? owner : undefined;
}
