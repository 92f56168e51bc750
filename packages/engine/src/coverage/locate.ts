import { join } from 'node:path';
import {
  append,
  GauntletError,
  normalisePath,
  resolvePaths,
  type FileRecord,
  type Move,
  type PathContext,
} from '@gauntlet/core';
import { adapterFor, hasManifest } from '../files/classify.ts';
import { readText, shownPath } from '../files/io.ts';
import { folderOf, foldersAround, treePath, type Tree } from '../files/tree.ts';
import type { Project } from '../project.ts';
import type { LoadedReport } from './read.ts';

/** A report's records by the file in the tree that they measure. */
export function locateRecords(
  tree: Tree,
  project: Project,
  report: LoadedReport,
): Map<string, FileRecord[]> {
  const paths = report.files.map((record) => record.path);
  const resolution = resolvePaths(paths, report.roots, pathContext(tree, project, report));
  const located = new Map<string, FileRecord[]>();
  for (const record of report.files) {
    const [file, other] = new Set(resolution.get(record.path));
    if (file === undefined) continue;
    if (other !== undefined) {
      throw new GauntletError(
        `The coverage report ${shownPath(report.path)} lists ${record.path}, which could be ${file} or ${other}.`,
        'Keep the report inside the project that it measures, and give the coverage tool one source root.',
      );
    }
    append(located, file, record);
  }
  return located;
}

/** The whole tree takes part, so that another package's report is known for what it is. */
function pathContext(tree: Tree, { adapter, folder }: Project, report: LoadedReport): PathContext {
  const anchors = [folder, ...foldersAround(folder)];
  const around = foldersAround(treePath(tree, report.path)).filter(
    (each) => !each.startsWith('../'),
  );
  const nearest = around.find((each) => hasManifest(tree.files, adapter, each));
  return {
    files: new Set([...tree.files].filter((path) => adapterFor([adapter], path))),
    known: [{ from: normalisePath(`${tree.root}/`), to: '' }, ...manifestPrefixes(tree, adapter)],
    home: nearest !== undefined && !anchors.includes(nearest) ? nearest : undefined,
    anchors,
  };
}

function manifestPrefixes(tree: Tree, { files, coverage }: Project['adapter']): Move[] {
  if (!coverage.reportPrefix) return [];
  const leftOut = Object.values(files.leftOut);
  return [...tree.files].flatMap((path) => {
    const to = folderOf(path);
    if (!files.manifests.includes(path.slice(to.length))) return [];
    if (leftOut.some((pattern) => pattern.test(path))) return [];
    const prefix = coverage.reportPrefix?.(readText(join(tree.root, path)) ?? '');
    return prefix === undefined ? [] : { from: `${prefix}/`, to };
  });
}
