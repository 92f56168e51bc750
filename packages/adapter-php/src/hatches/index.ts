import type { HatchRules } from '@gauntlet/core';
import { comments } from './comments.ts';
import { pest, pestTitle, phpUnit } from './skips.ts';

export const hatches: HatchRules = {
  commentTypes: ['comment'],
  comments,
  code: [phpUnit, pest],
  subjects: /(?<!compound)_(statement|declaration|definition|parameter)$/,
  titles: () => pestTitle,
};
