import {
  calleeOf,
  childOfType,
  codeIn,
  each,
  field,
  ifElse,
  nesting,
  overwrite,
  REACH,
  until,
  when,
  wholeSubject,
} from '@gauntlet/core';
import * as formats from '@gauntlet/formats';

/** What an outside adapter is called with. Adapters rely on these names, so none may go. */
export const kit = {
  calleeOf,
  childOfType,
  codeIn,
  each,
  field,
  ifElse,
  nesting,
  overwrite,
  REACH,
  until,
  when,
  wholeSubject,
  ...formats,
};
