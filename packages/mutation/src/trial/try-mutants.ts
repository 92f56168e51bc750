import { setMaxListeners } from 'node:events';
import { DamagedSource, type MutantStatus } from '@gauntlet/core';
import { withTree } from '@gauntlet/syntax';
import { mutatedText, type Mutant, type MutatedFile, type Result } from '../mutants/mutant.ts';
import { PrivateCopy, type Original } from '../private/copy.ts';
import type { Scratch } from '../private/scratch.ts';
import { Bench, type Stage } from './bench.ts';
import type { Change } from './editor.ts';
import type { MutatedProject } from './place.ts';
import { provenStages, type Proofs } from './prove.ts';

export interface Trial {
  readonly original: Original;
  readonly scratch: Scratch;
  readonly projects: ReadonlyMap<MutatedFile, MutatedProject>;
  readonly jobs: number;
  /** Aborts when the time is spent. Mutants without a verdict by then are not run. */
  readonly timeUp: AbortSignal;
  /** What every timeout has on top of its multiple of the clean run. */
  readonly slackMs: number;
  readonly onVerdict: (result: Result, done: number) => void;
}

/** Runs the mutants in their order, each job in a copy of its own. */
export async function tryMutants(queue: readonly Mutant[], trial: Trial): Promise<Result[]> {
  const failure = new AbortController();
  const signal = AbortSignal.any([trial.scratch.signal, trial.timeUp, failure.signal]);
  setMaxListeners(trial.jobs, signal);
  const scratch = { ...trial.scratch, signal };
  const waiting = [...queue];
  const proofs: Proofs = new Map();
  const verdicts = new Map<Mutant, MutantStatus>();

  const work = async (): Promise<void> => {
    const bench = new Bench(await PrivateCopy.of(trial.original, scratch), scratch, trial.slackMs);
    const stagesByFile = new Map<MutatedFile, Stage[]>();
    try {
      for (let mutant; (mutant = waiting.shift());) {
        const { file } = mutant;
        const project = trial.projects.get(file);
        if (!project) throw new Error(`${file.path} is in no project`);
        const stages = stagesByFile.get(file) ?? (await provenStages(bench, project, file, proofs));
        stagesByFile.set(file, stages);
        const change = { path: file.path, text: mutatedText(mutant) };
        const isValid = await parses(project, change);
        const status = isValid ? await verdictOf(bench, stages, change) : 'invalid';
        verdicts.set(mutant, status);
        trial.onVerdict({ mutant, status }, verdicts.size);
      }
    } finally {
      await bench.close();
    }
  };
  const stopAll = (error: unknown): void => {
    if (error !== trial.timeUp.reason) failure.abort(error);
  };
  const jobs = Math.min(trial.jobs, queue.length);
  await Promise.all(Array.from({ length: jobs }, () => work().catch(stopAll)));
  failure.signal.throwIfAborted();

  return queue.map((mutant) => {
    const status = verdicts.get(mutant);
    return status ? { mutant, status } : { mutant, status: 'not_run', reason: 'time_budget' };
  });
}

/** A survivor passes every stage. The stage that kills moves to the front: it may well again. */
async function verdictOf(bench: Bench, stages: Stage[], change: Change): Promise<MutantStatus> {
  for (const [index, stage] of stages.entries()) {
    const status = await bench.judge(stage, change);
    if (status === 'survived') continue;
    const isNarrow = index < stages.length - 1;
    if (status === 'killed' && isNarrow) stages.unshift(...stages.splice(index, 1));
    return status;
  }
  return 'survived';
}

async function parses({ adapter }: MutatedProject, change: Change): Promise<boolean> {
  try {
    return await withTree(adapter, change, () => true);
  } catch (error) {
    if (error instanceof DamagedSource) return false;
    throw error;
  }
}
