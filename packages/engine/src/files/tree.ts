import { existsSync, readdirSync, realpathSync, statSync, type Dirent } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { compareText, GauntletError, messageOf } from '@gauntlet/core';
import { readHead, type Head } from '../git/head.ts';
import { tryGit } from '../git/run.ts';
import { findUp } from './links.ts';

/** The files that git tracks or would track. Paths are relative to the root, with `/`. */
export interface Tree {
  /** The repository's top folder, or outside git the folder that was opened. */
  readonly root: string;
  readonly isGit: boolean;
  readonly head?: Head;
  readonly files: ReadonlySet<string>;
  readonly untracked: readonly string[];
}

const NEVER_WALKED = /^(\..+|node_modules|__pycache__|site-packages)$/;
/** Virtual environments and caches say so themselves, whatever they are called. */
const TOOL_FOLDER_MARKS = ['pyvenv.cfg', 'CACHEDIR.TAG', 'conda-meta'];
const REGULAR_FILE = /^[HMCRKS] 100/;

export async function openTree(folder: string): Promise<Tree> {
  if (!existsSync(folder) || !statSync(folder).isDirectory()) {
    throw new GauntletError(`${folder} is not a folder.`, "Name the project's folder.");
  }
  const start = realpathSync(folder);
  const root = findUp(start, '.git');
  const tree = root === undefined ? undefined : await listRepository(root);
  if (tree && !(await isIgnored(tree, start))) return tree;
  return {
    root: start,
    isGit: false,
    files: new Set(walk(start).sort(compareText)),
    untracked: [],
  };
}

/** A path as the tree lists it. One outside the tree starts with `..`. */
export function treePath({ root }: Pick<Tree, 'root'>, path: string): string {
  const real = existsSync(path) ? realpathSync(path) : path;
  return relative(root, real).replaceAll(sep, '/');
}

/** A folder as a prefix of the paths in it: empty for the root, and otherwise ending in `/`. */
export function treeFolder(tree: Tree, folder: string): string {
  const path = treePath(tree, folder);
  return path === '' ? '' : `${path}/`;
}

/** Gives a test of whether git tracks any file in a folder. */
export function trackedFolders({ isGit, files, untracked }: Tree): (folder: string) => boolean {
  let tracked: ReadonlySet<string> | undefined;
  const list = (): Set<string> => {
    const others = new Set(untracked);
    const folders = new Set([...files].filter((path) => !others.has(path)).map(folderOf));
    return new Set([...folders].flatMap((folder) => [folder, ...foldersAround(folder)]));
  };
  return (folder) => isGit && (tracked ??= list()).has(folder);
}

export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/', path.length - 2) + 1);
}

/** The folders around a path, innermost first. */
export function foldersAround(path: string): string[] {
  const folders: string[] = [];
  for (let folder = path; folder !== '';) folders.push((folder = folderOf(folder)));
  return folders;
}

/** Links and submodules are no files of this repository. */
async function listRepository(root: string): Promise<Tree> {
  const args = ['ls-files', '-z', '-t', '--stage', '--deleted', '--others', '--exclude-standard'];
  const [{ ok, stdout, stderr }, head] = await Promise.all([tryGit(root, args), readHead(root)]);
  if (!ok) throw unlisted(root, stderr);
  const rows = stdout.toString().split('\0');
  const files = new Set<string>();
  const untracked = rows
    .filter((row) => row.startsWith('? ') && !row.endsWith('/'))
    .map((row) => row.slice(2));
  for (const row of rows.filter((each) => REGULAR_FILE.test(each))) {
    const path = row.slice(row.indexOf('\t') + 1);
    // Git does not look whether a skip-worktree file is there.
    const isGone = row.startsWith('R') || (row.startsWith('S') && !existsSync(join(root, path)));
    if (isGone) files.delete(path);
    else files.add(path);
  }
  return {
    root,
    isGit: true,
    head,
    files: new Set([...files, ...untracked].sort(compareText)),
    untracked,
  };
}

/** Walking the folder instead would score ignored files, and could not tell a stale report. */
function unlisted(root: string, complaint: string): GauntletError {
  const trust = /git config .*safe\.directory.*/.exec(complaint)?.[0];
  if (trust !== undefined) {
    return new GauntletError(
      `git refuses ${root}, because it belongs to another user, as is common in a container.`,
      `If you trust it, run \`${trust}\`.`,
    );
  }
  return complaint === ''
    ? new GauntletError(
        `${root} is a repository, and git did not start.`,
        'Install git, and put it on the PATH.',
      )
    : new GauntletError(
        `git cannot list ${root}: ${complaint}`,
        'Mend the repository, and run again.',
      );
}

/** A folder that git ignores, such as an installed package, is scored as if outside git. */
async function isIgnored(tree: Tree, folder: string): Promise<boolean> {
  const prefix = treeFolder(tree, folder);
  if (prefix === '' || [...tree.files].some((file) => file.startsWith(prefix))) return false;
  return (await tryGit(folder, ['check-ignore', '--quiet', '.'])).ok;
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    throw new GauntletError(
      `Cannot list ${folder}: ${messageOf(error)}.`,
      'It may hold source. Make it readable, or name a folder that does not hold it.',
    );
  }
}

function walk(root: string): string[] {
  const files: string[] = [];
  const folders = [''];
  for (const folder of folders) {
    const entries = entriesOf(join(root, folder));
    if (folder !== '' && entries.some(({ name }) => TOOL_FOLDER_MARKS.includes(name))) continue;
    for (const entry of entries) {
      if (entry.isFile()) files.push(folder + entry.name);
      if (entry.isDirectory() && !NEVER_WALKED.test(entry.name))
        folders.push(`${folder}${entry.name}/`);
    }
  }
  return files;
}
