import { join } from 'node:path';
import {
  changeOf,
  CRAP_CEILING,
  findingsOf,
  floorFinding,
  GauntletError,
  loosenedEntries,
  refuseOtherReportKind,
  removalOf,
  requireThreshold,
  type Baseline,
  type Comparisons,
  type DiffReport,
  type Finding,
  type HatchRecord,
} from '@gauntlet/core';
import { shownPath } from '../files/io.ts';
import { findBase } from '../git/base-ref.ts';
import type { Workspace } from '../survey/workspace.ts';
import { missingThresholds, THRESHOLDS_FILE } from '../thresholds-file.ts';
import { escapesSince } from './escapes.ts';
import {
  escapeFinding,
  loosenedBaseline,
  loosenedHatchRecords,
  loosenedSettings,
} from './loosening.ts';
import { requireBaseline } from './stored-baseline.ts';
import { testFindings } from './tests.ts';
import { prepareTrial, type GateRequest, type Trial } from './trial.ts';
import { verdictOf } from './verdict.ts';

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
  // Git looks for the base while the baseline is read.
  const [commit, baseline] = await Promise.all([
    findBase(workspace.tree, request.base),
    Promise.resolve(workspace).then(requireBaseline),
  ]);
  const trial = await prepareTrial(workspace, request, commit);
  const { limits, survey, base } = trial;
  const compared = trial.compare(baseline);
  refuseOtherReportKind(compared);

  const judged = compared.comparisons
    .filter(({ subject }) => subject.isInScope)
    .map((comparison) => ({ comparison, own: findingsOf(comparison, limits) }));
  const findings = [
    ...judged.flatMap(({ own }) => own),
    ...underFloor(trial),
    ...(base ? testFindings(workspace, survey.code, base) : []),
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
      hatch: null,
    }));
  const isAsked = ({ file }: HatchRecord): boolean => survey.code.isInScope(file);
  const evidence = {
    base,
    ceiling: limits.ceiling,
    findings,
    changes,
    unrecorded,
    hatches: trial.judgeHatches(baseline),
    isAsked,
  };
  return { trial, report: verdictOf(workspace, evidence, request.allowLoosening) };
}

/** A part of the tree has no total to hold to the floor. */
function underFloor({ workspace, survey }: Trial): Finding[] {
  const floor = workspace.thresholds?.get('coverage_min')?.value;
  if (floor === undefined || !survey.code.isWhole) return [];
  if (survey.projects.every(({ reports }) => reports.length === 0)) {
    throw new GauntletError(
      `${THRESHOLDS_FILE} sets coverage_min, and no project has coverage to hold to it.`,
      'Give a project its report in the config, or remove coverage_min.',
    );
  }
  return floorFinding(survey.subjects, floor, { file: THRESHOLDS_FILE, line: 1 });
}

async function loosenings(
  trial: Trial,
  baseline: Baseline,
  compared: Comparisons,
): Promise<Finding[]> {
  const { workspace, base, survey, history } = trial;
  if (!base || !history) return [];
  const escapes = base.hasBaseline ? await escapesSince(workspace, base, survey, history) : [];
  return [
    ...loosenedSettings(workspace, base),
    ...loosenedBaseline(workspace, base, (before) =>
      loosenedEntries(before.entries, baseline.entries, compared, trial),
    ),
    ...loosenedHatchRecords(workspace, base, baseline, trial.judgeHatches),
    ...escapes.map((escape) => escapeFinding(workspace, escape)),
  ];
}
