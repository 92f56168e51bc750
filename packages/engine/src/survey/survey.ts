import { existsSync } from 'node:fs';
import {
  GauntletError,
  subjectOf,
  type Config,
  type MeasuredFunction,
  type Subject,
} from '@gauntlet/core';
import { loadReports, measureFiles, projectCode, type MeasuredFile } from '../coverage/measure.ts';
import { runCoverage } from '../coverage/run.ts';
import type { ParsedFile } from '../facts/sources.ts';
import type { LeftOut } from '../files/classify.ts';
import { shownPath } from '../files/io.ts';
import { uncommittedIn } from '../git/changes.ts';
import type { Project } from '../project.ts';
import { readCode, type Code, type CodeRequest } from './code.ts';
import { IN_NO_PROJECT } from './detect.ts';
import { allowance } from './layout.ts';
import { findProjects, type ActiveProject, type ReportRequest } from './projects.ts';
import type { Workspace } from './workspace.ts';

export type SurveyRequest = CodeRequest & ReportRequest;

/** Every function of a workspace, measured. */
export interface Survey {
  readonly code: Code;
  readonly projects: readonly Project[];
  readonly subjects: readonly Subject[];
  /** By their path from the workspace's root. */
  readonly files: ReadonlyMap<string, MeasuredFile>;
  /** With the tree's paths. */
  readonly leftOut: readonly LeftOut[];
}

export async function survey(workspace: Workspace, request: SurveyRequest): Promise<Survey> {
  const { tree, folder, config } = workspace;
  // Git works on its answer, for the reports' freshness, while the code is read.
  const [, code] = await Promise.all([uncommittedIn(tree), readCode(workspace, request)]);
  const isMissingAllowed = request.allowMissingReports === true || config.allow_missing_coverage;
  const projects = (await findProjects(workspace, code, request)).map((project) => {
    const isAbsent = !config.auto_coverage && !project.reports.some((path) => existsSync(path));
    return isAbsent && isMissingAllowed && !request.coverage?.length
      ? { ...project, reports: [] }
      : project;
  });

  const measured: MeasuredFile[][] = [];
  for (const project of projects)
    measured.push(await measureProject(workspace, code, project, request));
  const inProjects = new Set(projects.flatMap((project) => project.files));
  const others = code.files.filter((file) => !file.isTest && !inProjects.has(file));
  const isAsked = ({ path }: ParsedFile): boolean => code.isInScope(path.slice(folder.length));
  const surroundings = others
    .filter((file) => request.withSurroundings === true && !isAsked(file))
    .flatMap((file) =>
      measureFiles(tree, { adapter: file.adapter, folder, reports: [] }, [file], []),
    );

  const files = new Map(
    [...measured.flat(), ...surroundings].map((each) => [
      each.file.path.slice(folder.length),
      each,
    ]),
  );
  const subjects = subjectsOf(files, code, config);
  if (code.isWhole && subjects.length === 0) {
    throw new GauntletError(
      `Found no function in ${shownPath(workspace.root)}, so nothing was measured.`,
      'Run where the sources are. Tests, vendored, generated and excluded files do not count.',
    );
  }
  const strays = others.filter(isAsked).map(({ path }) => ({ path, reason: IN_NO_PROJECT }));
  return { code, projects, subjects, files, leftOut: [...code.leftOut, ...strays] };
}

async function measureProject(
  { tree, config, host }: Workspace,
  { layout }: Code,
  project: ActiveProject,
  { run }: ReportRequest,
): Promise<MeasuredFile[]> {
  const { sources, includes } = projectCode(tree, project.allFiles, {
    ...layout.selection,
    adapters: [project.adapter],
  });
  const measure = async (): Promise<MeasuredFile[]> => {
    const reports = await loadReports(tree, project, {
      sources,
      includes: (path) => project.owns(path) && includes(path),
    });
    return measureFiles(tree, project, project.files, reports);
  };
  try {
    return await measure();
  } catch (error) {
    if (!(error instanceof GauntletError) || !config.auto_coverage || run) throw error;
    await runCoverage(tree, project, host);
    return measure();
  }
}

function subjectsOf(files: Survey['files'], { isInScope }: Code, config: Config): Subject[] {
  const isAllowed = allowance(config);
  const isListed = ({ status }: MeasuredFunction): boolean =>
    status !== 'missing' || config.missing_coverage !== 'skip';
  const trustsMissing = config.missing_coverage === 'optimistic';
  return [...files].flatMap(([file, { functions }]) => {
    const isAsked = isInScope(file);
    return functions.filter(isListed).map((measured) =>
      subjectOf(measured, {
        file,
        trustsMissing,
        isAllowed: isAllowed(file, measured.name),
        isInScope: isAsked,
      }),
    );
  });
}
