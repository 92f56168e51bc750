import { createHash, hash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Entries that this run did not use are kept up to this many a shard, for other branches. */
const SPARE_ENTRIES = 2000;

interface Shard {
  /** In the order of last use. */
  readonly entries: Map<string, string>;
  used: number;
  isChanged: boolean;
}

/**
 * Text by the hash of what it was computed from. Entries share a few files, each under a
 * checksum. Whatever goes wrong here only costs time.
 */
export class Cache {
  readonly #folder: string | undefined;
  readonly #shards = new Map<string, Shard>();

  /** Without a folder, it lasts for this run only. */
  constructor(folder: string | undefined) {
    this.#folder = folder;
  }

  get(key: string): string | undefined {
    const shard = this.#shardOf(key);
    const value = shard.entries.get(key);
    if (value !== undefined) this.#use(shard, key, value);
    return value;
  }

  set(key: string, value: string): void {
    const shard = this.#shardOf(key);
    this.#use(shard, key, value);
    shard.isChanged = true;
  }

  save(): void {
    for (const [name, shard] of this.#shards) {
      if (this.#folder !== undefined && shard.isChanged) writeShard(this.#folder, name, shard);
      shard.isChanged = false;
    }
  }

  #use(shard: Shard, key: string, value: string): void {
    shard.entries.delete(key);
    shard.entries.set(key, value);
    shard.used++;
  }

  #shardOf(key: string): Shard {
    const name = key.charAt(0);
    const shard = this.#shards.get(name) ?? {
      entries: new Map(this.#folder === undefined ? [] : readShard(join(this.#folder, name))),
      used: 0,
      isChanged: false,
    };
    this.#shards.set(name, shard);
    return shard;
  }
}

const KEY_LENGTH = 64;

export function cacheKey(context: string, content: Uint8Array | string = ''): string {
  return createHash('sha256').update(`${context}\0`).update(content).digest('hex');
}

function readShard(path: string): [string, string][] {
  try {
    const bytes = readFileSync(path);
    const body = bytes.subarray(KEY_LENGTH);
    if (bytes.toString('latin1', 0, KEY_LENGTH) !== hash('sha256', body)) return [];
    const rows = body.toString().split('\n');
    return rows.map((row) => [row.slice(0, KEY_LENGTH), row.slice(KEY_LENGTH)]);
  } catch {
    return [];
  }
}

function writeShard(folder: string, name: string, { entries, used }: Shard): void {
  const kept = [...entries].slice(-(used + SPARE_ENTRIES));
  const body = kept.map(([key, value]) => key + value).join('\n');
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    // A write that is cut short or overlaps another fails the checksum, and is only a miss.
    writeFileSync(join(folder, name), hash('sha256', body) + body);
  } catch {
    // The next run parses again.
  }
}
