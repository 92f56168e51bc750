import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { GauntletError, NO_COVERAGE } from '@gauntlet/core';
import { locateRecords } from '../coverage/locate.ts';
import { readReport } from '../coverage/read.ts';
import { shownPath } from '../files/io.ts';
import { ownerAmong, type Project } from '../project.ts';
import { findReport, namesFilesOf, type Candidate } from './detect.ts';
import type { Workspace } from './workspace.ts';

/** Gives a lookup of a project's reports: named, configured or found, and otherwise undefined. */
export async function reportFinder(
  workspace: Workspace,
  candidates: readonly Candidate[],
  named: readonly string[],
): Promise<(candidate: Candidate) => readonly string[] | undefined> {
  const paths = named.map((path) => resolve(path));
  const owners = await Promise.all(paths.map((path) => measuredBy(workspace, candidates, path)));
  return (candidate) => {
    const own = paths.filter((_, index) => owners[index]?.includes(candidate));
    if (own.length > 0) return own;
    const written = candidate.written?.coverage;
    if (written === NO_COVERAGE) return [];
    if (written !== undefined) return [written].flat().map((path) => resolve(workspace.root, path));
    const found = findReport(workspace, candidate);
    return found === undefined ? undefined : [found];
  };
}

/** The projects that a report is of. A lone project takes any, so that its reader names the fault. */
async function measuredBy(
  workspace: Workspace,
  candidates: readonly Candidate[],
  path: string,
): Promise<Candidate[]> {
  if (candidates.length === 1) return [...candidates];
  const owners = new Set<Candidate | undefined>();
  for (const adapter of workspace.adapters.filter((each) => namesFilesOf(each, path))) {
    const rivals = candidates.filter((candidate) => candidate.adapter === adapter);
    const anywhere = { adapter, folder: workspace.folder, reports: [path] };
    const listed =
      rivals.length > 1 ? [...(await listedFiles(workspace, anywhere, [path]))] : undefined;
    const ownerOf = ownerAmong(rivals);
    for (const owner of listed?.map((file) => ownerOf({ path: file, adapter })) ?? rivals)
      owners.add(owner);
  }
  const found = candidates.filter((candidate) => owners.has(candidate));
  if (found.length > 0) return found;
  throw new GauntletError(
    `The coverage report ${shownPath(path)} ${existsSync(path) ? 'is empty, or matches no source file' : 'is missing'}.`,
    'Make it with the coverage command of one of the projects here.',
  );
}

export async function listedFiles(
  { tree }: Workspace,
  project: Project,
  paths: readonly string[],
): Promise<Set<string>> {
  const reports = await Promise.all(paths.map((path) => readReport(tree, project, path)));
  return new Set(reports.flatMap((report) => [...locateRecords(tree, project, report).keys()]));
}
