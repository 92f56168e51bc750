import { field, wholeSubject, type CodeHatches } from '@gauntlet/core';
import { attributeNamedBy } from './attributes.ts';

/** The last name of a rule's class, which is given as `Rule::class` or as a string. */
const RULE = /\w+(?=\s*::\s*class\b|['"])/g;

export const phpmd: CodeHatches = {
  listed: [{ kind: 'lint-suppression', tools: 'PHPMD', spellings: ['#[SuppressWarnings]'] }],
  find: ({ nodesAt }) =>
    nodesAt(/\bSuppressWarnings\b/g).flatMap((node) => {
      const attribute = attributeNamedBy(node);
      if (!attribute) return [];
      const rules = field(attribute, 'parameters')?.text.match(RULE) ?? [];
      // As the annotation that it replaces, so that a migration adds nothing.
      const directive = '@SuppressWarnings';
      return { kind: 'lint-suppression', directive, rules, reach: wholeSubject, node };
    }),
};
