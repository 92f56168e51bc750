import { createHash } from 'node:crypto';
import { compareText, crapOf, measurementOf } from '@gauntlet/core';
import type { FoundMutant } from './find.ts';
import type { Mutant, Result } from './mutant.ts';

/** Counts from 1. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

export interface Selection {
  /** How many may run, in all shards together. */
  readonly mutants: number;
  readonly seed: number;
  readonly shard: Shard;
}

export interface Plan {
  /** In the order in which to run them. */
  readonly queue: readonly Mutant[];
  readonly settled: readonly Result[];
}

/**
 * Spends the budget on the highest CRAP first, and within a function in the seed's order. Every
 * mutant is then dealt to one shard, so that the shards add up to a run without them.
 */
export function planMutants(found: readonly FoundMutant[], selection: Selection): Plan {
  const { mutants: budget, seed, shard } = selection;
  const ordered = found
    .map((mutant) => ({
      mutant,
      crap: crapOf(measurementOf(mutant.owner)),
      lot: lotOf(mutant, seed),
    }))
    .sort(
      (a, b) =>
        Number(b.mutant.isCovered) - Number(a.mutant.isCovered) ||
        b.crap - a.crap ||
        compareText(a.lot, b.lot),
    );
  const queue: Mutant[] = [];
  const settled: Result[] = [];
  ordered.forEach(({ mutant }, place) => {
    const isOwn = place % shard.count === shard.index - 1;
    if (!isOwn) settled.push({ mutant, status: 'not_run', reason: 'other_shard' });
    else if (!mutant.isCovered) settled.push({ mutant, status: 'not_covered' });
    else if (place >= budget) settled.push({ mutant, status: 'not_run', reason: 'mutant_budget' });
    else queue.push(mutant);
  });
  return { queue, settled };
}

function lotOf({ file, start, end, replacement }: Mutant, seed: number): string {
  const identity = JSON.stringify([seed, file.path, start, end, replacement]);
  return createHash('sha256').update(identity).digest('hex');
}
