import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { groupBy, isScored } from '@gauntlet/core';
import { runCoverage } from '../coverage/run.ts';
import type { ParsedFile } from '../facts/sources.ts';
import { readText } from '../files/io.ts';
import { owningProject, type Project, type ProjectPlace } from '../project.ts';
import type { Code } from './code.ts';
import { detectPlaces } from './detect.ts';
import { listedFiles, reportFinder, type Candidate } from './reports.ts';
import type { Workspace } from './workspace.ts';

export interface ReportRequest {
  /** From the working folder. They stand in for the own reports of the projects that they measure. */
  readonly coverage?: readonly string[];
  readonly run?: boolean;
}

/** A project in this run, with its source files. */
export interface ActiveProject extends Project {
  readonly files: readonly ParsedFile[];
}

/** The places that may be projects: those in the config, or else those that are detected. */
export function candidatePlaces(
  workspace: Workspace,
  layout: Code['layout'],
): readonly Candidate[] {
  const places = layout.configured ?? detectPlaces(workspace, layout);
  if (places.length > 0 || layout.configured) return places;
  return workspace.adapters.map((adapter) => ({ adapter, folder: workspace.folder }));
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
  const projects: Project[] = [];

  for (const candidate of candidates) {
    const inside = sources.filter(
      (file) => file.adapter === candidate.adapter && file.path.startsWith(candidate.folder),
    );
    const found = reportsOf(candidate);
    const project = {
      ...candidate,
      reports: found ?? [defaultReport(workspace, candidate)],
      testCommand: candidate.written?.test_command,
    };
    const outer = owningProject(projects, { ...candidate, path: candidate.folder });
    if (
      inside.length === 0 ||
      (!found && !candidate.written && (await isMeasuredBy(workspace, outer, inside)))
    )
      continue;
    const hasWork =
      hasFunctions(owned.get(candidate) ?? []) ||
      (request.run === true && isWorkspace(workspace, candidate));
    if (!found && !hasWork) continue;
    if (request.run && project.reports.length > 0)
      await runCoverage(workspace.tree, project, workspace.host);
    projects.push(project);
  }

  const files = groupBy(sources, (file) => owningProject(projects, file));
  return projects
    .map((project) => ({ ...project, files: files.get(project) ?? [] }))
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
  files: readonly ParsedFile[],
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
