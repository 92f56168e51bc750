import type { Hatch } from '../contract/hatches.ts';

/** A hatch as the baseline records it. */
export interface HatchRecord extends Omit<Hatch, 'line' | 'offset' | 'text'> {
  readonly file: string;
  /** Why it was accepted. */
  readonly reason?: string;
}

export interface PlacedHatch extends Hatch {
  readonly file: string;
}

/** A directive that holds only on a condition, or that fails once it is no longer needed. */
const SELF_LIMITING = /if\b|unless|expect/i;

/** Whether a hatch lets off no more than an earlier one did. Widening is a new hatch. */
export function isWithinHatch(now: HatchRecord, before: HatchRecord): boolean {
  const hasNoMoreRules =
    before.rules.length === 0 ||
    (now.rules.length > 0 && now.rules.every((rule) => before.rules.includes(rule)));
  const lostItsLimit = SELF_LIMITING.test(before.directive) && !SELF_LIMITING.test(now.directive);
  return now.kind === before.kind && now.reach <= before.reach && hasNoMoreRules && !lostItsLimit;
}

export function siteOf({ file, site }: Pick<HatchRecord, 'file' | 'site'>): string {
  return `${file}\0${site}`;
}
