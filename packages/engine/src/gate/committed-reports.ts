import { posix, resolve } from 'node:path';
import { NO_COVERAGE, type Loosening } from '@gauntlet/core';
import { treePath } from '../files/tree.ts';
import { ownerAmong } from '../project.ts';
import { candidatePlaces, findReport, type Candidate } from '../survey/detect.ts';
import { configuredProjects } from '../survey/layout.ts';
import type { Workspace } from '../survey/workspace.ts';
import type { Base } from './base.ts';

/** A report in git is written by the change and not by its tests, so it can vouch for anything. */
export function committedReports(workspace: Workspace, base: Base): Loosening[] {
  const { tree, folder } = workspace;
  const isTracked = (path: string): boolean =>
    tree.files.has(path) && !tree.untracked.includes(path);
  const wasNamed = new Set(
    base.layout.configured?.flatMap((each) => namedReports(workspace, each)),
  );
  return (configuredProjects(workspace, folder) ?? []).flatMap((project) => {
    const gained = namedReports(workspace, project).filter(
      (path) => !wasNamed.has(path) && isTracked(path),
    );
    if (gained.length === 0 || hadNoBetter(workspace, base, project)) return [];
    const { language, dir } = project.written;
    return gained.map((path) => {
      const file = posix.relative(`/${folder}`, `/${path}`);
      const reason = `the ${language} project in ${dir} now takes coverage from ${file}, which is in git, and so need not come from its tests`;
      return { key: file, reason };
    });
  });
}

/** Whether it had no coverage, or a report in git already. A new project goes by its language's. */
function hadNoBetter(
  workspace: Workspace,
  { layout }: Base,
  { adapter, folder }: Candidate,
): boolean {
  const places = candidatePlaces(workspace, layout).filter((each) => each.adapter === adapter);
  const former = ownerAmong(places)({ adapter, path: folder });
  if (former?.written?.coverage === NO_COVERAGE) return true;
  return (former ? [former] : places)
    .flatMap((place) => reportsOf(workspace, place))
    .some((path) => layout.listing.has(path));
}

function reportsOf(workspace: Workspace, place: Candidate): string[] {
  if (place.written?.coverage !== undefined) return namedReports(workspace, place);
  const found = findReport(workspace, place);
  return found === undefined ? [] : [treePath(workspace.tree, found)];
}

function namedReports({ tree, root }: Workspace, { written }: Candidate): string[] {
  const named = written?.coverage ?? NO_COVERAGE;
  if (named === NO_COVERAGE) return [];
  return [named].flat().map((path) => treePath(tree, resolve(root, path)));
}
