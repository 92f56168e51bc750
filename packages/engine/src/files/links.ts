import { existsSync, lstatSync, realpathSync, type Stats } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { isTracked } from '../git/run.ts';

/** Of the entry itself, not of what it links to. Undefined where no entry can be reached. */
export function statsOf(path: string): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOTDIR' || code === 'ELOOP') return undefined;
    throw error;
  }
}

/** The nearest folder, from `start` upward, that holds `name`. */
export function findUp(start: string, name: string): string | undefined {
  return upFrom(start).find((folder) => existsSync(join(folder, name)));
}

/**
 * A link on the way to a path that git tracks, and that leads out of its work tree. Anyone who
 * opens a pull request can plant one. Any other link was made by the person who runs us.
 */
export function escapingLink(path: string): string | undefined {
  const steps = upFrom(resolve(path));
  const deepest = steps.find((step) => existsSync(step));
  if (deepest === undefined || isDirect(deepest)) return undefined;
  return steps.find((step) => existsSync(step) && statsOf(step)?.isSymbolicLink() && escapes(step));
}

/** A pipe, such as /dev/stdin, is a link to something that has no path. */
function isDirect(path: string): boolean {
  return statsOf(path)?.isSymbolicLink() === false && realpathSync.native(path) === path;
}

/** Only the native `realpath` takes `link/..` to where the system does. */
function escapes(link: string): boolean {
  const folder = realpathSync.native(dirname(link));
  const root = findUp(folder, '.git');
  if (root === undefined) return false;
  const target = relative(root, realpathSync.native(link));
  const isOutside =
    isAbsolute(target) || target.split(sep).some((name) => /^\.(\.|git)$/i.test(name));
  return isOutside && isTracked(folder, basename(link));
}

function upFrom(path: string): string[] {
  return dirname(path) === path ? [path] : [path, ...upFrom(dirname(path))];
}
