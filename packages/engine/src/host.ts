/** What the program around the engine provides. With nothing, the engine runs on one thread. */
export interface Host {
  /** Changes whenever the code that makes facts does. Without it, nothing is cached. */
  readonly buildId?: string;
  /** A module that calls `serveBatch` with the adapters. */
  readonly workerScript?: URL;
  /** Told how much source is about to be parsed. */
  readonly beforeParsing?: (bytes: number) => void;
  readonly progress?: (done: number, total: number) => void;
  readonly notice?: (message: string) => void;
}
