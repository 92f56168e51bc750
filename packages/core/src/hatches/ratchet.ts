import type { Config } from '../config.ts';
import { MODULE_NAME } from '../contract/facts.ts';
import type { HatchKind } from '../contract/hatches.ts';
import type { Finding } from '../gate/findings.ts';
import { siteOf, type HatchRecord, type PlacedHatch } from './record.ts';
import { traceHatches, type HatchLineage, type HatchState } from './trace.ts';

/** The hatches of the changed files at the merge base. */
export interface HatchHistory extends HatchState<HatchRecord> {
  readonly changedFiles: ReadonlySet<string>;
}

export interface HatchVerdict extends HatchLineage<HatchRecord, PlacedHatch> {
  /** Not recorded, and at the merge base already. */
  readonly unrecorded: readonly PlacedHatch[];
}

export function ratchetHatches(
  recorded: HatchState<HatchRecord>,
  now: HatchState<PlacedHatch>,
  history: HatchHistory | undefined,
  config: Config,
): HatchVerdict {
  const forbidden = now.hatches.filter((hatch) => isForbidden(hatch, config));
  const ratcheted = { ...now, hatches: now.hatches.filter((hatch) => !isForbidden(hatch, config)) };
  const { kept, added, removed } = traceHatches(recorded, ratcheted);
  const fresh = history && added.length > 0 ? addedSince(history, ratcheted) : added;
  // Of a site's hatches, the baseline and the merge base may each find another to be the extra one.
  const blamed = new Set(fresh.map(kindAndSite));
  const isToBlame = (hatch: PlacedHatch): boolean => blamed.has(kindAndSite(hatch));
  return {
    kept,
    added: [...added.filter(isToBlame), ...forbidden],
    unrecorded: added.filter((hatch) => !isToBlame(hatch)),
    removed,
  };
}

function kindAndSite(hatch: HatchRecord): string {
  return hatch.kind + siteOf(hatch);
}

function addedSince(history: HatchHistory, now: HatchState<PlacedHatch>): readonly PlacedHatch[] {
  const isChanged = ({ file }: { readonly file: string }): boolean =>
    history.changedFiles.has(file);
  const changed = {
    ...now,
    hatches: now.hatches.filter(isChanged),
    functions: () => now.functions().filter(isChanged),
  };
  return traceHatches(history, changed).added;
}

/** One focused test turns off all the others. */
export function isForbidden({ kind }: HatchRecord, config: Config): boolean {
  return kind === 'focus' && config.forbid_only;
}

const FIXES: Readonly<Record<HatchKind, string>> = {
  any: 'write the real type, or take an unknown one and narrow it',
  'type-suppression': 'fix the type error, and remove the suppression',
  'lint-suppression': 'fix what the linter reports, and remove the suppression',
  'coverage-ignore': 'test the code, and remove the pragma',
  skip: 'make the test pass, and remove the skip',
  focus: 'remove it, so that the other tests run again',
};

export function hatchFindings(
  { added, removed }: HatchVerdict,
  isAllowed: (file: string, site: string) => boolean,
): Finding[] {
  const narrower = new Set(removed.map((old) => old.context + kindAndSite(old)));
  return added.map((hatch) => {
    const { kind, file, line, site, text, context } = hatch;
    const isWidened = narrower.has(context + kindAndSite(hatch));
    // A focus is a finding even when it is old.
    const article = kind === 'focus' ? 'a' : 'a new';
    return {
      kind: 'hatch',
      file,
      line,
      func: site === MODULE_NAME ? null : site,
      before: null,
      after: null,
      reason: `${isWidened ? 'a widened' : article} ${kind} hatch: ${text}`,
      fix: FIXES[kind],
      allowed: isAllowed(file, site),
    };
  });
}

/** The baseline's next records: those that still stand, as they stand, and the unrecorded ones. */
export function refreshHatches(
  { kept, unrecorded, removed }: HatchVerdict,
  isInScope: (file: string) => boolean,
): HatchRecord[] {
  return [
    ...Array.from(kept, ([now, old]) =>
      isInScope(now.file) ? { ...now, reason: old.reason } : old,
    ),
    ...unrecorded.filter(({ file }) => isInScope(file)),
    ...removed.filter(({ file }) => !isInScope(file)),
  ];
}
