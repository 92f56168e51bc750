import { join } from 'node:path';
import {
  byPosition,
  CHANGE_STATUSES,
  changeOf,
  compareText,
  groupBy,
  CRAP_CEILING,
  findingsOf,
  floorFinding,
  GauntletError,
  inReadingOrder,
  loosenedEntries,
  needsApproval,
  parseBaseline,
  refuseOtherReportKind,
  removalOf,
  requireThreshold,
  type Baseline,
  type Change,
  type Comparisons,
  type DiffReport,
  type Finding,
} from '@gauntlet/core';
import { readText, shownPath } from '../files/io.ts';
import type { Workspace } from '../survey/workspace.ts';
import { missingThresholds, THRESHOLDS_FILE } from '../thresholds-file.ts';
import { readBase } from './base.ts';
import { escapesSince } from './escapes.ts';
import { escapeFinding, loosenedBaseline, loosenedSettings } from './loosening.ts';
import { baselinePath, prepareTrial, type GateRequest, type Trial } from './trial.ts';

export interface JudgeRequest extends GateRequest {
  readonly allowLoosening?: boolean;
}

export interface Verdict {
  readonly trial: Trial;
  readonly report: DiffReport;
}

export function requireCeiling({ root, thresholds }: Workspace): void {
  const path = join(root, THRESHOLDS_FILE);
  if (!thresholds) throw missingThresholds(path, ', or restore it from git');
  requireThreshold(thresholds, CRAP_CEILING, shownPath(path));
}

/** The gate: did this change make anything riskier than what was accepted? */
export async function judge(workspace: Workspace, request: JudgeRequest): Promise<Verdict> {
  const baseline = requireBaseline(workspace);
  const trial = await prepareTrial(workspace, request, await readBase(workspace, request.base));
  const { limits, survey } = trial;
  const compared = trial.compare(baseline);
  refuseOtherReportKind(compared);

  const judged = compared.comparisons
    .filter(({ subject }) => subject.isInScope)
    .map((comparison) => ({ comparison, own: findingsOf(comparison, limits) }));
  const findings = [
    ...judged.flatMap(({ own }) => own),
    ...underFloor(trial),
    ...(await loosenings(trial, baseline, compared)),
  ];
  const changes = [
    ...judged.map(({ comparison, own }) => changeOf(comparison, own, limits.config)),
    ...compared.removed
      .filter(({ file }) => survey.code.isInScope(file))
      .map((entry) => removalOf(entry, limits.config)),
  ];
  const unrecorded = judged
    .filter(({ comparison }) => comparison.isUnrecorded)
    .map(({ comparison: { subject } }) => ({
      file: subject.file,
      line: subject.measured.line,
      func: subject.name,
    }));
  const report = {
    ceiling: limits.ceiling ?? null,
    base: trial.base?.commit ?? null,
    unrecorded: unrecorded.sort(byPosition),
    ...concluded(findings, changes, request),
  };
  return { trial, report };
}

function requireBaseline(workspace: Workspace): Baseline {
  const path = baselinePath(workspace);
  const text = readText(path);
  if (text !== undefined) return parseBaseline(text, shownPath(path));
  throw new GauntletError(
    `The baseline ${shownPath(path)} is missing, so there is nothing to compare with.`,
    'Restore it from git if it was deleted. To start the gate, run `gauntlet init --run`, or `gauntlet baseline`.',
  );
}

/** A part of the tree has no total to hold to the floor. */
function underFloor({ workspace, survey }: Trial): Finding[] {
  const floor = workspace.thresholds?.get('coverage_min')?.value;
  if (floor === undefined || !survey.code.isWhole) return [];
  return floorFinding(survey.subjects, floor, { file: THRESHOLDS_FILE, line: 1 });
}

async function loosenings(
  trial: Trial,
  baseline: Baseline,
  compared: Comparisons,
): Promise<Finding[]> {
  const { workspace, base, survey, history } = trial;
  if (!base || !history) return [];
  const escapes =
    base.baselineText === undefined ? [] : await escapesSince(workspace, base, survey, history);
  return [
    ...loosenedSettings(workspace, base),
    ...loosenedBaseline(workspace, base, (before) =>
      loosenedEntries(before.entries, baseline.entries, compared, trial),
    ),
    ...escapes.map(escapeFinding),
  ];
}

function concluded(
  found: readonly Finding[],
  changes: readonly Change[],
  { allowLoosening = false }: JudgeRequest,
): Pick<DiffReport, 'findings' | 'summary' | 'changes'> {
  const findings = inReadingOrder(found).map((finding) => {
    return { ...finding, allowed: finding.allowed || (allowLoosening && needsApproval(finding)) };
  });
  const failing = findings.filter((finding) => !finding.allowed).length;
  const byStatus = groupBy(changes, (change) => change.status);
  const counts = Object.fromEntries(
    CHANGE_STATUSES.map((status) => [status, byStatus.get(status)?.length ?? 0]),
  );
  const total = changes.filter((change) => change.after).length;
  return {
    findings,
    summary: {
      pass: failing === 0,
      total,
      findings: failing,
      allowed: findings.length - failing,
      ...(counts as Record<Change['status'], number>),
    },
    changes: changes.toSorted(
      (a, b) => compareText(a.file, b.file) || (a.line ?? 0) - (b.line ?? 0),
    ),
  };
}
