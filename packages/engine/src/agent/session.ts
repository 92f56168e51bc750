import {
  appendFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { cacheFolder } from '../facts/cache-folder.ts';
import { cacheKey } from '../facts/cache.ts';
import { findUp } from '../files/links.ts';

const KEPT_FOR_MS = 30 * 24 * 60 * 60 * 1000;

/** An agent's work from a prompt until it may stop. */
export interface Turn {
  /** The stamp of the files when it began. */
  readonly start: string | undefined;
  readonly isOver: boolean;
  readonly blocks: number;
}

/** What the hook remembers between its runs. It is kept with the cache, outside the work tree. */
export interface Session {
  readonly turn: () => Turn | undefined;
  /** Says whether it was kept. */
  readonly keep: (turn: Turn) => boolean;
  /** Those of some items that were not told before, and now count as told. */
  readonly untold: <Item>(items: readonly Item[], keyOf: (item: Item) => string) => Item[];
}

export function openSession(root: string, id: string): Session {
  const home = cacheFolder(findUp(root, '.git') ?? root);
  const folder = home && join(home, 'sessions', cacheKey(root, id).slice(0, 32));
  const read = (name: string): string | undefined =>
    unlessFailing(() => folder && readFileSync(join(folder, name), 'utf8'));
  const write = (name: string, text: string, how: typeof appendFileSync): boolean =>
    unlessFailing(() => {
      if (folder === undefined) return false;
      const isNew = mkdirSync(folder, { recursive: true, mode: 0o700 }) !== undefined;
      if (isNew) forgetOldSessions(dirname(folder));
      how(join(folder, name), text);
      return true;
    }) ?? false;

  return {
    turn() {
      const turn = unlessFailing(() => JSON.parse(read('turn') ?? '') as Turn | null);
      return turn && Number.isInteger(turn.blocks) ? turn : undefined;
    },
    keep: (turn) => write('turn', JSON.stringify(turn), writeFileSync),
    untold(items, keyOf) {
      const told = new Set(read('told')?.split('\n'));
      const fresh = items.filter((item) => !told.has(cacheKey(keyOf(item))));
      // Edits run side by side, and appending loses none of them.
      const rows = fresh.map((item) => `${cacheKey(keyOf(item))}\n`);
      if (rows.length > 0) write('told', rows.join(''), appendFileSync);
      return fresh;
    },
  };
}

/** Nothing says when a session has ended, so each new one clears away those that began long ago. */
function forgetOldSessions(sessions: string): void {
  for (const name of readdirSync(sessions)) {
    const folder = join(sessions, name);
    unlessFailing(() => {
      if (Date.now() - statSync(folder).mtimeMs > KEPT_FOR_MS) rmSync(folder, { recursive: true });
    });
  }
}

/** The hook must work without its memory, as in a sandbox with no writable home. */
function unlessFailing<Value>(attempt: () => Value): Value | undefined {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}
