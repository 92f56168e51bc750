/** A failure that the user can act on. It is shown as one message, without a stack, and is exit 2. */
export class GauntletError extends Error {
  constructor(cause: string, fix: string) {
    super(`${cause}\n${fix}`);
    this.name = 'GauntletError';
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
