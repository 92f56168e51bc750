import {
  adviceFor,
  byPosition,
  CRAP_CEILING,
  functionRow,
  sourceLinesOf,
  sourceText,
  type FunctionDetail,
  type RowContext,
  type SourceText,
} from '@gauntlet/core';
import { decodeSource } from '../files/io.ts';
import type { Survey } from './survey.ts';
import type { Workspace } from './workspace.ts';

/** The functions that a run was asked about, in source order. */
export function detailsOf(
  { config, thresholds }: Workspace,
  { subjects, files }: Pick<Survey, 'subjects' | 'files'>,
  commitsOf: RowContext['commitsOf'] = () => 0,
): FunctionDetail[] {
  const ceiling = thresholds?.get(CRAP_CEILING)?.value;
  const sources = new Map<string, SourceText>();
  const sourceOf = (file: string): SourceText => {
    const source =
      sources.get(file) ?? sourceText(decodeSource(files.get(file)?.file.bytes ?? Buffer.of()));
    sources.set(file, source);
    return source;
  };
  return subjects
    .filter(({ isInScope }) => isInScope)
    .map((subject) => ({
      row: functionRow(subject, { ceiling, weights: config.weights, commitsOf }),
      advice: () => adviceFor(subject, { config, ceiling, isCeilingLowered: false }),
      source: () => sourceLinesOf(subject.measured, sourceOf(subject.file)),
    }))
    .sort((a, b) => byPosition(a.row, b.row));
}
