import { join } from 'node:path';
import {
  append,
  fileIndex,
  GauntletError,
  normalisePath,
  resolvePaths,
  type Adapter,
  type FileRecord,
  type Move,
  type PathContext,
} from '@gauntlet/core';
import { adapterFor, classify, hasManifest } from '../files/classify.ts';
import { readText, shownPath } from '../files/io.ts';
import { oncePerTree } from '../files/once.ts';
import { folderOf, foldersAround, treePath, type Tree } from '../files/tree.ts';
import type { Project } from '../project.ts';
import type { LoadedReport } from './read.ts';

/** What is the same for all the reports of one language. */
interface CodeIndex extends Pick<PathContext, 'files' | 'known'> {
  /** Systems differ in how they spell an accent, so `files` are in one Unicode form. These are the tree's. */
  readonly spellings: ReadonlyMap<string, string>;
}

const indexOf = oncePerTree(indexCode);

/** A report's records by the file in the tree that they measure. */
export function locateRecords(
  tree: Tree,
  project: Project,
  report: LoadedReport,
): Map<string, FileRecord[]> {
  const paths = report.files.map((record) => record.path);
  const { spellings, files, known } = indexOf(tree, project.adapter);
  const context = { files, known, ...surroundings(tree, project, report) };
  const resolution = resolvePaths(paths, report.roots, context);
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
    append(located, spellings.get(file) ?? file, record);
  }
  return located;
}

function indexCode(tree: Tree, adapter: Adapter): CodeIndex {
  const code = [...tree.files].filter((path) => adapterFor([adapter], path));
  const spellings = new Map(code.map((path) => [path.normalize(), path]));
  return {
    spellings,
    files: fileIndex(new Set(spellings.keys())),
    known: [{ from: normalisePath(`${tree.root}/`), to: '' }, ...manifestPrefixes(tree, adapter)],
  };
}

/** The whole tree takes part, so that another package's report is known for what it is. */
function surroundings(
  tree: Tree,
  { adapter, folder }: Project,
  report: LoadedReport,
): Omit<PathContext, 'files' | 'known'> {
  const anchors = [folder, ...foldersAround(folder)];
  const around = foldersAround(treePath(tree, report.path)).filter(
    (each) => !each.startsWith('../'),
  );
  const nearest = around.find((each) => hasManifest(tree.files, adapter, each));
  const selection = {
    adapters: [adapter],
    folder: '',
    isExcluded: () => false,
    isTracked: () => false,
  };
  return {
    isCode: (path) => classify(new Set([path]), selection).files.length > 0,
    home: nearest !== undefined && !anchors.includes(nearest) ? nearest : undefined,
    anchors,
  };
}

function manifestPrefixes(tree: Tree, { files, coverage }: Adapter): Move[] {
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
