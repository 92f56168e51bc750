import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { GauntletError, type Subject } from '@gauntlet/core';
import type { Survey } from './survey.ts';
import { workspacePath, type Workspace } from './workspace.ts';

/** `FILE::FUNCTION`, `FILE:LINE` or a whole `FILE`. */
export interface Target {
  readonly path: string;
  readonly name?: string;
  readonly line?: number;
}

const SHOWN_NAMES = 12;

/** A file is named from the working folder, or from the root, as findings name it. */
export function parseTarget(target: string, root: string): Target {
  const [, file = target, name, line] = /^(.*?)(?:::(.+)|:(\d+))$/s.exec(target) ?? [];
  const path = existsSync(file) || !existsSync(join(root, file)) ? file : join(root, file);
  return { path, name, line: line === undefined ? undefined : Number(line) };
}

/** A name may leave out its qualifier. A line means the innermost function around it. */
export function findSubjects(
  workspace: Workspace,
  survey: Survey,
  target: string,
): [Subject, ...Subject[]] {
  const { path, name, line } = parseTarget(target, workspace.root);
  const file = workspacePath(workspace, path);
  const inFile = survey.subjects.filter((subject) => subject.file === file);
  const [first, ...others] = line === undefined ? named(inFile, name) : around(inFile, line);
  if (first) return [first, ...others];
  const why = survey.leftOut.find((each) => each.path === workspace.folder + file)?.reason;
  const names = inFile.slice(0, SHOWN_NAMES).map((subject) => subject.name);
  throw new GauntletError(
    `No scored function matches ${target}${why === undefined ? '' : `: the file is left out (${why})`}.`,
    names.length > 0
      ? `${file} has: ${names.join(', ')}.`
      : 'Name one as FILE::FUNCTION or FILE:LINE. `gauntlet scan` lists them.',
  );
}

function named(subjects: readonly Subject[], name: string | undefined): readonly Subject[] {
  if (name === undefined) return subjects;
  const exact = subjects.filter((subject) => subject.name === name);
  if (exact.length > 0) return exact;
  return subjects.filter(
    (subject) => subject.name.endsWith(name) && /[.:\\]$/.test(subject.name.slice(0, -name.length)),
  );
}

function around(subjects: readonly Subject[], line: number): Subject[] {
  const starting = subjects.filter(({ measured }) => measured.line === line);
  const spanning = subjects.filter(
    ({ measured }) => measured.line <= line && line <= measured.endLine,
  );
  return starting.length > 0 ? starting : spanning.slice(-1);
}
