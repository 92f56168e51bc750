import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { append, groupBy, isScored, memoised } from '@gauntlet/core';
import type { ParsedFile } from '../facts/sources.ts';
import type { CodeFile } from '../files/classify.ts';
import { readText } from '../files/io.ts';
import { ownerAmong, placesAround, type Project, type ProjectPlace } from '../project.ts';
import type { Code } from './code.ts';
import { candidatePlaces, type Candidate } from './detect.ts';
import type { Layout } from './layout.ts';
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
  /** With its tests, and what is outside the paths of this run. */
  readonly allFiles: readonly CodeFile[];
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
  const around = placesAround(candidates);
  const sourcesIn = filesByPlace(sources, around);
  const reportsOf = await reportFinder(workspace, candidates, request.coverage ?? []);
  const reports = new Map(candidates.map((candidate) => [candidate, reportsOf(candidate)]));
  const reported = candidates.filter((candidate) => reports.get(candidate) !== undefined);
  const reportedOwnerOf = ownerAmong(reported);
  const isMeasuredBy = outerReportLookup(workspace, code, around);
  const runIfAsked = testRunner(workspace, code, request);
  const projects = new Map<Candidate, Project>();

  for (const candidate of candidates) {
    const { adapter, folder, written } = candidate;
    const inside = sourcesIn.get(candidate) ?? [];
    // What a project further in measures needs neither this one's tests nor its report.
    if (inside.every((file) => (reportedOwnerOf(file)?.folder.length ?? 0) > folder.length))
      continue;
    // The run of the project around it may have written its report by now.
    const found = reports.get(candidate) ?? reportsOf(candidate);
    if (!found) {
      const [outer] = around({ adapter, path: folder }).flatMap((each) => projects.get(each) ?? []);
      if (outer && !written && (await isMeasuredBy(outer, candidate))) continue;
      const hasWork =
        hasFunctions(inside.filter((file) => around(file)[0] === candidate)) ||
        (request.run === true && isWorkspace(workspace, candidate));
      if (!hasWork) continue;
    }
    const project = {
      ...candidate,
      reports: found ?? [defaultReport(workspace, candidate)],
      testCommand: written?.test_command,
    };
    await runIfAsked(project, found !== undefined);
    projects.set(candidate, project);
  }

  // A project outside the paths of this run still keeps its files from the one around it.
  const idle = reported.filter((each) => !sourcesIn.has(each));
  return withTheirFiles([...projects.values()], idle, sources, code.layout);
}

function withTheirFiles(
  projects: readonly Project[],
  idle: readonly ProjectPlace[],
  sources: readonly ParsedFile[],
  layout: Layout,
): ActiveProject[] {
  const ownerOf = ownerAmong([...projects, ...idle]);
  const [sourcesOf, codeOf] = [groupBy(sources, ownerOf), groupBy(layout.files, ownerOf)];
  return projects.flatMap((project) => {
    const { adapter, folder } = project;
    const files = sourcesOf.get(project);
    const owns = (path: string): boolean =>
      path.startsWith(folder) && ownerOf({ path, adapter }) === project;
    return files ? { ...project, files, allFiles: codeOf.get(project) ?? [], owns } : [];
  });
}

/** A file counts for each of the places that it is in. */
function filesByPlace<File extends CodeFile>(
  files: readonly File[],
  around: (file: File) => readonly Candidate[],
): Map<Candidate, File[]> {
  const byPlace = new Map<Candidate, File[]>();
  for (const file of files) for (const place of around(file)) append(byPlace, place, file);
  return byPlace;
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
function outerReportLookup(
  workspace: Workspace,
  { layout }: Code,
  around: (file: CodeFile) => readonly Candidate[],
): (outer: Project, inner: Candidate) => Promise<boolean> {
  const measuredBy = memoised(async (outer: Project) => {
    const reports = outer.reports.filter((path) => existsSync(path));
    const listed = await listedFiles(workspace, outer, reports);
    return new Set(
      layout.files.filter(({ isTest, path }) => !isTest && listed.has(path)).flatMap(around),
    );
  });
  return async (outer, inner) =>
    isWorkspace(workspace, outer) || (await measuredBy(outer)).has(inner);
}
