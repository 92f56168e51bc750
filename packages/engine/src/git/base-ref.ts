import { GauntletError } from '@gauntlet/core';
import type { Tree } from '../files/tree.ts';
import { isShallow, mergeBase, resolveCommit } from './changes.ts';
import { askGit } from './run.ts';

/** Where CI services name the commit or branch that a pull request goes into. */
const PULL_REQUEST_BASES = [
  'GITHUB_BASE_REF',
  'CI_MERGE_REQUEST_TARGET_BRANCH_SHA',
  'CI_MERGE_REQUEST_DIFF_BASE_SHA',
  'CI_MERGE_REQUEST_TARGET_BRANCH_NAME',
  'BITBUCKET_PR_DESTINATION_BRANCH',
  'BUILDKITE_PULL_REQUEST_BASE_BRANCH',
  'SYSTEM_PULLREQUEST_TARGETBRANCH',
  'CHANGE_TARGET',
];

const USUAL_DEFAULT_BRANCHES = ['main', 'master', 'trunk', 'develop'];

export interface BaseCommit {
  readonly commit: string;
  readonly isHead: boolean;
}

/** The merge base that a change is compared with. There is none outside git, or before a commit. */
export async function findBase(
  tree: Tree,
  ref: string | undefined,
): Promise<BaseCommit | undefined> {
  const head = tree.head?.commit;
  if (head === undefined && (tree.isGit || ref === undefined)) return undefined;
  const targets = ref === undefined ? await defaultTargets(tree) : [ref];
  const commit = await newestMergeBase(tree, targets);
  return { commit: commit ?? head ?? '', isHead: commit === undefined || commit === head };
}

async function newestMergeBase(tree: Tree, refs: readonly string[]): Promise<string | undefined> {
  const [first, ...others] = refs;
  if (first === undefined) return undefined;
  // With several commits, git gives the newest of their merge bases with the first.
  const baseOf = (commits: readonly string[]): Promise<string | undefined> =>
    askGit(tree.root, ['merge-base', '--end-of-options', ...commits]);
  const newest = others.length > 0 ? await baseOf(['HEAD', ...refs]) : undefined;
  const own = newest ?? (await mergeBase(tree, first));
  // Until a merge is committed, the work tree holds what HEAD does not: the base's own changes.
  const merging = tree.head?.merging;
  const merged = merging && (await baseOf([merging, ...refs]));
  return merged && (await baseOf([own, merged])) === own ? merged : own;
}

async function defaultTargets(tree: Tree): Promise<string[]> {
  const target = PULL_REQUEST_BASES.map((name) => process.env[name]).find(Boolean);
  if (target !== undefined) {
    const remote = `origin/${target.replace(/^refs\/heads\//, '')}`;
    return [(await resolveCommit(tree, remote)) === undefined ? target : remote];
  }
  const branches = await defaultBranches(tree);
  if (branches.length > 0 || !(await isShallow(tree))) return branches;
  throw new GauntletError(
    'This shallow clone has no default branch, so there is no merge base to compare with.',
    'Fetch the base branch with its history and name it with --base, or check out with fetch-depth 0.',
  );
}

/** The remote's and the local copy of the default branch, where they exist. */
async function defaultBranches({ root }: Tree): Promise<string[]> {
  const listing = await askGit(root, [
    'for-each-ref',
    '--format=%(refname) %(symref)',
    'refs/heads',
    'refs/remotes/origin',
  ]);
  const refs = new Map(
    (listing ?? '').split('\n').map((row) => row.split(' ') as [string, string]),
  );
  const announced = refs.get('refs/remotes/origin/HEAD')?.replace('refs/remotes/origin/', '');
  const copies = [announced ?? [], USUAL_DEFAULT_BRANCHES]
    .flat()
    .map((name) =>
      [`refs/remotes/origin/${name}`, `refs/heads/${name}`].filter((ref) => refs.has(ref)),
    );
  return copies.find((found) => found.length > 0) ?? [];
}
