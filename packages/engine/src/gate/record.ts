import {
  acceptEntries,
  formatBaseline,
  GauntletError,
  parseBaseline,
  parseConflictedBaseline,
  refreshEntries,
  refuseNewerFormat,
  refuseOtherReportKind,
  remeasureEntries,
  type Baseline,
} from '@gauntlet/core';
import { shownPath } from '../files/io.ts';
import { updateFile } from '../files/update.ts';
import { findSubjects } from '../survey/target.ts';
import { unlessInvalid } from './base.ts';
import { baselinePath, type Trial } from './trial.ts';

/** What was written, in lines. A changed entry counts as one of each. */
export interface Recorded {
  readonly file: string;
  readonly created: boolean;
  readonly entries: number;
  readonly added: number;
  readonly dropped: number;
}

/** Creates the baseline, and afterwards only tightens it. */
export function refreshBaseline(trial: Trial): Promise<Recorded> {
  return rewrite(trial, (text, file) => {
    if (text === undefined) return asItStands(trial);
    const compared = trial.compare(parseConflictedBaseline(text, file));
    refuseOtherReportKind(compared);
    return { entries: refreshEntries(compared, trial.limits, trial.survey.code.isInScope) };
  });
}

export function startBaseline(trial: Trial): Promise<Recorded> {
  return rewrite(trial, () => asItStands(trial));
}

/** Records the functions that a target names as they stand, however much worse that is. */
export function acceptTarget(trial: Trial, target: string, reason: string): Promise<Recorded> {
  const targets = new Set(findSubjects(trial.workspace, trial.survey, target));
  return rewrite(trial, (text, file) => {
    if (text === undefined) {
      throw new GauntletError(
        `The baseline ${file} is missing.`,
        'Run `gauntlet baseline` to create it.',
      );
    }
    const baseline = parseBaseline(text, file);
    return {
      entries: acceptEntries(
        baseline.entries,
        trial.compare(baseline),
        (subject) => targets.has(subject),
        reason,
      ),
    };
  });
}

/** Measures everything again. It is also the way out of a corrupt baseline. */
export function acceptAll(trial: Trial, reason: string): Promise<Recorded> {
  return rewrite(trial, (text, file) => {
    refuseNewerFormat(text ?? '', file);
    const baseline = unlessInvalid(() => parseConflictedBaseline(text ?? '', file)) ?? {
      entries: [],
    };
    return { entries: remeasureEntries(trial.compare(baseline), trial.limits, reason) };
  });
}

function asItStands({ survey }: Trial): Baseline {
  return { entries: survey.subjects.filter((subject) => subject.isInScope) };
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
