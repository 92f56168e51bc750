import { parentPort, workerData } from 'node:worker_threads';
import type { Adapter } from '@gauntlet/core';
import { work, type Batch } from './jobs.ts';

/** The body of a worker thread. Its entry file supplies the adapters, which cannot be sent. */
export async function serveBatch(adapters: readonly Adapter[]): Promise<void> {
  await work(workerData as Batch, adapters, (result) => parentPort?.postMessage(result));
}
