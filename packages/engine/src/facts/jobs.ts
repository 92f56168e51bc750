import { GauntletError, messageOf, type Adapter } from '@gauntlet/core';
import { analyse } from '@gauntlet/syntax';
import { decodeSource } from '../files/io.ts';
import { adapterError, isOutside, type AdapterModule } from '../outside/module.ts';
import { packAnalysis } from './packing.ts';

export interface Job {
  readonly path: string;
  readonly language: string;
  readonly isTest: boolean;
  readonly force: boolean | undefined;
  /** Where its bytes are in the batch. */
  readonly start: number;
  readonly end: number;
}

/** Files to parse, in memory that all threads share. Each thread claims the next that is free. */
export interface Batch {
  readonly jobs: readonly Job[];
  /** The outside adapters that the jobs need. */
  readonly modules: readonly AdapterModule[];
  readonly bytes: Uint8Array;
  readonly nextJob: Int32Array;
}

/** A job's index, and its analysis as JSON. */
export type JobResult = readonly [index: number, analysis: string];

export async function work(
  { jobs, bytes, nextJob }: Batch,
  adapters: readonly Adapter[],
  deliver: (result: JobResult) => void | Promise<void>,
): Promise<void> {
  for (;;) {
    const index = Atomics.add(nextJob, 0, 1);
    const job = jobs[index];
    if (!job) return;
    const adapter = adapters.find(({ id }) => id === job.language);
    if (!adapter)
      throw new GauntletError(`No adapter for ${job.language}.`, 'Check `adapters` in the config.');
    const text = decodeSource(bytes.slice(job.start, job.end), adapter);
    const analysis = await analyse(adapter, { ...job, text }).catch((error: unknown) => {
      if (!isOutside(adapter)) throw error;
      throw adapterError(adapter.module.specifier, `failed on ${job.path}: ${messageOf(error)}`);
    });
    await deliver([index, packAnalysis(analysis)]);
  }
}
