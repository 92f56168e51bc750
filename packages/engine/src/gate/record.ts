import {
  acceptEntries,
  EMPTY_BASELINE,
  formatBaseline,
  GauntletError,
  hatchFindings,
  isForbidden,
  parseBaseline,
  parseConflictedBaseline,
  refreshEntries,
  refreshHatches,
  refuseNewerFormat,
  refuseOtherReportKind,
  remeasureEntries,
  type Baseline,
  type Comparisons,
  type HatchVerdict,
  type PlacedHatch,
} from '@gauntlet/core';
import { shownPath } from '../files/io.ts';
import { updateFile } from '../files/update.ts';
import { allowance } from '../survey/layout.ts';
import { hatchesAt, noSuchTarget, parseTarget, subjectsAt } from '../survey/target.ts';
import { baselinePath } from '../survey/workspace.ts';
import { unlessInvalid } from './former-judge.ts';
import { hatchesIn } from './hatches.ts';
import type { Trial } from './trial.ts';

/** What was written, in lines. A changed entry counts as one of each. */
export interface Recorded {
  readonly file: string;
  readonly created: boolean;
  readonly entries: number;
  readonly added: number;
  readonly dropped: number;
}

export interface Refreshed extends Recorded {
  /** How many functions and hatches still fail, since recording them would loosen the gate. */
  readonly failing: number;
}

/** Creates the baseline, and afterwards only tightens it. */
export async function refreshBaseline(trial: Trial): Promise<Refreshed> {
  const { isInScope } = trial.survey.code;
  let failing = 0;
  const recorded = await rewrite(trial, (text, file) => {
    if (text === undefined) return asItStands(trial);
    const baseline = parseConflictedBaseline(text, file);
    const compared = trial.compare(baseline);
    refuseOtherReportKind(compared);
    const hatches = trial.judgeHatches(baseline);
    const next = {
      entries: refreshEntries(compared, trial.limits, isInScope),
      hatches: refreshHatches(hatches, isInScope),
    };
    // A refresh can clear a finding, so what failed before it is judged again.
    if (countFailing(trial, compared, hatches) > 0)
      failing = countFailing(trial, trial.compare(next), trial.judgeHatches(next));
    return next;
  });
  return { ...recorded, failing };
}

function countFailing(
  { workspace, survey }: Trial,
  { comparisons }: Comparisons,
  verdict: HatchVerdict,
): number {
  const functions = comparisons.filter(
    ({ subject, breachesAt }) =>
      subject.isInScope && !subject.isAllowed && breachesAt(subject).length > 0,
  );
  const hatches = hatchFindings(verdict, allowance(workspace.config)).filter(
    ({ file, allowed }) => !allowed && survey.code.isInScope(file),
  );
  return functions.length + hatches.length;
}

export function startBaseline(trial: Trial): Promise<Recorded> {
  return rewrite(trial, () => asItStands(trial));
}

/** Records the functions and hatches that a target names as they stand, however much worse that is. */
export function acceptTarget(trial: Trial, written: string, reason: string): Promise<Recorded> {
  const { workspace, survey } = trial;
  const target = parseTarget(written, workspace);
  return rewrite(trial, (text, file) => {
    if (text === undefined) {
      throw new GauntletError(
        `The baseline ${file} is missing.`,
        'Run `gauntlet baseline` to create it.',
      );
    }
    const baseline = parseBaseline(text, file);
    const hatches = hatchesAt(target, recordable(trial, trial.judgeHatches(baseline).added));
    // A line with a new hatch on it means that hatch, not the function around it.
    const subjects = new Set(
      hatches.length > 0 && target.line !== undefined ? [] : subjectsAt(target, survey.subjects),
    );
    if (hatches.length + subjects.size === 0) throw noSuchTarget(target, workspace, survey);
    return {
      entries: acceptEntries(
        baseline.entries,
        trial.compare(baseline),
        (subject) => subjects.has(subject),
        reason,
      ),
      hatches: [...baseline.hatches, ...hatches.map((hatch) => ({ ...hatch, reason }))],
    };
  });
}

/** Measures everything again. It is also the way out of a corrupt baseline. */
export function acceptAll(trial: Trial, reason: string): Promise<Recorded> {
  return rewrite(trial, (text = '', file) => {
    refuseNewerFormat(text, file);
    const baseline = unlessInvalid(() => parseConflictedBaseline(text, file)) ?? EMPTY_BASELINE;
    const hatches = trial.judgeHatches(baseline);
    return {
      entries: remeasureEntries(trial.compare(baseline), trial.limits, reason),
      hatches: [
        ...refreshHatches(hatches, () => true),
        ...recordable(trial, hatches.added).map((hatch) => ({ ...hatch, reason })),
      ],
    };
  });
}

function asItStands(trial: Trial): Baseline {
  const { subjects, code } = trial.survey;
  return {
    entries: subjects.filter((subject) => subject.isInScope),
    hatches: recordable(trial, hatchesIn(trial.workspace, code.files)),
  };
}

function recordable({ workspace, survey }: Trial, hatches: readonly PlacedHatch[]): PlacedHatch[] {
  return hatches.filter(
    (hatch) => survey.code.isInScope(hatch.file) && !isForbidden(hatch, workspace.config),
  );
}

function rewrite(
  { workspace }: Trial,
  next: (text: string | undefined, file: string) => Baseline,
): Promise<Recorded> {
  const path = baselinePath(workspace);
  return updateFile(path, (before) => {
    const text = formatBaseline(next(before, shownPath(path)));
    const [was, is] = [rowsOf(before ?? ''), rowsOf(text)];
    const added = [...is].filter((row) => !was.has(row)).length;
    const dropped = [...was].filter((row) => !is.has(row)).length;
    const result = {
      file: workspace.config.baseline,
      created: before === undefined,
      entries: text.split('\n').length - 2,
      added,
      dropped,
    };
    // A checkout may have turned the line ends, which is no reason to rewrite every line.
    return { text: before?.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text, result };
  });
}

function rowsOf(text: string): Set<string> {
  return new Set(text.split(/\r?\n/).filter((row) => row.startsWith('{"file"')));
}
