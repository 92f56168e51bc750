import { oncePerTree } from '../files/once.ts';
import type { Tree } from '../files/tree.ts';
import { gitFields } from './run.ts';

export interface Commit {
  /** In seconds. */
  readonly time: number;
  readonly paths: string[];
}

/** A monorepo's reports are made seconds apart. With their times rounded down, one log serves many. */
const ROUND_SECONDS = 600;

const logOf = oncePerTree(readLog);

/** The commits of HEAD that were made in some second or after it, newest first. */
export async function commitsSince(tree: Tree, second: number): Promise<Commit[]> {
  if (!tree.head || tree.head.time < second) return [];
  const commits = await logOf(tree, second - (second % ROUND_SECONDS));
  return commits.filter(({ time }) => time >= second);
}

async function readLog({ root }: Tree, since: number): Promise<Commit[]> {
  const files = ['--name-only', '--no-renames', '--cc', '--root'];
  const args = [
    'log',
    '-z',
    ...files,
    '--no-show-signature',
    '--format=/%ct',
    `--max-age=${since}`,
  ];
  const commits: Commit[] = [];
  for (const field of await gitFields(root, args)) {
    if (field.startsWith('/')) commits.push({ time: Number(field.slice(1)), paths: [] });
    else commits.at(-1)?.paths.push(field.replace(/^\n/, ''));
  }
  return commits;
}
