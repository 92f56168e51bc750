import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { GauntletError, type PlacedHatch, type Subject } from '@gauntlet/core';
import type { Survey } from './survey.ts';
import { workspacePath, type Workspace } from './workspace.ts';

/** `FILE::FUNCTION`, `FILE:LINE` or a whole `FILE`. */
export interface Target {
  readonly written: string;
  readonly file: string;
  readonly name?: string;
  readonly line?: number;
}

const TARGET = /^(.*?)(?:::(.+)|:(\d+))?$/s;
const SHOWN_NAMES = 12;

/** A file is named from the working folder, or from the root, as findings name it. */
export function targetPath(written: string, root: string): string {
  const [, file = ''] = TARGET.exec(written) ?? [];
  return existsSync(file) || !existsSync(join(root, file)) ? file : join(root, file);
}

export function parseTarget(written: string, workspace: Workspace): Target {
  const [, , name, line] = TARGET.exec(written) ?? [];
  const file = workspacePath(workspace, targetPath(written, workspace.root));
  return { written, file, name, line: line === undefined ? undefined : Number(line) };
}

/** A line means the functions that start on it, or else the innermost one around it. */
export function subjectsAt(
  { file, name, line }: Target,
  subjects: readonly Subject[],
): readonly Subject[] {
  const inFile = subjects.filter((subject) => subject.file === file);
  if (line === undefined) return named(inFile, name, (subject) => subject.name);
  const starting = inFile.filter(({ measured }) => measured.line === line);
  const spanning = inFile.filter(
    ({ measured }) => measured.line <= line && line <= measured.endLine,
  );
  return starting.length > 0 ? starting : spanning.slice(-1);
}

export function hatchesAt(
  { file, name, line }: Target,
  hatches: readonly PlacedHatch[],
): readonly PlacedHatch[] {
  const inFile = hatches.filter((hatch) => hatch.file === file);
  return line === undefined
    ? named(inFile, name, (hatch) => hatch.site)
    : inFile.filter((hatch) => hatch.line === line);
}

/** A name may leave out its qualifier. */
function named<Item>(
  items: readonly Item[],
  name: string | undefined,
  nameOf: (item: Item) => string,
): readonly Item[] {
  if (name === undefined) return items;
  const exact = items.filter((item) => nameOf(item) === name);
  if (exact.length > 0) return exact;
  return items.filter((item) =>
    ['.', '::', '\\'].some((separator) => nameOf(item).endsWith(separator + name)),
  );
}

export function noSuchTarget(
  { written, file }: Target,
  { folder }: Workspace,
  survey: Survey,
): GauntletError {
  const why = survey.leftOut.find(({ path }) => path === folder + file)?.reason;
  const names = survey.subjects
    .filter((subject) => subject.file === file)
    .map((subject) => subject.name);
  return new GauntletError(
    `No scored function matches ${written}${why === undefined ? '' : `: the file is left out (${why})`}.`,
    names.length > 0
      ? `${file} has: ${names.slice(0, SHOWN_NAMES).join(', ')}.`
      : 'Name one as FILE::FUNCTION or FILE:LINE. `gauntlet scan` lists them.',
  );
}
