import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { compareText, type Adapter } from '@gauntlet/core';
import { hasManifest } from '../files/classify.ts';
import { decode, readBytes } from '../files/io.ts';
import { folderOf, foldersAround } from '../files/tree.ts';
import { ownerAmong, type ProjectPlace } from '../project.ts';
import type { ConfiguredProject, Layout } from './layout.ts';
import type { Workspace } from './workspace.ts';

const COMMON_REPORTS = ['coverage/lcov.info', 'lcov.info', 'coverage.json'];

/** A report's start nearly always names a file, which spares decoding the rest. */
const HEAD_BYTES = 65_536;

export const IN_NO_PROJECT = 'in no project';

export type Candidate = ProjectPlace & Partial<ConfiguredProject>;

/** The places that may be projects: those in the config, or else those that are detected. */
export function candidatePlaces(workspace: Workspace, layout: Layout): readonly Candidate[] {
  const places = layout.configured ?? detectPlaces(workspace, layout);
  if (places.length > 0 || layout.configured) return places;
  return workspace.adapters.map((adapter) => ({ adapter, folder: workspace.folder }));
}

/** The folders with a manifest or a report, outer before inner, for each language with source. */
export function detectPlaces(workspace: Workspace, layout: Layout): ProjectPlace[] {
  return workspace.adapters.flatMap((adapter) => {
    const sources = layout.files.filter((file) => file.adapter === adapter && !file.isTest);
    const folders = new Set(
      [...new Set(sources.map(({ path }) => folderOf(path)))].flatMap((folder) => [
        folder,
        ...foldersAround(folder),
      ]),
    );
    const inside = [...folders].filter((folder) => folder.startsWith(workspace.folder));
    const manifests = inside.filter((folder) => hasManifest(layout.listing, adapter, folder));
    const projectOf = ownerAmong(manifests.map((folder) => ({ adapter, folder })));
    // Inside a project, a report marks nothing new, and looking in every folder would be slow.
    const loose = inside.filter((folder) => !projectOf({ adapter, path: folder }));
    const reported = loose.filter(
      (folder) => namedReport(workspace, { adapter, folder }) !== undefined,
    );
    return [...manifests, ...reported].sort(compareText).map((folder) => ({ adapter, folder }));
  });
}

/** A project's report. One that names no file at all is still taken, so that it is refused. */
export function findReport(workspace: Workspace, place: ProjectPlace): string | undefined {
  const isForeign = (path: string): boolean =>
    workspace.adapters.some((adapter) => namesFilesOf(adapter, path));
  return (
    namedReport(workspace, place) ??
    existingReports(workspace, place).find((path) => !isForeign(path))
  );
}

function namedReport(workspace: Workspace, place: ProjectPlace): string | undefined {
  return existingReports(workspace, place).find((path) => namesFilesOf(place.adapter, path));
}

function existingReports({ tree }: Workspace, { adapter, folder }: ProjectPlace): string[] {
  return [adapter.coverage.defaultReport, ...COMMON_REPORTS]
    .map((name) => join(tree.root, folder, name))
    .filter((path) => existsSync(path));
}

/** Languages share formats and file names, so a report is told by the files that it lists. */
export function namesFilesOf({ dialects }: Adapter, report: string): boolean {
  const endings = dialects.flatMap(({ extensions }) => extensions).map((ending) => `\\${ending}`);
  const fileName = new RegExp(`(${endings.join('|')})["':\\r\\n]`);
  const bytes = readBytes(report) ?? Buffer.of();
  return (
    fileName.test(decode(bytes.subarray(0, HEAD_BYTES))) || fileName.test(`${decode(bytes)}\n`)
  );
}
