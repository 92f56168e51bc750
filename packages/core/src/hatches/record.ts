import type { Hatch } from '../contract/hatches.ts';
import { placeOf } from '../identity/likeness.ts';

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
const SELF_LIMITING = /if\b|unless|expect|fail/i;

/** Whether a hatch lets off no more than an earlier one did. Widening is a new hatch. */
export function isWithinHatch(now: HatchRecord, before: HatchRecord): boolean {
  const hasNoMoreRules =
    before.rules.length === 0 ||
    (now.rules.length > 0 &&
      now.rules.every((rule) => before.rules.some((old) => covers(old, rule))));
  const lostItsLimit = SELF_LIMITING.test(before.directive) && !SELF_LIMITING.test(now.directive);
  return now.kind === before.kind && now.reach <= before.reach && hasNoMoreRules && !lostItsLimit;
}

/** A name may stand for a group, as `lint` does for `lint/style`, and `SA*` for `SA1019`. */
function covers(group: string, rule: string): boolean {
  if (group.endsWith('*')) return rule.startsWith(group.slice(0, -1));
  return rule.startsWith(group) && /^($|[./(])/.test(rule.slice(group.length));
}

/** A site that is a function has that function's place. */
export function siteOf({ file, site }: Pick<HatchRecord, 'file' | 'site'>): string {
  return placeOf({ file, name: site });
}
