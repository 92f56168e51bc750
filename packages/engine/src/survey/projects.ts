import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { groupBy, isScored } from '@gauntlet/core';
import type { ParsedFile } from '../facts/sources.ts';
import type { CodeFile } from '../files/classify.ts';
import { readText } from '../files/io.ts';
import { isInside, owningProject, type Project, type ProjectPlace } from '../project.ts';
import type { Code } from './code.ts';
import { candidatePlaces } from './detect.ts';
import { listedFiles, reportFinder } from './reports.ts';
import { testRunner, type TestRequest } from './test-runs.ts';
import type { Workspace } from './workspace.ts';

export interface ReportRequest extends TestRequest {
  /** From the working folder. They stand in for the own reports of the projects that they measure. */
  readonly coverage?: readonly string[];
}

/** A project in this run, with its source files. */
export interface ActiveProject extends Project {
  readonly files: readonly ParsedFile[];
  /** Whether a file of its language is its own, and not that of a project inside it. */
  readonly owns: (path: string) => boolean;
}

/** The projects with code in scope. With `run`, their tests have been run when this returns. */
export async function findProjects(
  workspace: Workspace,
  code: Code,
  request: ReportRequest,
): Promise<ActiveProject[]> {
  const sources = code.files.filter(
    ({ isTest, path }) => !isTest && code.isInScope(path.slice(workspace.folder.length)),
  );
  const candidates = candidatePlaces(workspace, code.layout);
  const owned = groupBy(sources, (file) => owningProject(candidates, file));
  const reportsOf = await reportFinder(workspace, candidates, request.coverage ?? []);
  const reports = new Map(candidates.map((candidate) => [candidate, reportsOf(candidate)]));
  const reported = candidates.filter((candidate) => reports.get(candidate) !== undefined);
  const projects: Project[] = [];
  const runIfAsked = testRunner(workspace, code, request);

  for (const candidate of candidates) {
    // What a project further in measures needs neither this one's tests nor its report.
    const inner = reported.filter(({ folder }) => folder.length > candidate.folder.length);
    const isNeeded = sources.some(
      (file) => isInside(file, candidate) && !owningProject(inner, file),
    );
    // The run of the project around it may have written its report by now.
    const found = reports.get(candidate) ?? reportsOf(candidate);
    const inside = code.layout.files.filter((file) => !file.isTest && isInside(file, candidate));
    const project = {
      ...candidate,
      reports: found ?? [defaultReport(workspace, candidate)],
      testCommand: candidate.written?.test_command,
    };
    const outer = owningProject(projects, { ...candidate, path: candidate.folder });
    if (
      !isNeeded ||
      (!found && !candidate.written && (await isMeasuredBy(workspace, outer, inside)))
    )
      continue;
    const hasWork =
      hasFunctions(owned.get(candidate) ?? []) ||
      (request.run === true && isWorkspace(workspace, candidate));
    if (!found && !hasWork) continue;
    await runIfAsked(project, found !== undefined);
    projects.push(project);
  }

  const files = groupBy(sources, (file) => owningProject(projects, file));
  // A project outside the paths of this run still keeps its files from the one around it.
  const idle = reported.filter((each) => !sources.some((file) => isInside(file, each)));
  const owners = [...projects, ...idle];
  return projects
    .map((project) => ({
      ...project,
      files: files.get(project) ?? [],
      owns: (path: string) => owningProject(owners, { path, adapter: project.adapter }) === project,
    }))
    .filter((project) => project.files.length > 0);
}

function defaultReport({ tree }: Workspace, { adapter, folder }: ProjectPlace): string {
  return join(tree.root, folder, adapter.coverage.defaultReport);
}

function hasFunctions(files: readonly ParsedFile[]): boolean {
  return files.some(
    ({ adapter, path, facts }) => !adapter.files.tooling?.test(path) && facts.units.some(isScored),
  );
}

function isWorkspace({ tree }: Workspace, { adapter, folder }: ProjectPlace): boolean {
  return adapter.coverage.isWorkspace?.((path) => readText(join(tree.root, folder, path))) === true;
}

/** A package without a report of its own belongs to the project around it, if that measures it. */
async function isMeasuredBy(
  workspace: Workspace,
  outer: Project | undefined,
  files: readonly CodeFile[],
): Promise<boolean> {
  if (!outer) return false;
  if (isWorkspace(workspace, outer)) return true;
  const listed = await listedFiles(
    workspace,
    outer,
    outer.reports.filter((path) => existsSync(path)),
  );
  return files.some(({ path }) => listed.has(path));
}
