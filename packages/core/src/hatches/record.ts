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
const SELF_LIMITING = /if\b|unless|orskip|requires|expect|fail/i;
/** What `ruleGroup` gives. */
const GROUP = /^(?<stem>.*)\*\(.+\)$/;
const CODE = /^[A-Z]+\d*$/;

/** Whether a hatch lets off no more than an earlier one did. Widening is a new hatch. */
export function isWithinHatch(now: HatchRecord, before: HatchRecord): boolean {
  const lostItsLimit = SELF_LIMITING.test(before.directive) && !SELF_LIMITING.test(now.directive);
  const isNoWider = now.reach <= before.reach && hasNoMoreRules(now.rules, before.rules);
  return now.kind === before.kind && isNoWider && !lostItsLimit;
}

function hasNoMoreRules(now: readonly string[], before: readonly string[]): boolean {
  if (before.length === 0 || now.length === 0) return before.length === 0;
  // A group that is kept has no need of its own members, so a rule beside it is another one.
  const givenUp = before.filter((old) => !now.includes(old));
  return now.every(
    (rule) => before.some((old) => covers(old, rule)) || givenUp.some((old) => mayHold(old, rule)),
  );
}

/** A name may stand for a group, as `lint` does for `lint/style`, and `SA*` or `SA1` for `SA1019`. */
function covers(group: string, rule: string): boolean {
  if (group.endsWith('*')) return rule.startsWith(group.slice(0, -1));
  const continuation = CODE.test(group) ? /^\d*$/ : /^($|[./(])/;
  return rule.startsWith(group) && continuation.test(rule.slice(group.length));
}

/** Only the tool knows a group's members. They are no groups, nor codes, which show their own. */
function mayHold(group: string, rule: string): boolean {
  const stem = GROUP.exec(group)?.groups?.stem;
  return stem !== undefined && rule.startsWith(stem) && !GROUP.test(rule) && !CODE.test(rule);
}

/** A site that is a function has that function's place. */
export function siteOf({ file, site }: Pick<HatchRecord, 'file' | 'site'>): string {
  return placeOf({ file, name: site });
}
