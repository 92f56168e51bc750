import {
  adviceFor,
  functionRow,
  GauntletError,
  sourceLinesOf,
  type Explanation,
} from '@gauntlet/core';
import { sourceReader } from './details.ts';
import { scan, type ScanRequest } from './scan.ts';
import { noSuchTarget, parseTarget, subjectsAt, targetPath } from './target.ts';
import { workspacePath, type Workspace } from './workspace.ts';

export async function explain(
  workspace: Workspace,
  written: string,
  request: ScanRequest,
): Promise<Explanation> {
  const target = parseTarget(written, workspace);
  const { survey, context, report } = await scan(workspace, {
    ...request,
    paths: [targetPath(written, workspace.root)],
  });
  const [subject, ...others] = subjectsAt(target, survey.subjects);
  if (!subject) throw noSuchTarget(target, workspace, survey);
  if (others.length > 0 && target.line === undefined) {
    const choices = [subject, ...others].map(
      ({ file, name, measured }) => `  ${file}:${measured.line}  ${name}`,
    );
    throw new GauntletError(
      [`${written} means more than one function:`, ...choices].join('\n'),
      'Name one as FILE:LINE.',
    );
  }
  const measured = survey.files.get(subject.file);
  const source = sourceReader(survey.files)(subject.file);
  return {
    ceiling: report.ceiling,
    function: functionRow(subject, context),
    weights: context.weights,
    commits: report.summary.churn === 'known' ? context.commitsOf(subject.file) : null,
    fix:
      adviceFor(subject, {
        config: workspace.config,
        ceiling: context.ceiling,
        isCeilingLowered: false,
      }) ?? null,
    origins: (measured?.origins ?? []).map(({ report: from, format, listedAs }) => {
      return { report: workspacePath(workspace, from), format, listed_as: listedAs };
    }),
    source: sourceLinesOf(subject.measured, source),
  };
}
