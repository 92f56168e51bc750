import type { AnalysedFile } from '../facts/analyse-files.ts';
import { readFiles, refuseBroken, sortSources, type Sources } from '../facts/sources.ts';
import type { CodeFile } from '../files/classify.ts';
import { ownerAmong } from '../project.ts';
import { candidatePlaces, IN_NO_PROJECT } from './detect.ts';
import { layoutOf, pathMatcher, type Layout } from './layout.ts';
import { workspacePath, type Workspace } from './workspace.ts';

export interface CodeRequest {
  /** From the working folder. With none, everything is in scope. */
  readonly paths?: readonly string[];
  /** Also parse tests. */
  readonly withTests?: boolean;
  /** Also parse what is outside the paths, so that code can be followed in and out of them. */
  readonly withSurroundings?: boolean;
  /** Parse only some files. */
  readonly isWanted?: (file: CodeFile) => boolean;
}

/** The parsed files of a workspace. Paths are the tree's. */
export interface Code extends Sources {
  readonly layout: Layout;
  /** Takes a path from the workspace's root. */
  readonly isInScope: (file: string) => boolean;
  readonly isWhole: boolean;
  /** Test files that do not parse. Suites keep such files on purpose, as input. */
  readonly brokenTests: readonly AnalysedFile[];
}

export async function readCode(workspace: Workspace, request: CodeRequest): Promise<Code> {
  const { tree, folder, analyse } = workspace;
  const { paths = [], withTests, withSurroundings, isWanted = () => true } = request;
  const scope = paths.length === 0 ? ['.'] : paths.map((path) => workspacePath(workspace, path));
  const isInScope = pathMatcher(scope);
  const isAsked = ({ path }: CodeFile): boolean => isInScope(path.slice(folder.length));
  // Where one file can declare another a test, all of them are needed.
  const isNeeded = (file: CodeFile): boolean =>
    isWanted(file) &&
    (withTests === true || !file.isTest) &&
    (withSurroundings === true || isAsked(file) || file.adapter.files.modulePaths !== undefined);

  const layout = layoutOf(workspace);
  const analysed = await analyse(readFiles(tree, layout.files.filter(isNeeded)));
  const broken = analysed.filter(({ analysis }) => analysis.status === 'refused');
  const brokenSources = broken.filter((file) => !file.isTest && isAsked(file));
  // A file in no project, such as a template, is not scored and so can hide no function.
  const places = brokenSources.length === 0 ? [] : candidatePlaces(workspace, layout);
  refuseBroken(brokenSources.filter(ownerAmong(places)), folder);
  const strays = brokenSources.map(({ path }) => ({ path, reason: IN_NO_PROJECT }));
  const { files, leftOut } = sortSources(analysed);
  return {
    files,
    leftOut: [...layout.leftOut, ...leftOut, ...strays],
    layout,
    isInScope,
    isWhole: scope.includes('.'),
    brokenTests: broken.filter(({ isTest }) => isTest),
  };
}
