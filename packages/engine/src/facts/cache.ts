import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, unlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Each shard has room for this many entries that the run did not use, for other branches. */
const SPARE_ENTRIES = 1000;
const KEY_LENGTH = 64;
const NEWLINE = 10;

interface Shard {
  /** Each row is its key, its text and a newline. Those used longest ago come first. */
  readonly rows: Map<string, Buffer>;
  /** How many rows it had when it was read. */
  readonly size: number;
  isChanged: boolean;
}

export interface CacheStore {
  readonly folder: string;
  /** A shard that another version wrote is dropped whole. */
  readonly version: string;
}

/**
 * Text by the hash of what it was computed from. Entries share a few files, each under a
 * checksum. Whatever goes wrong here only costs time.
 */
export class Cache {
  readonly #store: CacheStore | undefined;
  readonly #shards = new Map<string, Shard>();
  readonly #usedKeys = new Set<string>();

  /** Without a store, it lasts for this run only. */
  constructor(store?: CacheStore) {
    this.#store = store;
  }

  get(key: string): string | undefined {
    const row = this.#shardOf(key).rows.get(key);
    if (row) this.#usedKeys.add(key);
    return row?.toString('utf8', KEY_LENGTH, row.length - 1);
  }

  set(key: string, value: string): void {
    const shard = this.#shardOf(key);
    shard.rows.set(key, Buffer.from(`${key}${value}\n`));
    shard.isChanged = true;
    this.#usedKeys.add(key);
  }

  /** Also lets go of what it read, which for a large tree is much memory. */
  save(): void {
    if (!this.#store) return;
    for (const [name, shard] of this.#shards) {
      if (shard.isChanged) writeShard(this.#store, name, this.#worthKeeping(shard));
    }
    this.#shards.clear();
  }

  /** A shard never shrinks, or a run on one file would throw out much of a large tree. */
  #worthKeeping({ rows, size }: Shard): Buffer[] {
    const used: Buffer[] = [];
    const spare: Buffer[] = [];
    rows.forEach((row, key) => (this.#usedKeys.has(key) ? used : spare).push(row));
    return [...spare.slice(-Math.max(SPARE_ENTRIES, size - used.length)), ...used];
  }

  #shardOf(key: string): Shard {
    const name = key.charAt(0);
    const known = this.#shards.get(name);
    if (known) return known;
    const rows = new Map(this.#store ? readShard(this.#store, name) : []);
    const shard = { rows, size: rows.size, isChanged: false };
    this.#shards.set(name, shard);
    return shard;
  }
}

export function cacheKey(context: string, content: Uint8Array | string = ''): string {
  return createHash('sha256').update(`${context}\0`).update(content).digest('hex');
}

function readShard({ folder, version }: CacheStore, name: string): [string, Buffer][] {
  const rows: [string, Buffer][] = [];
  try {
    const bytes = readFileSync(join(folder, name));
    const checksum = bytes.toString('latin1', 0, KEY_LENGTH);
    if (checksum !== cacheKey(version, bytes.subarray(KEY_LENGTH))) return [];
    for (let start = KEY_LENGTH, end; (end = bytes.indexOf(NEWLINE, start) + 1) > 0; start = end) {
      rows.push([bytes.toString('latin1', start, start + KEY_LENGTH), bytes.subarray(start, end)]);
    }
  } catch {
    // There is none yet.
  }
  return rows;
}

function writeShard({ folder, version }: CacheStore, name: string, rows: readonly Buffer[]): void {
  const [path, body] = [join(folder, name), Buffer.concat(rows)];
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    // Writing over a file waits for the disk, and writing a new one does not.
    if (existsSync(path)) unlinkSync(path);
    // A write that is cut short or overlaps another fails the checksum, and is only a miss.
    writeFileSync(path, Buffer.concat([Buffer.from(cacheKey(version, body)), body]));
  } catch {
    // The next run parses again.
  }
}
