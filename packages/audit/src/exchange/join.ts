import { join } from 'node:path';
import {
  GauntletError,
  lineStart,
  normaliseLineEnds,
  normalisePath,
  sourceText,
  UNRUN_REASONS,
  type MeasuredFunction,
  type Subject,
} from '@gauntlet/core';
import { readText, type Workspace } from '@gauntlet/engine';
import type { MutatedFile, Result } from '@gauntlet/mutation';
import type { Mutation } from '../mutate.ts';
import type { Side } from '../side.ts';
import { readJson } from './json.ts';
import { mutationReportSchema, STATUSES, type ListedMutant, type Position } from './schema.ts';

const REPORT = { what: 'mutation report', fix: 'Run the mutation tests again, on this code.' };

interface ListedFile extends MutatedFile {
  readonly functions: readonly MeasuredFunction[];
}

/** Merges reports of the same code. With `withLooseCode`, mutants outside functions count too. */
export function joinMutationReports(
  paths: readonly string[],
  side: Side,
  chosen: readonly Subject[],
  withLooseCode: boolean,
): Mutation {
  const files = new Map<string, ListedFile>();
  const merged = new Map<string, Result>();
  for (const path of paths) {
    const seen = new Map<string, number>();
    for (const { file: listed, mutants } of listedFiles(path, side)) {
      const file = files.get(listed.path) ?? listed;
      files.set(file.path, file);
      for (const result of mutants.map((mutant) => resultOf(mutant, file))) {
        const { start, end, operator, replacement } = result.mutant;
        const edit = JSON.stringify([file.path, start, end, operator, replacement]);
        // Twins in one report are two mutants, whose replacements it has left out.
        seen.set(edit, (seen.get(edit) ?? 0) + 1);
        const key = `${edit}${seen.get(edit)}`;
        const rival = merged.get(key);
        if (!rival || weight(result) > weight(rival)) merged.set(key, result);
      }
    }
  }
  const wanted = new Set(chosen.map(({ measured }) => measured));
  return {
    files: [...files.values()],
    results: [...merged.values()].filter(({ mutant: { owner } }) =>
      owner ? wanted.has(owner) : withLooseCode,
    ),
    planned: 0,
    excuse: () => 'not_in_report',
  };
}

/** Any verdict outweighs none, and a shard's own reason outweighs that it was another's. */
function weight(result: Result): number {
  if (result.status === 'not_run') return result.reason === 'other_shard' ? 0 : 1;
  return result.status === 'killed' ? 3 : 2;
}

function listedFiles(path: string, side: Side): { file: ListedFile; mutants: ListedMutant[] }[] {
  const { workspace, files } = side;
  const listed = Object.entries(readJson(mutationReportSchema, path, REPORT).files);
  const found = listed.flatMap(([name, { source, mutants }]) => {
    const text = normaliseLineEnds(source.replace(/^\uFEFF/, ''));
    const isSame = (file: string): boolean =>
      normaliseLineEnds(readText(join(workspace.tree.root, file)) ?? '') === text;
    const namesakes = filesCalled(normalisePath(name), workspace);
    const same = namesakes.filter(isSame);
    if (same.length > 1) throw refusal(path, `lists ${name}, which could be ${same.join(' or ')}`);
    const [measured] = (same.length > 0 ? same : namesakes).flatMap(
      (file) => files.get(file.slice(workspace.folder.length)) ?? [],
    );
    if (!measured) return [];
    if (same.length === 0) throw refusal(path, `is stale: ${name} has changed since it was made`);
    return { file: { ...measured.file, ...measured, source: sourceText(text) }, mutants };
  });
  if (found.length > 0) return found;
  throw refusal(path, 'matches no source file in this audit');
}

/** A report names files from its project, or by their place on the machine that made it. */
function filesCalled(name: string, { tree, folder }: Workspace): string[] {
  if (tree.files.has(folder + name)) return [folder + name];
  const inside = [...tree.files].filter((file) => file.startsWith(folder));
  const longer = inside.filter((file) => file.endsWith(`/${name}`));
  const shorter = inside.filter((file) => name.endsWith(`/${file.slice(folder.length)}`));
  return longer.length > 0 ? longer : shorter.sort((a, b) => b.length - a.length).slice(0, 1);
}

function resultOf(listed: ListedMutant, file: ListedFile): Result {
  const offsetOf = ({ line, column }: Position): number =>
    lineStart(file.source, line) + column - 1;
  const [start, end] = [offsetOf(listed.location.start), offsetOf(listed.location.end)];
  const owner = file.functions.findLast(({ unit }) => unit.start <= start && start < unit.end);
  const { mutatorName: operator, replacement, statusReason } = listed;
  const mutant = { file, owner, operator, start, end, replacement };
  const status = STATUSES[listed.status];
  if (status !== 'not_run') return { mutant, status };
  return {
    mutant,
    status,
    reason: UNRUN_REASONS.find((each) => each === statusReason) ?? 'skipped',
  };
}

function refusal(path: string, cause: string): GauntletError {
  return new GauntletError(`The ${REPORT.what} ${path} ${cause}.`, REPORT.fix);
}
