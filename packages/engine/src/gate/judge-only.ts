import { existsSync } from 'node:fs';
import {
  GauntletError,
  HATCH_KINDS,
  type DiffReport,
  type HatchKind,
  type HatchRecord,
} from '@gauntlet/core';
import type { CodeFile } from '../files/classify.ts';
import { shownPath } from '../files/io.ts';
import { findBase, type BaseCommit } from '../git/base-ref.ts';
import { snapshotAt } from '../git/snapshot.ts';
import { readCode } from '../survey/code.ts';
import { baselinePath, type Workspace } from '../survey/workspace.ts';
import { fetchBase, readBase, type Base } from './base.ts';
import { newlyMarked } from './escapes.ts';
import { readFormerJudge } from './former-judge.ts';
import { hatchJudge } from './hatches.ts';
import type { JudgeRequest } from './judge.ts';
import { escapeFinding, loosenedHatchRecords, loosenedSettings } from './loosening.ts';
import { baselineOf } from './stored-baseline.ts';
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
  const hasBaseline = existsSync(baselinePath(workspace));
  const found = await findBase(workspace.tree, request.base);
  if (!hasBaseline && !workspace.tree.isGit) {
    throw new GauntletError(
      `There is nothing to compare with: ${shownPath(workspace.root)} has no baseline, and git does not track it.`,
      'Run inside a git repository. `gauntlet hatches` lists what there is.',
    );
  }

  const changed = found && (await enoughToRead(workspace, found, hasBaseline, only));
  const isWanted = (file: CodeFile): boolean =>
    changed?.has(file.path) !== false || (file.isTest && kinds.has('focus') && canFocus(file));
  const [fetched, code] = await Promise.all([
    found && fetchBase(workspace, found),
    readCode(workspace, { ...request, withTests: true, withSurroundings: true, isWanted }),
  ]);
  const base = fetched && (await readBase(workspace, fetched, code.files));
  const judgeHatches = hatchJudge(workspace, code.files, base);
  const unread = new Set(
    code.layout.files.filter((file) => !isWanted(file)).map(({ path }) => path),
  );
  const isAsked = ({ kind, file }: HatchRecord): boolean => kinds.has(kind) && code.isInScope(file);
  // What was not read would seem gone, and so free to pay for a copy of it.
  const baseline = baselineOf(workspace, (path) => !unread.has(path));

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
    hatches: judgeHatches(baseline),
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
  hasBaseline: boolean,
  only: readonly Only[],
): Promise<ReadonlySet<string> | undefined> {
  if (only.includes('tests') || (hasBaseline && isHead)) return undefined;
  const snapshot = await snapshotAt(workspace.tree, commit);
  const before = hasBaseline && (await readFormerJudge(workspace, commit, snapshot));
  const isJudged = before && (!before.hasBaseline || before.replacedBaseline !== undefined);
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
