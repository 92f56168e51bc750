import { runCoverage } from '../coverage/run.ts';
import type { LeftOut } from '../files/classify.ts';
import type { Project, ProjectPlace } from '../project.ts';
import type { Code } from './code.ts';
import type { Workspace } from './workspace.ts';

export interface TestRequest {
  readonly run?: boolean;
  /** How `run` runs a project's tests, where they must not run as the user's own would. */
  readonly runTests?: (project: Project) => Promise<void>;
  /** A project whose report is missing, or that has no test to run, is unmeasured, not an error. */
  readonly allowMissingReports?: boolean;
}

/** Gives a function that runs a project's tests, if the request asks for that. */
export function testRunner(
  { tree, host }: Workspace,
  code: Code,
  { run, runTests, allowMissingReports }: TestRequest,
): (project: Project, hasReport: boolean) => Promise<void> {
  return async (project, hasReport) => {
    if (!run || project.reports.length === 0) return;
    if (!hasReport && allowMissingReports && !hasTests(code, project)) return;
    await (runTests ? runTests(project) : runCoverage(tree, project, host));
  };
}

/** Tests that the config leaves out run all the same. */
function hasTests({ files, leftOut }: Code, { adapter, folder }: ProjectPlace): boolean {
  const isExcludedTest = ({ path, reason }: LeftOut): boolean =>
    reason === 'excluded' &&
    path.startsWith(folder) &&
    adapter.files.tests.test(path.slice(folder.length));
  return (
    leftOut.some(isExcludedTest) ||
    files
      .filter((file) => file.adapter === adapter && file.path.startsWith(folder))
      .some(({ isTest, facts }) => isTest || facts.tests !== undefined)
  );
}
