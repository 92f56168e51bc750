import {
  GauntletError,
  measureFile,
  mergeProbes,
  misfit,
  placeRecord,
  type FileRecord,
  type MeasuredFunction,
  type ReportKind,
} from '@gauntlet/core';
import type { ParsedFile } from '../facts/sources.ts';
import { classify, type CodeFile, type Selection } from '../files/classify.ts';
import { sourceOf, shownPath } from '../files/io.ts';
import type { Tree } from '../files/tree.ts';
import type { Project } from '../project.ts';
import { changeAfter } from './freshness.ts';
import { locateRecords } from './locate.ts';
import { howToMeasure, readReport, type LoadedReport } from './read.ts';

/** Where a file's coverage came from. */
export interface CoverageOrigin {
  readonly report: string;
  readonly format: string;
  readonly listedAs: string;
}

export interface MeasuredFile {
  readonly file: ParsedFile;
  readonly functions: readonly MeasuredFunction[];
  readonly origins: readonly CoverageOrigin[];
}

export interface LocatedReport extends LoadedReport {
  readonly records: ReadonlyMap<string, readonly FileRecord[]>;
}

export interface ProjectCode {
  /** Every source file of the project, whether or not it is scored in this run. */
  readonly sources: readonly string[];
  /** Whether a path, which may be gone, is one of its source or test files. */
  readonly includes: (path: string) => boolean;
}

export function projectCode(
  tree: Tree,
  files: readonly CodeFile[],
  selection: Selection,
): ProjectCode {
  const present = new Set(files.map((file) => file.path));
  return {
    sources: files.filter((file) => !file.isTest).map((file) => file.path),
    includes: (path) =>
      tree.files.has(path)
        ? present.has(path)
        : classify(new Set([path]), selection).files.length > 0,
  };
}

/** Reads a project's reports, and refuses those that are not of this code as it stands. */
export function loadReports(
  tree: Tree,
  project: Project,
  code: ProjectCode,
): Promise<LocatedReport[]> {
  const load = async (path: string): Promise<LocatedReport> => {
    const report = await readReport(tree, project, path);
    const change = await changeAfter(tree, path, code.includes);
    if (change)
      throw stale(tree, project, report, `${change.path} was ${change.how} after it was made`);
    const records = locateRecords(tree, project, report);
    if (!code.sources.some((source) => records.has(source))) throw unmatched(report, code);
    return { ...report, records };
  };
  return Promise.all(project.reports.map(load));
}

export function measureFiles(
  tree: Tree,
  project: Project,
  files: readonly ParsedFile[],
  reports: readonly LocatedReport[],
): MeasuredFile[] {
  const { id: language, coverage } = project.adapter;
  const reportKind = kindOf(reports);
  return files.map((file) => {
    const { path, facts, isConditional } = file;
    const source = sourceOf(file);
    const listings = reports.flatMap((report) =>
      (report.records.get(path) ?? []).map((record) => ({ report, record })),
    );
    const [first, ...others] = listings.map(({ report, record }) => {
      const probes = placeRecord(record, source, facts);
      const cause = misfit({ record, probes, source, facts });
      if (cause) throw stale(tree, project, report, `for ${path} ${cause}`);
      return probes;
    });
    const functions = measureFile({
      file: path,
      language,
      facts,
      source,
      probes: first && mergeProbes([first, ...others], source),
      reportKind,
      isConditional,
      statementLinesOnly: coverage.statementLinesOnly ?? false,
    });
    const origins = listings.map(({ report, record }) => ({
      report: report.path,
      format: report.format,
      listedAs: record.path,
    }));
    return { file, functions, origins };
  });
}

function kindOf(reports: readonly LocatedReport[]): ReportKind | undefined {
  const records = reports.flatMap((report) => report.files);
  if (records.length === 0) return undefined;
  // A short file can look line-shaped by chance, so any finer measure decides.
  const measure = records.find((record) => record.measure !== 'lines')?.measure ?? 'lines';
  return { measure, hasBranches: records.some((record) => record.branches.length > 0) };
}

function stale(tree: Tree, project: Project, report: LoadedReport, cause: string): GauntletError {
  return new GauntletError(
    `The coverage report ${shownPath(report.path)} is stale: ${cause}.`,
    howToMeasure(tree, project),
  );
}

function unmatched(report: LoadedReport, { sources }: ProjectCode): GauntletError {
  return new GauntletError(
    [
      `The coverage report ${shownPath(report.path)} matches no source file.`,
      `  in the report: ${report.files[0]?.path ?? ''}`,
      `  in the source: ${sources[0] ?? '(none)'}`,
    ].join('\n'),
    "Check that it is this project's report, and that it lists the sources, not compiled output.",
  );
}
