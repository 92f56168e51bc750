import type { HatchRules } from '@gauntlet/core';
import { comments } from './comments.ts';
import { skips } from './skips.ts';

export const hatches: HatchRules = {
  commentTypes: ['comment'],
  comments,
  code: [skips],
  subjects: /_(statement|declaration|spec|case)$|^(package_clause|method_elem)$/,
};
