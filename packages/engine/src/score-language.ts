import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import {
  declaredFunctions,
  GauntletError,
  type Adapter,
  type MeasuredFunction,
} from '@gauntlet/core';
import { measuredGenerated } from './coverage/generated.ts';
import { loadReports, measureFiles, projectCode } from './coverage/measure.ts';
import { runCoverage } from './coverage/run.ts';
import { analyserFor } from './facts/analyse-files.ts';
import { cacheFor } from './facts/cache-folder.ts';
import { readFiles, refuseBroken, sortSources, type ParsedFile } from './facts/sources.ts';
import { classify, globMatcher, type LeftOut, type Selection } from './files/classify.ts';
import { openTree, trackedFolders, treeFolder } from './files/tree.ts';
import { changedSince, mergeBase } from './git/changes.ts';
import type { Host } from './host.ts';
import type { Project } from './project.ts';

export interface ScoreRequest {
  readonly adapter: Adapter;
  readonly dir: string;
  /** With none, the adapter's default report. */
  readonly coverage?: readonly string[];
  readonly exclude?: readonly string[];
  readonly changed?: string;
  readonly run?: boolean;
}

/** Paths are relative to the folder that was scored. */
export interface LanguageScores {
  readonly functions: readonly MeasuredFunction[];
  /** Those of generated files that the reports measure. */
  readonly generated: readonly MeasuredFunction[];
  readonly leftOut: readonly LeftOut[];
}

/** What a scorer does: one language, in one folder. */
export async function scoreLanguage(
  request: ScoreRequest,
  host: Host = {},
): Promise<LanguageScores> {
  const { adapter, dir, changed } = request;
  let tree = await openTree(dir);
  const folder = treeFolder(tree, resolve(dir));
  const project: Project = { adapter, folder, reports: reportPaths(request) };
  const base = changed === undefined ? undefined : await mergeBase(tree, changed);
  if (request.run) {
    await runCoverage(tree, project, host);
    tree = await openTree(dir);
  }

  const selection: Selection = {
    adapters: [adapter],
    folder,
    isExcluded: globMatcher(request.exclude ?? []),
    isTracked: trackedFolders(tree),
  };
  const classified = classify(tree.files, selection);
  const sources = classified.files.filter((file) => !file.isTest);
  const changedPaths = base === undefined ? undefined : await changedSince(tree, base);
  const isWanted = ({ path }: { path: string }): boolean => changedPaths?.has(path) ?? true;
  if (changedPaths && !sources.some(isWanted)) return { functions: [], generated: [], leftOut: [] };
  if (sources.length === 0) throw nothingFound(request);

  // A file may be declared a test by another, so unchanged ones are read where that can happen.
  const toParse = adapter.files.modulePaths ? sources : sources.filter(isWanted);
  const analyse = analyserFor(cacheFor(tree, host), host);
  // Other threads parse while this one reads the reports.
  const [analysed, reports] = await Promise.all([
    analyse(readFiles(tree, toParse)),
    loadReports(tree, project, projectCode(tree, classified.files, selection)),
  ]);
  refuseBroken(analysed.filter(isWanted), folder);
  const parsed = sortSources(analysed);
  const inFolder = (path: string): string => path.slice(folder.length);
  const score = (files: readonly ParsedFile[]): MeasuredFunction[] =>
    measureFiles(tree, project, files, reports)
      .flatMap(({ file, functions: measured }) => declaredFunctions(measured, file.facts))
      .map((each) => ({ ...each, file: inFolder(each.file) }));
  const functions = score(parsed.files.filter((file) => !file.isTest && isWanted(file)));
  if (functions.length === 0 && !changedPaths) throw nothingFound(request);

  const generated = await measuredGenerated(analysed.filter(isWanted), reports, analyse);
  const tests = [...classified.files, ...parsed.files].filter((file) => file.isTest);
  const leftOut = [
    ...classified.leftOut,
    ...parsed.leftOut,
    ...tests.map(({ path }) => ({ path, reason: 'test' })),
  ];
  return {
    functions,
    generated: score(generated),
    leftOut: leftOut.map((each) => ({ ...each, path: inFolder(each.path) })),
  };
}

/** The default report is the project's, or else that of the folder where the command runs. */
function reportPaths({ adapter, dir, coverage = [], run }: ScoreRequest): string[] {
  if (coverage.length > 0) return coverage.map((path) => resolve(path));
  const inProject = resolve(dir, adapter.coverage.defaultReport);
  const here = resolve(adapter.coverage.defaultReport);
  return [!run && !existsSync(inProject) && existsSync(here) ? here : inProject];
}

function nothingFound({ adapter, dir }: ScoreRequest): GauntletError {
  return new GauntletError(
    `Found no ${adapter.name} function in ${dir}, so nothing was measured.`,
    'Point --dir at the sources. Tests, vendored, generated and excluded files do not count.',
  );
}
