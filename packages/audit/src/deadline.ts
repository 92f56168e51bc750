import { GauntletError } from '@gauntlet/core';

const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Mutants give way to it. Only where coverage is still being measured does its error show. */
export function deadline(seconds: number): AbortSignal {
  const clock = new AbortController();
  const ring = (): void => {
    clock.abort(
      new GauntletError('The time ran out before coverage was measured.', 'Raise --time.'),
    );
  };
  setTimeout(ring, Math.min(Math.max(seconds * 1000, 0), LONGEST_TIMER_MS)).unref();
  return clock.signal;
}
