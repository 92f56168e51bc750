import {
  GauntletError,
  HATCH_KINDS,
  type Baseline,
  type DiffReport,
  type HatchKind,
  type HatchRecord,
} from '@gauntlet/core';
import type { CodeFile } from '../files/classify.ts';
import { shownPath } from '../files/io.ts';
import { findBase, type BaseCommit } from '../git/base-ref.ts';
import { snapshotAt } from '../git/snapshot.ts';
import { readCode } from '../survey/code.ts';
import type { Workspace } from '../survey/workspace.ts';
import { readBase, type Base } from './base.ts';
import { newlyMarked } from './escapes.ts';
import { readFormerJudge } from './former-judge.ts';
import { hatchJudge } from './hatches.ts';
import { readBaseline, type JudgeRequest } from './judge.ts';
import {
  escapeFinding,
  isBaselineChanged,
  loosenedHatchRecords,
  loosenedSettings,
} from './loosening.ts';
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

  const changed = found && (await enoughToRead(workspace, found, baseline, only));
  const isWanted = (file: CodeFile): boolean =>
    changed?.has(file.path) !== false || (file.isTest && kinds.has('focus') && canFocus(file));
  const code = await readCode(workspace, {
    ...request,
    withTests: true,
    withSurroundings: true,
    isWanted,
  });
  const base = found && (await readBase(workspace, found, code.files));
  const judgeHatches = hatchJudge(workspace, code.files, base);
  const unread = new Set(
    code.layout.files.filter((file) => !isWanted(file)).map(({ path }) => path),
  );
  const isRead = ({ file }: { readonly file: string }): boolean =>
    !unread.has(workspace.folder + file);
  const isAsked = ({ kind, file }: HatchRecord): boolean => kinds.has(kind) && code.isInScope(file);
  // What was not read would seem gone, and so free to pay for a copy of it.
  const recorded = baseline && {
    entries: baseline.entries.filter(isRead),
    hatches: baseline.hatches.filter(isRead),
  };

  const findings = base
    ? [
        ...(only.includes('tests') ? testFindings(workspace, code, base) : []),
        ...loosenedSettings(forHatchesAlone(workspace, base), base),
        ...newlyMarked(workspace, code, base).map((escape) => escapeFinding(workspace, escape)),
        ...(baseline ? loosenedHatchRecords(workspace, base, baseline, judgeHatches) : []),
      ]
    : [];
  const evidence = {
    base,
    ceiling: undefined,
    findings,
    changes: [],
    unrecorded: [],
    hatches: judgeHatches(recorded),
    isAsked,
  };
  return verdictOf(workspace, evidence, request.allowLoosening);
}

/**
 * The changed files, where they are enough. What the change left alone matters where the baseline
 * alone judges or is itself judged, and to tests, which may have handed their assertions to it.
 */
async function enoughToRead(
  workspace: Workspace,
  { commit, isHead }: BaseCommit,
  baseline: Baseline | undefined,
  only: readonly Only[],
): Promise<ReadonlySet<string> | undefined> {
  if (only.includes('tests') || (baseline && isHead)) return undefined;
  const snapshot = await snapshotAt(workspace.tree, commit);
  const isJudged =
    baseline && isBaselineChanged(workspace, await readFormerJudge(workspace, commit, snapshot));
  return isJudged ? undefined : new Set(snapshot.changed.keys());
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
