import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { compareText, groupBy, type MeasuredFunction } from '@gauntlet/core';
import {
  CONFIG_FILE,
  IN_NO_PROJECT,
  leftOutOf,
  type LeftOut,
  type Settings,
  type Survey,
  type Workspace,
} from '@gauntlet/engine';
import { plural } from '@gauntlet/reporters';
import type { Context } from './command.ts';

export function listLeftOut(leftOut: readonly LeftOut[], { notice }: Context): void {
  for (const { path, reason } of leftOut.toSorted((a, b) => compareText(a.path, b.path))) {
    notice(`left out ${path}: ${reason}`);
  }
}

/** The scorers' rows have no place for the label, so it is given beside them. */
export function labelMissing(
  functions: readonly MeasuredFunction[],
  verbose: boolean,
  { notice }: Context,
): void {
  const withoutData = functions.filter(
    ({ status }) => status === 'missing' || status === 'unmeasured',
  );
  if (verbose) {
    for (const { file, line, name, status } of withoutData)
      notice(`${status}: ${file}:${line}:${name}`);
  } else if (withoutData.length > 0) {
    const counts = Array.from(
      groupBy(withoutData, ({ status }) => status),
      ([status, { length }]) => {
        const state = status === 'missing' ? 'missing from the coverage' : 'unmeasured here';
        return `${plural(length, 'function is', 'functions are')} ${state}`;
      },
    );
    notice(`${counts.join(' and ')}, and scored 0%. --verbose lists them.`);
  }
}

/** A project that was moved or misspelled is otherwise just a folder with no code. */
export function noteLostProjects({ root, config }: Settings, { notice }: Context): void {
  for (const { dir } of config.projects ?? []) {
    if (!existsSync(join(root, dir)))
      notice(`${CONFIG_FILE} lists the project ${dir}, which is not there. Update its \`dir\`.`);
  }
}

/** Code that the gate cannot see is always worth a line, and `--verbose` gives the rest. */
export function noteBlindSpots(
  workspace: Workspace,
  survey: Survey,
  verbose: boolean,
  context: Context,
): void {
  const { notice } = context;
  noteLostProjects(workspace, context);
  const leftOut = leftOutOf(workspace, survey);
  const strays = leftOut.filter(({ reason }) => reason === IN_NO_PROJECT);
  if (verbose) {
    for (const { file, reason } of leftOut) notice(`left out ${file}: ${reason}`);
  } else if (strays[0]) {
    notice(
      `${plural(strays.length, 'file')} left out, being in no project, such as ${strays[0].file}. --verbose lists them.`,
    );
  }
}
