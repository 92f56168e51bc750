import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { GauntletError, type CoverageSetup } from '@gauntlet/core';
import { makeFolderFor, readText, shownPath } from '../files/io.ts';
import type { Tree } from '../files/tree.ts';
import type { Host } from '../host.ts';
import type { Project } from '../project.ts';

const STDERR = 2;
const COMMAND_NOT_FOUND = 127;
const ANOTHER_COMMAND =
  'If the tests need another command, make the report yourself, or give `gauntlet` a `test_command` under `projects` in its config.';

export function coverageCommand(tree: Tree, { adapter, folder, testCommand }: Project): string {
  return testCommand ?? adapter.coverage.command((path) => readText(join(tree.root, folder, path)));
}

/** Runs a project's tests. Their output goes to stderr, so that stdout holds only the result. */
export async function runCoverage(tree: Tree, project: Project, host: Host): Promise<void> {
  const command = coverageCommand(tree, project);
  const cwd = join(tree.root, project.folder);
  const before = project.reports.map(modifiedAt);
  for (const report of project.reports) await makeFolderFor(report);

  const where = shownPath(cwd) === '.' ? '' : ` in ${shownPath(cwd)}`;
  host.notice?.(`Running \`${command}\`${where}`);
  const child = spawn(command, { cwd, shell: true, stdio: ['ignore', STDERR, STDERR] });
  const [code, signal] = (await once(child, 'exit')) as [number | null, string | null];
  if (code !== 0) {
    throw new GauntletError(
      `The test run failed${where}: \`${command}\` ended with ${signal ?? `exit code ${code}`}.`,
      remedyFor(project, cwd, code).join('\n'),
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

function remedyFor({ adapter, testCommand }: Project, cwd: string, code: number | null): string[] {
  const isOwnCommand = testCommand !== undefined;
  const setups = isOwnCommand ? [] : (adapter.coverage.setups ?? []);
  const remedy =
    code === COMMAND_NOT_FOUND || lacksTools(setups, cwd)
      ? [
          'Install that tool, and put it on the PATH.',
          ...setups.map(({ when, install }) => `Where ${when}: \`${install}\``),
        ]
      : [
          'Coverage of a failing run proves nothing. Fix the tests, or install what they lack: the output is above.',
        ];
  return isOwnCommand ? remedy : [...remedy, ANOTHER_COMMAND];
}

/** Of several setups, a project has only its own, so a probe that fails says nothing. */
function lacksTools([only, ...others]: readonly CoverageSetup[], cwd: string): boolean {
  if (!only || others.length > 0) return false;
  return spawnSync(only.probe, { cwd, shell: true, stdio: 'ignore' }).status !== 0;
}

function modifiedAt(path: string): number | undefined {
  return existsSync(path) ? statSync(path).mtimeMs : undefined;
}
