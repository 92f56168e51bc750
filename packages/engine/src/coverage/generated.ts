import { misfit, placeRecord } from '@gauntlet/core';
import type { AnalysedFile, Analyser } from '../facts/analyse-files.ts';
import { sortSources, type ParsedFile } from '../facts/sources.ts';
import { sourceOf } from '../files/io.ts';
import type { LocatedReport } from './measure.ts';

/**
 * The generated files that the reports measure, which a scorer lists so as to agree with the
 * coverage tool. One that does not fit is passed over: a generator may remap its lines.
 */
export async function measuredGenerated(
  files: readonly AnalysedFile[],
  reports: readonly LocatedReport[],
  analyse: Analyser,
): Promise<ParsedFile[]> {
  const listed = files.filter(
    ({ path, analysis }) =>
      analysis.status === 'generated' && reports.some(({ records }) => records.has(path)),
  );
  const parsed = sortSources(await analyse(listed.map((file) => ({ ...file, force: true }))));
  return parsed.files.filter((file) => {
    const { path, facts } = file;
    const source = sourceOf(file);
    return reports
      .flatMap(({ records }) => records.get(path) ?? [])
      .every(
        (record) => !misfit({ record, source, facts, probes: placeRecord(record, source, facts) }),
      );
  });
}
