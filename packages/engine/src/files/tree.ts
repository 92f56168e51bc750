import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { compareText, GauntletError } from '@gauntlet/core';
import { tryGit, gitFields } from '../git/run.ts';

/** The files that git tracks or would track. Paths are relative to the root, with `/`. */
export interface Tree {
  /** The repository's top folder, or outside git the folder that was opened. */
  readonly root: string;
  readonly isGit: boolean;
  readonly files: ReadonlySet<string>;
  readonly untracked: readonly string[];
}

const NEVER_WALKED = /^(\..+|node_modules|__pycache__|site-packages)$/;
/** Virtual environments and caches say so themselves, whatever they are called. */
const TOOL_FOLDER_MARKS = ['pyvenv.cfg', 'CACHEDIR.TAG', 'conda-meta'];
const REGULAR_FILE = /^[HMCRK] 100/;

export async function openTree(folder: string): Promise<Tree> {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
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

/** The nearest folder, from `start` upward, that holds `name`. */
export function findUp(start: string, name: string): string | undefined {
  for (let folder = start; ; folder = dirname(folder)) {
    if (existsSync(join(folder, name))) return folder;
    if (dirname(folder) === folder) return undefined;
  }
}

/** A path as the tree lists it. One outside the tree starts with `..`. */
export function treePath({ root }: Tree, path: string): string {
  const real = existsSync(path) ? realpathSync(path) : path;
  return relative(root, real).replaceAll(sep, '/');
}

/** A folder as a prefix of the paths in it: empty for the root, and otherwise ending in `/`. */
export function treeFolder(tree: Tree, folder: string): string {
  const path = treePath(tree, folder);
  return path === '' ? '' : `${path}/`;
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
  const rows = await gitFields(root, [
    'ls-files',
    '-z',
    '-t',
    '--stage',
    '--deleted',
    '--others',
    '--exclude-standard',
  ]);
  const files = new Set<string>();
  const untracked = rows
    .filter((row) => row.startsWith('? ') && !row.endsWith('/'))
    .map((row) => row.slice(2));
  for (const row of rows.filter((each) => REGULAR_FILE.test(each))) {
    const path = row.slice(row.indexOf('\t') + 1);
    if (row.startsWith('R')) files.delete(path);
    else files.add(path);
  }
  return {
    root,
    isGit: true,
    files: new Set([...files, ...untracked].sort(compareText)),
    untracked,
  };
}

/** A folder that git ignores, such as an installed package, is scored as if outside git. */
async function isIgnored(tree: Tree, folder: string): Promise<boolean> {
  const prefix = treeFolder(tree, folder);
  if (prefix === '' || [...tree.files].some((file) => file.startsWith(prefix))) return false;
  return (await tryGit(folder, ['check-ignore', '--quiet', '.'])).ok;
}

function walk(root: string): string[] {
  const files: string[] = [];
  const folders = [''];
  for (const folder of folders) {
    const entries = readdirSync(join(root, folder), { withFileTypes: true });
    if (folder !== '' && entries.some(({ name }) => TOOL_FOLDER_MARKS.includes(name))) continue;
    for (const entry of entries) {
      if (entry.isFile()) files.push(folder + entry.name);
      if (entry.isDirectory() && !NEVER_WALKED.test(entry.name))
        folders.push(`${folder}${entry.name}/`);
    }
  }
  return files;
}
