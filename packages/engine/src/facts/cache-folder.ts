import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import { treePath, type Tree } from '../files/tree.ts';
import type { Host } from '../host.ts';
import { Cache, cacheKey } from './cache.ts';

export function cacheFor(tree: Tree, { buildId: version }: Host): Cache {
  const folder = cacheFolder(tree.root);
  return new Cache(version && folder ? { folder, version } : undefined);
}

function cacheHome(): string {
  const { GAUNTLET_CACHE_DIR, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (GAUNTLET_CACHE_DIR) return resolve(GAUNTLET_CACHE_DIR);
  return resolve(
    [XDG_CACHE_HOME, LOCALAPPDATA].find(Boolean) ?? join(homedir(), '.cache'),
    'gauntlet',
  );
}

/** A cache inside the work tree is not used, because a commit could plant one. */
export function cacheFolder(root: string): string | undefined {
  const home = availableHome();
  if (home === undefined) return undefined;
  const fromRoot = treePath({ root }, home);
  const isOutside = fromRoot === '..' || fromRoot.startsWith('../') || isAbsolute(fromRoot);
  return isOutside ? join(home, cacheKey(root).slice(0, 16)) : undefined;
}

/** A container may run as a user who has no home folder. */
function availableHome(): string | undefined {
  try {
    return cacheHome();
  } catch {
    return undefined;
  }
}
