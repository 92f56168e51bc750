import { traceLineage, type AuditRow, type Identity } from '@gauntlet/core';

export interface Origin<Old> {
  readonly before: Old;
  readonly change: Exclude<AuditRow['change'], 'new' | null>;
}

export interface Followed<Old, New> {
  /** A new function has none. */
  readonly origins: ReadonlyMap<New, Origin<Old>>;
  readonly removed: readonly Old[];
}

/** What each function used to be, through renames, moves and splits. */
export function follow<Old extends Identity, New extends Identity>(
  olds: readonly Old[],
  news: readonly New[],
): Followed<Old, New> {
  const { families, removed } = traceLineage(olds, news);
  const origins = new Map<New, Origin<Old>>();
  for (const { before, heir, pieces } of families) {
    const change = heir?.descent === 'unedited' ? 'unedited' : 'edited';
    if (heir) origins.set(heir.after, { before, change });
    for (const piece of pieces) origins.set(piece, { before, change: 'split' });
  }
  return { origins, removed };
}
