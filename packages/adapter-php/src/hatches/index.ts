import type { HatchRules } from '@gauntlet/core';
import { comments } from './comments.ts';
import { phpmd } from './phpmd.ts';
import { pendingPestTests, pest, pestTitle, phpUnit } from './skips.ts';

export const hatches: HatchRules = {
  commentTypes: ['comment'],
  comments,
  code: [phpUnit, pest, pendingPestTests, phpmd],
  subjects: /(?<!compound)_(statement|declaration|definition|parameter)$/,
  titles: () => pestTitle,
};
