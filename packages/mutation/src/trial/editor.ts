import { chmodSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export interface Change {
  readonly path: string;
  readonly text: string;
}

/**
 * Some caches know a file by its size and the second it was written in, so each version needs its
 * own second. That can date it ahead of the clock, for which a build tool would build it twice.
 */
export type Dating = 'own second' | 'clock';

/** Keeps a copy either clean, or with one file changed. */
export class Editor {
  readonly #root: string;
  #applied: { readonly change: Change; readonly original: Buffer } | undefined;

  constructor(root: string) {
    this.#root = root;
  }

  /** With no change, it restores the copy. */
  apply(change: Change | undefined, dating: Dating): void {
    const earlier = this.#applied;
    if (earlier?.change === change) return;
    const isSameFile = earlier?.change.path === change?.path;
    if (earlier && !isSameFile) this.#write(earlier.change.path, earlier.original, dating);
    this.#applied = undefined;
    if (!change) return;
    const original =
      earlier && isSameFile ? earlier.original : readFileSync(join(this.#root, change.path));
    this.#write(change.path, inManner(change.text, original), dating);
    this.#applied = { change, original };
  }

  #write(file: string, content: Buffer, dating: Dating): void {
    const path = join(this.#root, file);
    const { mtimeMs, mode } = statSync(path);
    const time = new Date(Math.max(Date.now(), (Math.floor(mtimeMs / 1000) + 1) * 1000));
    rmSync(path);
    writeFileSync(path, content);
    chmodSync(path, mode);
    if (dating === 'own second') utimesSync(path, time, time);
  }
}

/** A test may depend on the line ends in a string, and must fail for the mutant alone. */
function inManner(text: string, original: Buffer): Buffer {
  return Buffer.from(original.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text);
}
