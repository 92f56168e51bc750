import {
  compareWithBaseline,
  ceilingOf,
  type Baseline,
  type Comparisons,
  type History,
  type Limits,
} from '@gauntlet/core';
import type { BaseCommit } from '../git/base-ref.ts';
import { survey, type Survey, type SurveyRequest } from '../survey/survey.ts';
import type { Workspace } from '../survey/workspace.ts';
import { fetchBase, readBase, type Base } from './base.ts';
import { hatchJudge, type HatchJudge } from './hatches.ts';
import { historyOf } from './history.ts';

export interface GateRequest extends SurveyRequest {
  readonly base?: string;
}

/** All that is needed to judge a change against any baseline. */
export interface Trial {
  readonly workspace: Workspace;
  readonly survey: Survey;
  readonly base: Base | undefined;
  readonly history: History | undefined;
  readonly limits: Limits;
  readonly compare: (baseline: Baseline) => Comparisons;
  readonly judgeHatches: HatchJudge;
}

export async function prepareTrial(
  workspace: Workspace,
  request: GateRequest,
  commit: BaseCommit | undefined,
): Promise<Trial> {
  const [fetched, surveyed] = await Promise.all([
    commit && fetchBase(workspace, commit),
    survey(workspace, { ...request, withTests: true, withSurroundings: true }),
  ]);
  const base = fetched && (await readBase(workspace, fetched, surveyed.code.files));
  const history = base && historyOf(workspace, base, surveyed.subjects);
  const ceiling = ceilingOf(workspace.thresholds);
  const ceilingBefore = ceilingOf(base?.thresholds);
  const limits = {
    config: workspace.config,
    ceiling,
    isCeilingLowered: (ceiling ?? Infinity) < (ceilingBefore ?? 0),
  };
  const compare = ({ entries }: Baseline): Comparisons =>
    compareWithBaseline(entries, surveyed.subjects, limits, history);
  const judgeHatches = hatchJudge(workspace, surveyed.code.files, base);
  return { workspace, survey: surveyed, base, history, limits, compare, judgeHatches };
}
