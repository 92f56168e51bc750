import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { GauntletError, sum, type Adapter } from '@gauntlet/core';
import type { CodeFile } from '../files/classify.ts';
import type { Host } from '../host.ts';
import { isOutside } from '../outside/module.ts';
import { work, type Batch, type JobResult } from './jobs.ts';

/** A thread takes about as long to start as this much source takes to parse. */
const BYTES_PER_THREAD = 400_000;
const MOST_THREADS = 8;

export interface ReadFile extends CodeFile {
  readonly bytes: Uint8Array;
  /** Parse it even when it is generated or minified. */
  readonly force?: boolean;
}

/** Analyses files on as many threads as they pay for, this one included. Results are JSON. */
export async function analyseInParallel(files: readonly ReadFile[], host: Host): Promise<string[]> {
  const adapters = [...new Set(files.map((file) => file.adapter))];
  const batch = toBatch(files, adapters);
  host.beforeParsing?.(batch.bytes.length);
  if (files.length === 0) return [];
  const workers = startWorkers(batch, host);
  const results = new Array<string>(files.length);
  let done = 0;
  try {
    await new Promise<void>((resolve, reject) => {
      const receive = ([index, analysis]: JobResult): void => {
        results[index] = analysis;
        done++;
        host.progress?.(done, files.length);
        if (done === files.length) resolve();
      };
      for (const worker of workers) {
        worker.on('message', receive).on('error', (error) => {
          reject(withItsClass(error));
        });
      }
      work(batch, adapters, async (result) => {
        receive(result);
        if (workers.length > 0) await setImmediate();
      }).catch(reject);
    });
    return results;
  } finally {
    for (const worker of workers) void worker.terminate();
  }
}

/** An error that crosses from another thread keeps its name, and loses its class. */
function withItsClass(error: Error): Error {
  if (error.name === 'GauntletError') Object.setPrototypeOf(error, GauntletError.prototype);
  return error;
}

function startWorkers(batch: Batch, { workerScript }: Host): Worker[] {
  if (!workerScript) return [];
  const paidFor = Math.floor(batch.bytes.length / BYTES_PER_THREAD);
  const threads = Math.min(availableParallelism(), MOST_THREADS, paidFor, batch.jobs.length);
  return Array.from({ length: threads - 1 }, () => new Worker(workerScript, { workerData: batch }));
}

function toBatch(files: readonly ReadFile[], adapters: readonly Adapter[]): Batch {
  const bytes = new Uint8Array(new SharedArrayBuffer(sum(files, (file) => file.bytes.length)));
  let end = 0;
  const jobs = files.map(({ path, adapter, isTest, force, bytes: content }) => {
    const start = end;
    bytes.set(content, start);
    end += content.length;
    return { path, language: adapter.id, isTest, force, start, end };
  });
  const modules = adapters.filter(isOutside).map(({ module }) => module);
  return { jobs, modules, bytes, nextJob: new Int32Array(new SharedArrayBuffer(4)) };
}
