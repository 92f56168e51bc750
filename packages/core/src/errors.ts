import type { Damage } from './contract/syntax-rules.ts';

/** A failure that the user can act on. It is shown as one message, without a stack, and is exit 2. */
export class GauntletError extends Error {
  constructor(cause: string, fix: string) {
    super(`${cause}\n${fix}`);
    this.name = 'GauntletError';
  }
}

/** Thrown where a file is found to be broken, by the parser or by an adapter's rule. */
export class DamagedSource extends Error {
  readonly offset: number;

  constructor({ offset, reason }: Damage) {
    super(reason);
    this.offset = offset;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
