import {
  adviceFor,
  byPosition,
  ceilingOf,
  functionRow,
  memoised,
  sourceLinesOf,
  sourceText,
  type FunctionDetail,
  type RowContext,
  type SourceText,
} from '@gauntlet/core';
import { sourceOf } from '../files/io.ts';
import type { Survey } from './survey.ts';
import type { Workspace } from './workspace.ts';

/** The functions that a run was asked about, in source order. */
export function detailsOf(
  { config, thresholds }: Workspace,
  { subjects, files }: Pick<Survey, 'subjects' | 'files'>,
  commitsOf: RowContext['commitsOf'] = () => 0,
): FunctionDetail[] {
  const ceiling = ceilingOf(thresholds);
  const sourceIn = sourceReader(files);
  return subjects
    .filter(({ isInScope }) => isInScope)
    .map((subject) => ({
      row: functionRow(subject, { ceiling, weights: config.weights, commitsOf }),
      advice: () => adviceFor(subject, { config, ceiling, isCeilingLowered: false }),
      source: () => sourceLinesOf(subject.measured, sourceIn(subject.file)),
    }))
    .sort((a, b) => byPosition(a.row, b.row));
}

/** Decodes each file once, and only when it is asked for. */
export function sourceReader(files: Survey['files']): (path: string) => SourceText {
  return memoised((path) => {
    const file = files.get(path)?.file;
    return file ? sourceOf(file) : sourceText('');
  });
}
