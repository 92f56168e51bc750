import {
  GauntletError,
  HATCH_KINDS,
  type DiffReport,
  type HatchKind,
  type HatchRecord,
} from '@gauntlet/core';
import type { CodeFile } from '../files/classify.ts';
import { shownPath } from '../files/io.ts';
import { findBase } from '../git/base-ref.ts';
import { changedSince } from '../git/changes.ts';
import { readCode } from '../survey/code.ts';
import type { Workspace } from '../survey/workspace.ts';
import { readBase, type Base } from './base.ts';
import { hatchJudge } from './hatches.ts';
import { readBaseline, type JudgeRequest } from './judge.ts';
import { loosenedHatchRecords, loosenedSettings } from './loosening.ts';
import { testFindings } from './tests.ts';
import { verdictOf } from './verdict.ts';

export const ONLY_CHOICES = ['hatches', 'tests', ...HATCH_KINDS] as const;

export type Only = (typeof ONLY_CHOICES)[number];

/** The parts of the gate that need no coverage, config or baseline. */
export async function judgeOnly(
  workspace: Workspace,
  only: readonly Only[],
  request: JudgeRequest,
): Promise<DiffReport> {
  const kinds = new Set<HatchKind>(
    HATCH_KINDS.filter((kind) => only.includes(kind) || only.includes('hatches')),
  );
  const baseline = readBaseline(workspace);
  const found = await findBase(workspace.tree, request.base);
  if (!baseline && !workspace.tree.isGit) {
    throw new GauntletError(
      `There is nothing to compare with: ${shownPath(workspace.root)} has no baseline, and git does not track it.`,
      'Run inside a git repository. `gauntlet hatches` lists what there is.',
    );
  }

  // What the change left alone can only fail where the baseline alone judges, or by a focused test.
  const needsAll = !found || (found.isHead && baseline !== undefined) || only.includes('tests');
  const changed = needsAll ? undefined : await changedSince(workspace.tree, found.commit);
  const isWanted = (file: CodeFile): boolean =>
    changed?.has(file.path) !== false || (file.isTest && kinds.has('focus') && canFocus(file));
  const code = await readCode(workspace, {
    ...request,
    withTests: true,
    withSurroundings: true,
    isWanted,
  });
  const base = found && (await readBase(workspace, found));
  const judgeHatches = hatchJudge(workspace, code.files, base);
  const unread = new Set(
    code.layout.files.filter((file) => !isWanted(file)).map(({ path }) => path),
  );
  const isAsked = ({ kind, file }: HatchRecord): boolean =>
    kinds.has(kind) && code.isInScope(file) && !unread.has(workspace.folder + file);

  const findings = base
    ? [
        ...(only.includes('tests') ? testFindings(workspace, code, base) : []),
        ...loosenedSettings(forHatchesAlone(workspace, base), base),
        ...(baseline ? loosenedHatchRecords(workspace, base, baseline, judgeHatches) : []),
      ]
    : [];
  const evidence = {
    base,
    ceiling: undefined,
    findings,
    changes: [],
    unrecorded: [],
    hatches: judgeHatches(baseline),
    isAsked,
  };
  return verdictOf(workspace, evidence, request.allowLoosening);
}

function canFocus({ adapter }: CodeFile): boolean {
  return (
    adapter.hatches?.code.some(({ listed }) => listed.some(({ kind }) => kind === 'focus')) === true
  );
}

/** The settings of the merge base, changed only in what decides which hatches count. */
function forHatchesAlone(workspace: Workspace, base: Base): Workspace {
  const { hatches, forbid_only, paths, include, exclude, allow, baseline } = workspace.config;
  const config = { ...base.config, hatches, forbid_only, paths, include, exclude, allow, baseline };
  return { ...workspace, config, thresholds: base.thresholds };
}
