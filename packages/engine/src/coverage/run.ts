import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { GauntletError } from '@gauntlet/core';
import { makeFolderFor, readText, shownPath } from '../files/io.ts';
import type { Tree } from '../files/tree.ts';
import type { Host } from '../host.ts';
import type { Project } from '../project.ts';

const STDERR = 2;
const COMMAND_NOT_FOUND = 127;

export function coverageCommand(tree: Tree, { adapter, folder, testCommand }: Project): string {
  return testCommand ?? adapter.coverage.command((path) => readText(join(tree.root, folder, path)));
}

/** Runs a project's tests. Their output goes to stderr, so that stdout holds only the result. */
export async function runCoverage(tree: Tree, project: Project, host: Host): Promise<void> {
  const command = coverageCommand(tree, project);
  const cwd = join(tree.root, project.folder);
  const before = project.reports.map(modifiedAt);
  for (const report of project.reports) await makeFolderFor(report);

  host.notice?.(`Running \`${command}\` in ${shownPath(cwd)}`);
  const child = spawn(command, { cwd, shell: true, stdio: ['ignore', STDERR, STDERR] });
  const [code, signal] = (await once(child, 'exit')) as [number | null, string | null];
  if (code !== 0) {
    throw new GauntletError(
      `The test run failed in ${shownPath(cwd)}: \`${command}\` ended with ${signal ?? `exit code ${code}`}.`,
      code === COMMAND_NOT_FOUND
        ? 'Install that tool, and put it on the PATH.'
        : 'Coverage of a failing run proves nothing. Fix the tests, or install what they lack: the output is above.',
    );
  }
  // Some tools exit 0 and write nothing, which leaves an old report in place.
  if (project.reports.every((report, index) => modifiedAt(report) === before[index])) {
    throw new GauntletError(
      `\`${command}\` did not write ${project.reports.map(shownPath).join(' or ')}.`,
      project.adapter.coverage.missingReportHint ?? 'Name the file that it writes with --coverage.',
    );
  }
}

function modifiedAt(path: string): number | undefined {
  return existsSync(path) ? statSync(path).mtimeMs : undefined;
}
