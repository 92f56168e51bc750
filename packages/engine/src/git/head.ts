import { askGit } from './run.ts';

export interface Head {
  readonly commit: string;
  /** When it was committed, in seconds. */
  readonly time: number;
  /** The commit that is being merged into it. */
  readonly merging: string | undefined;
}

/** A repository without a commit has none. */
export async function readHead(root: string): Promise<Head | undefined> {
  const options = ['--no-walk=unsorted', '--timestamp', '--ignore-missing'];
  const rows = await askGit(root, ['rev-list', ...options, 'HEAD', 'MERGE_HEAD', '--']);
  const [time, commit, , merging] = rows?.split(/\s/) ?? [];
  return commit === undefined ? undefined : { commit, time: Number(time), merging };
}
