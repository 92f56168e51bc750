import {
  byPosition,
  compareText,
  ceilingOf,
  functionRow,
  totalsOf,
  type RowContext,
  type ScanReport,
} from '@gauntlet/core';
import { globMatcher } from '../files/classify.ts';
import { commitsByFile } from '../git/churn.ts';
import { survey, type Survey, type SurveyRequest } from './survey.ts';
import { workspacePath, type Workspace } from './workspace.ts';

export interface ScanRequest extends SurveyRequest {
  /** Whether to read churn from the history. */
  readonly git: boolean;
}

export interface Scan {
  readonly survey: Survey;
  readonly context: RowContext;
  readonly report: ScanReport;
}

/** Every function with its risk, in source order. */
export async function scan(workspace: Workspace, request: ScanRequest): Promise<Scan> {
  const { tree, folder, config, thresholds } = workspace;
  const [commits, surveyed] = await Promise.all([
    request.git ? commitsByFile(tree, config.churn_window_days) : undefined,
    survey(workspace, request),
  ]);
  const context: RowContext = {
    ceiling: ceilingOf(thresholds),
    weights: config.weights,
    commitsOf: (file) => commits?.get(folder + file) ?? 0,
  };
  const ranked = surveyed.subjects.map((subject) => ({
    subject,
    row: functionRow(subject, context),
  }));
  const groups = Object.entries(config.groups).map(([name, globs]) => {
    const isMember = globMatcher([globs].flat());
    return { name, ...totalsOf(ranked.filter(({ row }) => isMember(row.file))) };
  });
  const report: ScanReport = {
    ceiling: context.ceiling ?? null,
    functions: ranked.map(({ row }) => row).sort(byPosition),
    summary: {
      ...totalsOf(ranked),
      churn: commits ? 'known' : request.git ? 'unknown' : 'skipped',
    },
    groups,
    projects: describeProjects(workspace, surveyed),
    left_out: leftOutOf(workspace, surveyed),
  };
  return { survey: surveyed, context, report };
}

export function describeProjects(
  workspace: Workspace,
  { projects }: Survey,
): ScanReport['projects'] {
  return projects.map(({ adapter, folder, reports }) => ({
    dir: folder.slice(workspace.folder.length, -1) || '.',
    language: adapter.id,
    reports: reports.map((path) => workspacePath(workspace, path)),
  }));
}

export function leftOutOf(
  { folder }: Workspace,
  { code, leftOut }: Survey,
): ScanReport['left_out'] {
  const tests = new Set(
    [...code.layout.files, ...code.files].filter((file) => file.isTest).map(({ path }) => path),
  );
  return [...leftOut, ...Array.from(tests, (path) => ({ path, reason: 'test' }))]
    .map(({ path, reason }) => ({ file: path.slice(folder.length), reason }))
    .filter(({ file }) => code.isInScope(file))
    .sort((a, b) => compareText(a.file, b.file));
}
