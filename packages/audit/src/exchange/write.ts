import { groupBy, lineAt, lineStart, type SourceText } from '@gauntlet/core';
import type { Workspace } from '@gauntlet/engine';
import type { Result } from '@gauntlet/mutation';
import type { Mutation } from '../mutate.ts';
import { STATUS_NAMES, STATUSES, type ListedMutant, type Position } from './schema.ts';

/** The schema requires these. They only colour its viewer. */
const THRESHOLDS = { high: 80, low: 60 };

/** Other shards' mutants are written as pending, so that a merge shows a missing shard. */
export function mutationReport({ files, results }: Mutation, { folder }: Workspace): object {
  const byFile = groupBy(results, ({ mutant }) => mutant.file);
  const entries = files.map((file) => {
    const path = file.path.slice(folder.length);
    const mutants = (byFile.get(file) ?? [])
      .sort((a, b) => a.mutant.start - b.mutant.start)
      .map((result, index) => ({ id: `${path}#${index + 1}`, ...listed(result) }));
    return [path, { language: file.adapter.id, source: file.source.text, mutants }] as const;
  });
  return {
    schemaVersion: '2',
    thresholds: THRESHOLDS,
    framework: { name: 'gauntlet' },
    files: Object.fromEntries(entries),
  };
}

function listed(result: Result): ListedMutant {
  const { file, operator, start, end, replacement } = result.mutant;
  return {
    mutatorName: operator,
    status: STATUS_NAMES.find((name) => STATUSES[name] === result.status) ?? 'Pending',
    statusReason: result.status === 'not_run' ? result.reason : undefined,
    replacement,
    location: { start: positionAt(file.source, start), end: positionAt(file.source, end) },
  };
}

function positionAt(source: SourceText, offset: number): Position {
  const line = lineAt(source, offset);
  return { line, column: offset - lineStart(source, line) + 1 };
}
