import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Entries that this run did not use are kept up to this many a shard, for other branches. */
const SPARE_ENTRIES = 1000;
const KEY_LENGTH = 64;
const NEWLINE = 10;

interface Shard {
  /** Each row is its key, its text and a newline. Rows are in the order of their last use. */
  readonly rows: Map<string, Buffer>;
  used: number;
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

  /** Without a store, it lasts for this run only. */
  constructor(store?: CacheStore) {
    this.#store = store;
  }

  has(key: string): boolean {
    return this.#shardOf(key).rows.has(key);
  }

  get(key: string): string | undefined {
    const row = this.#shardOf(key).rows.get(key);
    if (row) this.#use(key, row);
    return row?.toString('utf8', KEY_LENGTH, row.length - 1);
  }

  set(key: string, value: string): void {
    this.#use(key, Buffer.from(`${key}${value}\n`)).isChanged = true;
  }

  save(): void {
    for (const [name, shard] of this.#shards) {
      if (this.#store && shard.isChanged) writeShard(this.#store, name, shard);
      shard.isChanged = false;
    }
  }

  #use(key: string, row: Buffer): Shard {
    const shard = this.#shardOf(key);
    shard.rows.delete(key);
    shard.rows.set(key, row);
    shard.used++;
    return shard;
  }

  #shardOf(key: string): Shard {
    const name = key.charAt(0);
    const shard = this.#shards.get(name) ?? {
      rows: new Map(this.#store ? readShard(this.#store, name) : []),
      used: 0,
      isChanged: false,
    };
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

function writeShard({ folder, version }: CacheStore, name: string, { rows, used }: Shard): void {
  const body = Buffer.concat([...rows.values()].slice(-(used + SPARE_ENTRIES)));
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    // A write that is cut short or overlaps another fails the checksum, and is only a miss.
    writeFileSync(join(folder, name), Buffer.concat([Buffer.from(cacheKey(version, body)), body]));
  } catch {
    // The next run parses again.
  }
}
