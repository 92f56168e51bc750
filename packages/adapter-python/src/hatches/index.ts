import type { HatchRules } from '@gauntlet/core';
import { comments } from './comments.ts';
import { namedHatches } from './names.ts';

export const hatches: HatchRules = {
  commentTypes: ['comment'],
  comments,
  code: [namedHatches],
  subjects:
    /_(statement|definition)$|^typed_(default_)?parameter$|^(el\w+|except|finally|case)_clause$/,
  decoration: 'decorator',
};
