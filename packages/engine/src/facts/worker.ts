import { parentPort, workerData } from 'node:worker_threads';
import type { Adapter } from '@gauntlet/core';
import { importAdapter, type Kit } from '../outside/module.ts';
import { work, type Batch } from './jobs.ts';

/** The body of a worker thread. Its entry file supplies the adapters, which cannot be sent. */
export async function serveBatch(builtIn: readonly Adapter[], kit: Kit): Promise<void> {
  const batch = workerData as Batch;
  const outside = await Promise.all(batch.modules.map((module) => importAdapter(module, kit)));
  await work(batch, [...builtIn, ...outside], (result) => parentPort?.postMessage(result));
}
