import { join, resolve } from 'node:path';
import { GauntletError, type Subject } from '@gauntlet/core';
import {
  coverageCommand,
  findProjects,
  readCode,
  survey,
  workspacePath,
  type Code,
  type Project,
  type Survey,
  type Workspace,
} from '@gauntlet/engine';
import {
  isInside,
  lastWords,
  placeOf,
  PrivateCopy,
  runCommand,
  type MutatedProject,
  type Original,
  type Place,
  type Scratch,
} from '@gauntlet/mutation';
import { checkOut } from './commits.ts';
import type { AuditRequest } from './request.ts';

/** One version of the code, with its own coverage. */
export interface Side extends Pick<Survey, 'code' | 'projects' | 'files'> {
  readonly workspace: Workspace;
  readonly subjects: readonly Subject[];
  /** What its mutants' copies are made from. */
  readonly original: Original;
}

export interface Setting {
  readonly workspace: Workspace;
  readonly request: AuditRequest;
  readonly scratch: Scratch;
  readonly timeUp: AbortSignal;
}

/** The code as it stands. Where its tests have to run for coverage, they run in a copy. */
export async function workTreeSide(setting: Setting): Promise<Side> {
  const { workspace, request, scratch } = setting;
  const original = originalOf(setting);
  if (!request.run) {
    try {
      const { paths, coverage } = request;
      return { ...(await survey(passive(workspace), { paths, coverage })), workspace, original };
    } catch (error) {
      if (!(error instanceof GauntletError) || !workspace.config.auto_coverage) throw error;
    }
  }
  const copy = await PrivateCopy.of(original, scratch);
  return { ...(await measureCopy(setting, copy, workspace.tree.files, 'the work tree')), original };
}

/** A commit, with the work tree's installed dependencies and its config. */
export async function commitSide(setting: Setting, commit: string): Promise<Side> {
  const { tree } = setting.workspace;
  const original = originalOf(setting);
  const copy = await PrivateCopy.of({ ...original, without: tree.files }, setting.scratch);
  const files = await checkOut(tree, commit, copy);
  return {
    ...(await measureCopy(setting, copy, files, commit.slice(0, 12))),
    original: { ...original, root: copy.root, madeFrom: tree.root },
  };
}

export function mutatedProject({ layout }: Code, project: Project): MutatedProject {
  const { adapter, folder } = project;
  const own = layout.files.filter(
    (file) => file.adapter === adapter && file.path.startsWith(folder),
  );
  const paths = (isTest: boolean): string[] =>
    own.filter((file) => file.isTest === isTest).map(({ path }) => path.slice(folder.length));
  return { ...project, sources: paths(false), tests: paths(true) };
}

function originalOf({ workspace: { tree, adapters, config }, request }: Setting): Original {
  const configured = (config.projects ?? []).map((project) => project.test_command);
  return {
    root: tree.root,
    rules: adapters.flatMap(({ mutation }) => mutation ?? []),
    commands: [request.testCommand, ...configured].flatMap((command) => command ?? []),
  };
}

/** A workspace that runs no tests by itself. */
function passive(workspace: Workspace): Workspace {
  return { ...workspace, config: { ...workspace.config, auto_coverage: false } };
}

async function measureCopy(
  setting: Setting,
  copy: PrivateCopy,
  files: ReadonlySet<string>,
  name: string,
): Promise<Omit<Side, 'original'>> {
  const { workspace: own, request } = setting;
  const root = resolve(copy.root, own.folder);
  const tree = { root: copy.root, isGit: false, files, untracked: [] };
  const workspace = passive({ ...own, root, tree });
  const inCopy = (path: string): string => join(root, workspacePath(own, path));
  const scope = {
    paths: request.paths.length > 0 ? request.paths.map(inCopy) : [root],
    coverage: request.coverage?.map(inCopy),
  };
  const code = await readCode(workspace, scope);
  const runTests = async (project: Project): Promise<void> => {
    const command = coverageCommand(tree, project);
    own.host.notice?.(`Running \`${command}\` in a private copy of ${name}`);
    // A report that came with the copy is of other code.
    for (const report of project.reports.filter((path) => isInside(copy.root, path))) {
      copy.clear(report);
    }
    await measure(
      command,
      placeOf(mutatedProject(code, project), copy, setting.scratch),
      setting,
      name,
    );
  };
  const projects = await findProjects(workspace, code, { ...scope, run: true, runTests });
  if (projects.length === 0) return { workspace, code, projects, files: new Map(), subjects: [] };
  return { ...(await survey(workspace, scope)), workspace };
}

async function measure(
  command: string,
  place: Place,
  { scratch, timeUp }: Setting,
  name: string,
): Promise<void> {
  const run = await runCommand(command, place, {
    signal: AbortSignal.any([scratch.signal, timeUp]),
  });
  if (run.outcome === 'passed') return;
  throw new GauntletError(
    `The test run failed in a private copy of ${name}: \`${command}\` ended with\n${lastWords(run)}`,
    'Coverage of a failing run proves nothing. The copy has the dependencies that are installed now.',
  );
}
