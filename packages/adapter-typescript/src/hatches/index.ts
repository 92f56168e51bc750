import { REACH, type CodeHatches, type HatchRules } from '@gauntlet/core';
import { comments } from './comments.ts';
import { pendingTests } from './pending.ts';
import { Runners } from './runners.ts';
import { skipsAndFocus } from './skips.ts';

const explicitAny: CodeHatches = {
  listed: [{ kind: 'any', tools: 'TypeScript', spellings: [': any', 'as any', 'Array<any>'] }],
  find: ({ nodesAt, isTest }) =>
    (isTest ? [] : nodesAt(/\bany\b/g))
      .filter(({ type }) => type === 'any')
      .map((node) => ({ kind: 'any', directive: 'any', reach: REACH.line, node })),
};

export const hatches: HatchRules = {
  commentTypes: ['comment'],
  comments,
  code: [explicitAny, skipsAndFocus, pendingTests],
  subjects: /_(statement|declaration|definition|signature|parameter)$/,
  decoration: 'decorator',
  titles(file) {
    const runners = new Runners(file);
    return (node) => runners.titleOf(node);
  },
};
